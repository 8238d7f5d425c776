#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// Two or more bar results of one test and unit whose options differ in just one.
struct CondensedGroup {
    QList<RowIndex> rows; ///< In the order of that option's values, numeric where they are numbers.
    int option = 0;       ///< Its place among its options.
};

/// No row is in two groups. Where a test varies several options, a numeric one is preferred, then the one
/// that makes the fewest charts.
QList<CondensedGroup> condensedGroups(const View& view);

/// Whether the user chose that option of the result as the x axis of curves.
bool isAxisOption(const View& view, RowIndex row, int option);

} // namespace benchloupe
