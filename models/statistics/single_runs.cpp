#include "models/statistics/single_runs.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {

double leastClearDifference(double oneDeviation, double otherDeviation) {
    const auto bounded = [](double deviation) { return std::clamp(deviation, 0.01, 0.05); };
    return 2 * std::hypot(bounded(oneDeviation), bounded(otherDeviation));
}

double reachOfSingleRuns(double reachOfSamples) {
    return std::hypot(reachOfSamples, 0.028);
}

} // namespace benchloupe
