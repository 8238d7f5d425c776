#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// The fewest runs from which the noise between runs can be estimated.
constexpr int fewestOtherRuns = 5;

/// Fills Result::otherRuns from `others`, which are runs of unchanged code. Throws FileError if there are too
/// few runs, or if no result has enough values.
ResultSet withNoiseFrom(ResultSet set, const ResultSet& others);

} // namespace benchloupe
