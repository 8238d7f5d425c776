#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A run that was measured again.
struct Retest {
    QStringList run;       ///< The keys of the run to replace.
    ResultSet set;         ///< Holds only the new run.
    qsizetype lacking = 0; ///< How many of the old run's results the new one lacks.
};

/// Picks the retest from a file: its only run, or else the run with the same name as `run`. Throws FileError
/// if there is no such run, or if it shares no result with `run`.
Retest retestOf(const ResultSet& open, RunId run, const ResultSet& file, const QString& fileName);

/// Replaces the run's measurements with the retest's. The run keeps its position, name, colour, price and
/// factors. With `keepsEarlier` it also keeps the measurements that the retest lacks.
ResultSet withRunReplaced(const ResultSet& open, RunId id, const ResultSet& retest, bool keepsEarlier);

} // namespace benchloupe
