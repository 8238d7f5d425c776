#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Renames a test in all its results. If a test named `to` exists, results with the same options and metric
/// are joined, which links a renamed benchmark to its history. Either name may also be that of a single
/// result, such as "BM_Copy/8". Throws FileError if `from` is not found, or if one run has both results.
ResultSet withTestRenamed(ResultSet set, const QString& from, const QString& to);

/// The same for "OLD=NEW", in which either name may hold an equals sign itself.
ResultSet withTestRenamed(const ResultSet& set, const QString& typed);

/// Gives the tests of `added` the names that the user gave them in `open`.
ResultSet withTestsRenamedLike(const ResultSet& open, ResultSet added);

} // namespace benchloupe
