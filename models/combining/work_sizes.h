#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Compares throughput instead of time where runs do different amounts of work per iteration. Example: 1,000
/// bytes in 1 µs against 2,000 bytes in 1.6 µs is a gain, although the time rose. The throughput becomes the
/// performance metric, and the time gets no verdict.
ResultSet withWorkSizesAllowedFor(ResultSet set);

} // namespace benchloupe
