#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// A column of values whose heading names a run.
struct RunHeading {
    Column* column = nullptr;
    QString run;    ///< "Old" of "Old time" and "Old 2". Empty where the whole heading is the name.
    QString metric; ///< "time" of "Old time".
};

/// Lists each way in which the headings could name runs, such as "Old, New" or "Old time, New time".
QList<QList<RunHeading>> runsInHeadings(TableShape& table);

/// Counts the columns of sizes or unitless whole numbers before the first run. Such columns describe the
/// test, as "Cells" does in "Mesh, Cells, Old, New".
qsizetype leadingCounts(const Columns& values, const QList<RunHeading>& runs);

/// The columns that hold numbered samples, such as "Trial 1, Trial 2". "Run 1, Run 2" are samples only if a
/// label names the runs, or if there are more of them.
Columns sampleColumnsOf(TableShape& table);

/// Whether the heading is "Mean", "Min", "Total" or the like, which summarises other columns.
bool sumsUpOthers(const Column* column);

} // namespace benchloupe::tables
