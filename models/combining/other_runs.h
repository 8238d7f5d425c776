#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Fewer runs than this say too little of how runs differ.
constexpr int fewestOtherRuns = 5;

/// Gives each result its values in `others`, which are runs of unchanged code. Throws FileError if there
/// are too few of them.
ResultSet withNoiseFrom(ResultSet set, const ResultSet& others);

} // namespace benchloupe
