#pragma once

#include "models/formats/pts/page/page.h"
#include "models/formats/pts/solver/alignment.h"
#include "models/formats/pts/solver/splits.h"

namespace benchloupe::page {

/// One bar chart whose values have yet to be split.
struct Puzzle {
    JoinedValues figures;
    /// The run of each bar. Empty for a grouped chart, whose values are not in the order of its labels.
    QStringList runs;
    bool isTransposed = false;
};

/// One way to read the result table: its runs in order, and the values that follow them.
struct TableReading {
    QStringList runs;
    TableFigures figures;
};

struct Solution {
    Split split; ///< Has no values if the chart could not be solved.
    QStringList runs;
    std::optional<Doubt> doubt;
    bool isGrouped = false;
    /// The values at the full precision of the table where that is beyond doubt, or else as in the chart.
    QStringList stored;
    QStringList legendItems; ///< For each bar of a grouped chart, if certain.
};

struct Solutions {
    QList<Solution> charts;
    bool explainsTable = false; ///< The charts account for every row and digit of the table.
};

/// Finds the one reading of each chart that its axis and the table allow.
Solutions solve(const QList<Puzzle>& puzzles, const QList<TableReading>& tables);

} // namespace benchloupe::page
