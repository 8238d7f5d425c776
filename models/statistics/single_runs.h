#pragma once

/// Samples taken back to back miss how much whole runs differ. These rules stand in for that where a side was
/// run only once. All figures are on the log scale. docs/statistics.md has the rates that they give.
namespace benchloupe {

/// The difference that two single runs must exceed to be called clear, between 2.8% and 14%. The arguments
/// are each side's standard deviation over its value: 0.03 and 0.04 give 0.1.
double leastClearDifference(double oneDeviation, double otherDeviation);

/// Half the interval of a mean over results, widened because a whole run can be slow.
double reachOfSingleRuns(double reachOfSamples);

/// A slow machine moves every result, and a change to the code usually moves few. So a loss is put down to
/// the code only if it is this many times the median change, where there are that many results to take it
/// over.
constexpr double timesTheMedianChange = 7;
constexpr int fewestForMedianChange = 4;

constexpr int recommendedRepeats = 5;

} // namespace benchloupe
