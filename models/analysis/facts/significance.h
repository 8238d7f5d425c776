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
    bool isByRank = false; ///< A stall hid the shift from Welch's test, so the ratio is the median shift.

    /// `logMargin` is ln(1 + margin).
    Verdict verdict(double logMargin) const {
        if (!isTested) {
            return Verdict::Untested;
        }
        if (-logInterval.low <= logMargin && logInterval.high <= logMargin) {
            return Verdict::Same;
        }
        return q >= significanceLevel ? Verdict::Unclear : logRatio > 0 ? Verdict::Better : Verdict::Worse;
    }
};

/// One run tested against one baseline in every result. No filter, margin or normalization changes it.
struct PairSignificance {
    RunPosition baseline;
    std::vector<Significance> ofFigures; ///< By the Figure::ordinal of the run's figures.
    int testedCount = 0;
};

PairSignificance testPair(const ResultSet& set, const Figures& figures, RunPosition run,
                          RunPosition baseline);

} // namespace benchloupe
