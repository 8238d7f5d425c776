#include "models/statistics/drift.h"

#include "models/statistics/ranks.h"
#include "models/statistics/samples.h"

#include <cmath>

namespace benchloupe {

std::optional<Drift> driftOf(const QList<double>& samples) {
    constexpr qsizetype fewestSamples = 8;
    constexpr double leastShare = 0.03;
    // Every result is tested for drift, so false alarms have to be rare.
    constexpr double rare = 0.001;
    if (samples.size() < fewestSamples) {
        return std::nullopt;
    }
    const qsizetype quarter = samples.size() / 4;
    const Drift drift{mean(samples.first(quarter)), mean(samples.last(quarter))};
    if (std::abs(drift.end - drift.start) <= leastShare * std::abs(drift.end)) {
        return std::nullopt;
    }
    // A short warm-up makes only a weak trend, so the first quarter is also tested against the rest.
    const bool isSystematic =
        trendP(samples) < rare || mannWhitneyP(samples.first(quarter), samples.sliced(quarter)) < rare;
    return isSystematic ? std::optional(drift) : std::nullopt;
}

} // namespace benchloupe
