#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Gives a test another name in all its results. Where a test has that name already, results of the same
/// options and metric become one, which joins a renamed benchmark to its past. Both names may also be those
/// of single results, as their tool prints them. Throws FileError if there is no such test, or if a run has
/// both.
ResultSet withTestRenamed(ResultSet set, const QString& from, const QString& to);

/// The same for "OLD=NEW", in which either name may hold an equals sign itself.
ResultSet withTestRenamed(const ResultSet& set, const QString& typed);

} // namespace benchloupe
