#include "models/analysis/facts/significance.h"

#include "models/statistics/student_t.h"

#include <algorithm>
#include <limits>

namespace benchloupe {
namespace {

/// Benjamini-Hochberg: among many results, some have a small p by luck alone.
void adjustForMultipleTests(std::vector<Significance>& results) {
    std::vector<std::pair<double, Significance*>> ranked;
    ranked.reserve(results.size());
    for (Significance& result : results) {
        if (result.isTested) {
            ranked.emplace_back(result.p, &result);
        }
    }
    std::sort(ranked.begin(), ranked.end(),
              [](const auto& left, const auto& right) { return left.first < right.first; });
    double least = 1;
    for (size_t rank = ranked.size(); rank > 0; --rank) {
        least = std::min(least, ranked[rank - 1].first * double(ranked.size()) / double(rank));
        ranked[rank - 1].second->q = least;
    }
}

} // namespace

double Uncertainty::reach() const {
    // Wider intervals say nothing more, and their ends would overflow.
    constexpr double widest = 200;
    return std::min(criticalT(degreesOfFreedom) * standardError, widest);
}

Uncertainty uncertaintyOf(const Figure& run, const Figure& reference) {
    const double variance = run.variance + reference.variance;
    if (variance == 0) {
        return {0, std::numeric_limits<double>::infinity()};
    }
    return {std::sqrt(variance), variance * variance /
                                     (run.variance * run.variance / (run.count - 1) +
                                      reference.variance * reference.variance / (reference.count - 1))};
}

PairTests testPair(const Figures& figures, int resultCount, int run, int baseline) {
    PairTests tests{baseline, std::vector<Significance>(size_t(resultCount))};
    for (int result = 0; result < resultCount; ++result) {
        const Figure& one = figures.at(result, run);
        const Figure& reference = figures.at(result, baseline);
        if (!one.isTested || !reference.isTested) {
            continue;
        }
        Significance& test = tests.results[size_t(result)];
        const Uncertainty uncertainty = uncertaintyOf(one, reference);
        test.isTested = true;
        test.logRatio = one.score - reference.score;
        test.reach = uncertainty.reach();
        if (uncertainty.standardError > 0) {
            test.p = twoSidedP(test.logRatio / uncertainty.standardError, uncertainty.degreesOfFreedom);
        } else {
            test.p = test.logRatio == 0 ? 1 : 0;
        }
    }
    adjustForMultipleTests(tests.results);
    return tests;
}

} // namespace benchloupe
