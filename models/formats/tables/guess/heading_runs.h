#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// A column of values whose heading names a run.
struct RunHeading {
    Column* column = nullptr;
    QString run;    ///< "Old" of "Old time" and "Old 2". Empty where the whole heading is the name.
    QString metric; ///< "time" of "Old time".
};

/// Each way in which the headings of these columns could name runs.
QList<QList<RunHeading>> runsInHeadings(const Columns& values);

/// How many columns of sizes or of bare whole numbers stand in front of the runs. They describe the tests, as
/// a number of cells does.
qsizetype leadingCounts(const Columns& values, const QList<RunHeading>& runs);

/// The columns that number the samples of each row, as "Trial 1, Trial 2" do. `hasRuns` says that a label
/// names the runs, which "Run 1, Run 2" otherwise may.
Columns sampleColumnsAmong(const Columns& values, bool hasRuns);

/// "Mean", "Min" or "Total", which beside runs or samples only sums them up.
bool sumsUpOthers(const Column* column);

} // namespace benchloupe::tables
