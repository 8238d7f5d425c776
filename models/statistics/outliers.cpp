#include "models/statistics/outliers.h"

#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {

std::optional<Interval> outlierFences(const QList<double>& samples) {
    if (samples.size() < 3) {
        return std::nullopt;
    }
    // Without a minimum distance, 101 would be an outlier among 100, 100, 100, 101.
    constexpr double leastShareOfMedian = 0.05;
    // 3.5 standard deviations, each estimated as 1.4826 times the median distance from the median.
    constexpr double robustDeviations = 3.5 * 1.4826;
    const auto [lowest, highest] = std::ranges::minmax(samples);
    if (highest - lowest <= leastShareOfMedian * lowest) {
        return std::nullopt;
    }
    const double centre = median(samples);
    QList<double> distances = samples;
    for (double& distance : distances) {
        distance = std::abs(distance - centre);
    }
    const double reach =
        std::max(robustDeviations * median(distances), leastShareOfMedian * std::abs(centre));
    const Interval fences{centre - reach, centre + reach};
    return fences.contains(lowest) && fences.contains(highest) ? std::nullopt : std::optional(fences);
}

} // namespace benchloupe
