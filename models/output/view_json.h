#pragma once

#include "models/analysis/view/view.h"

#include <QIODevice>

namespace benchloupe {

/// What `show --format json` prints. Scripts rely on its keys: add to them, and change none.
void writeJson(const View& view, QIODevice& device);

} // namespace benchloupe
