#pragma once

#include "models/results/result_set.h"

/// What a file records about its run can be part of what a result is, and must then become an option before
/// results are matched.
namespace benchloupe {

/// Turns a fact of one file's run into an option, if other files vary it within the same test. "GOMAXPROCS:
/// 4" is a fact after `go test -cpu 4` and an option after `go test -cpu 1,4`, and the two must match.
void makeVariedFactsOptions(QList<ResultSet>& sets);

/// Keeps apart the benchmarks of one name in the programs whose output one log holds.
void nameExecutablesOfNamesakes(QList<ResultSet>& documents);

} // namespace benchloupe
