#pragma once

#include "models/analysis/facts/comparison.h"
#include "models/analysis/facts/figures.h"

#include <cmath>

namespace benchloupe {

struct Significance {
    double logRatio = 0;
    Interval logInterval;
    double p = 1;
    double q = 1;
    bool isTested = false;
    /// A run has an outlier and the rank test gave a smaller p than Welch's, so logRatio is the median shift.
    bool isByRank = false;
    bool isTotalLoss = false; ///< A rate fell to zero, which needs no test to be worse.
    /// The least |logRatio| that single runs need to be called different. 0 if that rule does not apply.
    double leastClear = 0;

    bool isOfSingleRuns() const { return leastClear > 0; }
    /// Whether the difference is too small for single runs: more samples cannot make it clear, only repeats.
    bool needsRepeats() const { return isOfSingleRuns() && std::abs(logRatio) <= leastClear; }

    /// `logMargin` is ln(1 + margin).
    Verdict verdict(double logMargin) const {
        if (isTotalLoss || !isTested) {
            return isTotalLoss ? Verdict::Worse : Verdict::Untested;
        }
        if (-logInterval.low <= logMargin && logInterval.high <= logMargin) {
            return Verdict::Same;
        }
        return q >= significanceLevel || needsRepeats() ? Verdict::Unclear
               : logRatio > 0                           ? Verdict::Better
                                                        : Verdict::Worse;
    }
};

/// One run tested against one baseline in every result. No filter, margin or normalization changes it.
struct PairSignificance {
    RunPosition baseline;
    std::vector<Significance> ofFigures; ///< By the Figure::ordinal of the run's figures.
    int testedCount = 0;
    QList<ResultPosition> testedByRank;
};

PairSignificance testPair(const ResultSet& set, const Figures& figures, RunPosition run,
                          RunPosition baseline);

} // namespace benchloupe
