#pragma once

#include "models/analysis/view/view.h"

#include <QIODevice>

namespace benchloupe {

/// A row for each sample and a column for each factor, as pandas and R want it. It reads back.
void writeLongCsv(const View& view, QIODevice& device);

} // namespace benchloupe
