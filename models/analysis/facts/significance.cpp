#include "models/analysis/facts/significance.h"

#include "models/statistics/false_discovery.h"
#include "models/statistics/outliers.h"
#include "models/statistics/ranks.h"
#include "models/statistics/single_runs.h"

#include <algorithm>

namespace benchloupe {
namespace {

/// With fewer samples per run, a rank test can hardly reach significance.
constexpr int fewestForRanks = 6;

QList<double> scoresOf(QList<double> samples, Direction direction) {
    for (double& sample : samples) {
        sample = direction == Direction::Lower ? -std::log(sample) : std::log(sample);
    }
    return samples;
}

/// Adds a rank test when either run has an outlier, since one stalled sample can widen Welch's interval
/// enough to hide a clear shift. The estimate comes from the test with the smaller p.
void allowForStalls(Significance& test, const Measured& own, const Measured& baseline, Direction direction) {
    const QList<double>& ours = own.samples;
    const QList<double>& theirs = baseline.samples;
    if (own.more->quantile || std::min(ours.size(), theirs.size()) < fewestForRanks ||
        (!outlierFences(ours) && !outlierFences(theirs)) || !std::ranges::all_of(ours, canFormRatio) ||
        !std::ranges::all_of(theirs, canFormRatio)) {
        return;
    }
    const double byRank = mannWhitneyP(ours, theirs);
    if (byRank < test.p) {
        const Shift shift = medianShift(scoresOf(ours, direction), scoresOf(theirs, direction));
        test.logRatio = shift.estimate;
        test.logInterval = shift.interval;
        test.isByRank = true;
    }
    // Doubled, as two tests give two chances of a false alarm.
    test.p = std::min(1.0, 2 * std::min(test.p, byRank));
}

/// Tests a change from or to zero on the plain values, since zero has no logarithm. logRatio is a placeholder
/// beyond any margin, of which only the sign has a meaning.
Significance testAcrossZero(const Measured& own, const Measured& baseline, Direction direction) {
    const bool isBetter = (own.value == 0) == (direction == Direction::Lower);
    const double beyond = isBetter ? 1e3 : -1e3;
    Significance test{beyond, {beyond, beyond}};
    test.isTotalLoss = !isBetter && own.value == 0;
    if (own.standardDeviation() && baseline.standardDeviation()) {
        const double size = own.value + baseline.value;
        const auto errorOf = [&](const Measured& side) {
            return MeanError{std::pow(std::min(*side.standardError / size, 1e30), 2), side.count};
        };
        test.p = uncertaintyOfDifference(errorOf(own), errorOf(baseline)).p(1);
        test.isTested = true;
    }
    return test;
}

} // namespace

PairSignificance testPair(const ResultSet& set, const Figures& figures, RunPosition run,
                          RunPosition baseline) {
    PairSignificance pair{baseline, std::vector<Significance>(size_t(figures.countOf(run)))};
    std::vector<double> probabilities;
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        const Figure& one = figures.at(position, run);
        const Figure& reference = figures.at(position, baseline);
        const auto measuredOf = [&](RunPosition side) { return result.measurements[side].measured(); };
        Significance test;
        if (isAcrossZero(one, reference)) {
            test = testAcrossZero(*measuredOf(run), *measuredOf(baseline), result.metric.direction);
        } else if (const auto uncertainty = figures.uncertainty(position, one, reference)) {
            const double logRatio = one.score - reference.score;
            const double reach = uncertainty->reach();
            test = {logRatio, {logRatio - reach, logRatio + reach}, uncertainty->p(logRatio), 1, true};
            if (figures.areSingleRuns(position, one, reference)) {
                test.leastClear = leastClearDifference(std::sqrt(one.variance * one.count),
                                                       std::sqrt(reference.variance * reference.count));
            }
            // Skipped when noise is taken from other runs, because a rank test would ignore that noise.
            if (std::min(one.count, reference.count) >= fewestForRanks && !figures.hasOtherRuns(position)) {
                allowForStalls(test, *measuredOf(run), *measuredOf(baseline), result.metric.direction);
            }
        }
        if (test.isTested) {
            probabilities.push_back(test.p);
        }
        if (one.isAttempted()) {
            pair.ofFigures[one.ordinal] = test;
        }
        if (test.isByRank) {
            pair.testedByRank.append(position);
        }
    }
    pair.testedCount = int(probabilities.size());
    const std::vector<double> adjusted = adjustedForManyTests(std::move(probabilities));
    auto q = adjusted.begin();
    for (Significance& one : pair.ofFigures) {
        one.q = one.isTested ? *q++ : 1;
    }
    return pair;
}

} // namespace benchloupe
