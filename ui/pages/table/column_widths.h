#pragma once

#include "ui/pages/table/cell_style.h"

namespace benchloupe {

/// The width that each column's cells need. For speed only some rows are measured: an evenly spaced sample,
/// and the rows with the longest title, the longest unit and the largest value.
QList<int> neededWidths(const View& view, const QList<TableColumn>& columns, const CellStyle& style);

/// Fits the needed widths to a viewport that is `room` wide. Spare room is shared out. If room is short, only
/// the first two columns shrink.
QList<int> widthsWithin(QList<int> needed, int room);

} // namespace benchloupe
