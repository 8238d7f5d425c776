#pragma once

#include "models/analysis/facts/comparison.h"
#include "models/analysis/facts/figures.h"

#include <cmath>

namespace benchloupe {

/// The uncertainty of a log ratio.
struct Uncertainty {
    double standardError = 0;
    double degreesOfFreedom = 0; ///< Infinite when there is no error.

    /// Half the width of the 95% interval, on the log scale.
    double reach() const;
};

/// Welch's, for two tested figures.
Uncertainty uncertaintyOf(const Figure& run, const Figure& reference);

inline Interval intervalAround(double ratio, double reach) {
    const double factor = std::exp(reach);
    return {ratio / factor, ratio * factor};
}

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
        return q >= 0.05 ? Verdict::Unclear : logRatio > 0 ? Verdict::Better : Verdict::Worse;
    }
};

/// One run tested against one baseline in every result. No filter, margin or normalization changes it.
struct PairTests {
    int baseline = -1; ///< A position in the result set.
    std::vector<Significance> results;
};

PairTests testPair(const Figures& figures, int resultCount, int run, int baseline);

} // namespace benchloupe
