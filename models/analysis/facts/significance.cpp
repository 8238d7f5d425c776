#include "models/analysis/facts/significance.h"

#include "models/statistics/false_discovery.h"

namespace benchloupe {

PairSignificance testPair(const Figures& figures, RunPosition run, RunPosition baseline) {
    PairSignificance pair{baseline, std::vector<Significance>(size_t(figures.countOf(run)))};
    std::vector<double> probabilities;
    for (ResultPosition result = 0; result < figures.resultCount(); ++result) {
        const Figure& one = figures.at(result, run);
        if (const Figure& reference = figures.at(result, baseline); one.isTested && reference.isTested) {
            const Uncertainty uncertainty = uncertaintyOfDifference(one.error(), reference.error());
            const double logRatio = one.score - reference.score;
            probabilities.push_back(uncertainty.p(logRatio));
            pair.ofFigures[one.ordinal] = {.logRatio = logRatio,
                                           .reach = uncertainty.reach(),
                                           .p = probabilities.back(),
                                           .isTested = true};
        }
    }
    const std::vector<double> adjusted = adjustedForManyTests(std::move(probabilities));
    auto q = adjusted.begin();
    for (Significance& one : pair.ofFigures) {
        one.q = one.isTested ? *q++ : 1;
    }
    return pair;
}

} // namespace benchloupe
