#pragma once

#include "models/analysis/view/view.h"

#include <QIODevice>

/// Values at full precision, with their SE, N, change and verdict. No text cell can act as a formula.
namespace benchloupe {

void writeCsv(const View& view, QIODevice& device);
/// For pasting into a spreadsheet: the given rows, or all of them.
QString tabSeparated(const View& view, const std::optional<QList<RowIndex>>& rows = std::nullopt);
/// Arbitrary cells for pasting into a spreadsheet. No text cell can act as a formula.
QString tabSeparated(const QList<QStringList>& cells);

} // namespace benchloupe
