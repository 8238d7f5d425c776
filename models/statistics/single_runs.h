#pragma once

#include <algorithm>
#include <cmath>

/// Samples taken back to back do not show how much whole runs differ. The rules here allow for that when a
/// run was not repeated. All figures are on the log scale. docs/statistics.md has their error rates.
namespace benchloupe {

/// The difference that two single runs must exceed to be called clear, between 2.8% and 14%. Each argument is
/// one run's standard deviation divided by its value. Example: 0.03 and 0.04 give 0.1.
inline double leastClearDifference(double oneDeviation, double otherDeviation) {
    const auto bounded = [](double deviation) { return std::clamp(deviation, 0.01, 0.05); };
    return 2 * std::hypot(bounded(oneDeviation), bounded(otherDeviation));
}

/// Widens the half-width of a geometric mean's interval to √(h² + 0.028²), as a whole run can be 2.8% off.
inline double reachOfSingleRuns(double reachOfSamples) {
    return std::hypot(reachOfSamples, 0.028);
}

/// A slow machine moves every result, while a code change usually moves few. A loss is therefore blamed on
/// the code only if it exceeds this multiple of the median change. That median needs fewestForMedianChange
/// results.
constexpr double timesTheMedianChange = 7;
constexpr int fewestForMedianChange = 4;

constexpr int recommendedRepeats = 5;

} // namespace benchloupe
