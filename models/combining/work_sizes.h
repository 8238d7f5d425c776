#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A benchmark that states its throughput may do more work in each iteration than it did, and then its time
/// says nothing: 1,000 bytes in 1 µs and 2,000 in 1.6 µs is a gain. Where the runs differ so, the throughput
/// becomes the performance, and the time gets no verdict.
ResultSet withWorkSizesAllowedFor(ResultSet set);

} // namespace benchloupe
