#include "models/statistics/drift.h"

#include "models/statistics/ranks.h"
#include "models/statistics/samples.h"

#include <cmath>

namespace benchloupe {

std::optional<Drift> driftOf(const QList<double>& samples) {
    constexpr qsizetype fewestSamples = 8;
    constexpr double leastShare = 0.03;
    // It is asked of every result, so it has to be rare by chance.
    constexpr double rare = 0.001;
    if (samples.size() < fewestSamples) {
        return std::nullopt;
    }
    const qsizetype quarter = samples.size() / 4;
    const Drift drift{mean(samples.first(quarter)), mean(samples.last(quarter))};
    if (std::abs(drift.end - drift.start) <= leastShare * std::abs(drift.end)) {
        return std::nullopt;
    }
    // A warm-up that is soon over shows better against the rest than as a trend.
    const bool isSteady =
        trendP(samples) < rare || mannWhitneyP(samples.first(quarter), samples.sliced(quarter)) < rare;
    return isSteady ? std::optional(drift) : std::nullopt;
}

} // namespace benchloupe
