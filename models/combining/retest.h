#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A run that was measured again.
struct Retest {
    QStringList run;       ///< Its keys.
    ResultSet set;         ///< Of the new run alone.
    qsizetype lacking = 0; ///< How many of the run's results it does not have.
};

/// Takes the file's only run, or else the one of the same name. Throws FileError if there is none, or if it
/// has none of the run's results.
Retest retestOf(const ResultSet& open, RunId run, const ResultSet& file, const QString& fileName);

/// The run keeps its place, name, colour, price and factors. With `keepsEarlier` it also keeps the figures
/// that the retest lacks.
ResultSet withRunReplaced(const ResultSet& open, RunId id, const ResultSet& retest, bool keepsEarlier);

} // namespace benchloupe
