#include "models/analysis/facts/outliers.h"

#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {

std::optional<Measured> withoutOutliers(const Measured& measured) {
    if (measured.samples.size() < 3) {
        return std::nullopt;
    }
    // Without a least distance, samples that are nearly all equal would lose a harmless one.
    constexpr double leastShareOfMedian = 0.05;
    constexpr double robustDeviations = 3.5 * 1.4826;
    const auto [lowest, highest] = std::minmax_element(measured.samples.begin(), measured.samples.end());
    if (*highest - *lowest <= leastShareOfMedian * *lowest) {
        return std::nullopt;
    }
    const double centre = median(measured.samples);
    QList<double> distances = measured.samples;
    for (double& distance : distances) {
        distance = std::abs(distance - centre);
    }
    const double reach =
        std::max(robustDeviations * median(distances), leastShareOfMedian * std::abs(centre));
    QList<double> kept = measured.samples;
    if (kept.removeIf([&](double sample) { return std::abs(sample - centre) > reach; }) == 0) {
        return std::nullopt;
    }
    Measured trimmed = measured;
    trimmed.value = mean(kept);
    if (trimmed.decimals && trimmed.value != std::floor(trimmed.value)) {
        trimmed.decimals = std::max(*trimmed.decimals, 2);
    }
    trimmed.setSamples(std::move(kept));
    return trimmed;
}

} // namespace benchloupe
