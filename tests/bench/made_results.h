#pragma once

#include "models/results/result_set.h"

namespace benchloupe::bench {

/// The same figures every time: ten results a test, 3 to 15 samples each, with compiler flags and run times.
ResultSet madeResults(int results, int runs);
/// One run's noisy sensor readings.
ResultSet madeSeries(int points);

} // namespace benchloupe::bench
