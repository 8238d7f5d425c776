#pragma once

#include "models/analysis/facts/comparison.h"
#include "models/analysis/facts/figures.h"

#include <cmath>

namespace benchloupe {

struct Significance {
    double logRatio = 0;
    double reach = 0;
    double p = 1;
    double q = 1;
    bool isTested = false;

    /// `logMargin` is ln(1 + margin).
    Verdict verdict(double logMargin) const {
        if (!isTested) {
            return Verdict::Untested;
        }
        if (std::abs(logRatio) + reach <= logMargin) {
            return Verdict::Same;
        }
        return q >= significanceLevel ? Verdict::Unclear : logRatio > 0 ? Verdict::Better : Verdict::Worse;
    }
};

/// One run tested against one baseline in every result. No filter, margin or normalization changes it.
struct PairSignificance {
    RunPosition baseline;
    std::vector<Significance> ofFigures; ///< By the Figure::ordinal of the run's figures.
};

PairSignificance testPair(const Figures& figures, RunPosition run, RunPosition baseline);

} // namespace benchloupe
