#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// Results that share one chart: two or more bar results of one test and unit that differ in one option.
struct CondensedGroup {
    QList<RowIndex> rows; ///< In the order of that option's values, numeric where they are numbers.
    int option = 0;       ///< The index of the varying option among each result's options.
};

/// Finds the groups among the shown rows; no row is in two. Where a test varies several options, a numeric
/// one is preferred, then the one that makes the fewest charts.
QList<CondensedGroup> condensedGroups(const View& view);

/// Whether the user chose that option of the result as the x axis of curves.
bool isAxisOption(const View& view, RowIndex row, int option);

} // namespace benchloupe
