#pragma once

#include "models/analysis/view/view.h"

#include <QIODevice>

namespace benchloupe {

/// Writes a row for each sample and a column for each factor, as pandas and R expect. Benchloupe can read it
/// back.
void writeLongCsv(const View& view, QIODevice& device);

} // namespace benchloupe
