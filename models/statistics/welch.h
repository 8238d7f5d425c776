#pragma once

#include "models/statistics/interval.h"

#include <limits>

namespace benchloupe {

/// The sampling error of one run's mean.
struct MeanError {
    double variance = 0; ///< The square of its standard error.
    int count = 0;       ///< The number of samples, at least two.
};

/// The sampling error of a difference between two means.
struct Uncertainty {
    double standardError = 0;
    double degreesOfFreedom = 0; ///< Infinite when there is no error.
    /// Half the width of the 95% interval.
    double reach() const;
    /// The two-sided p of the difference. With no error, it is 1 for a difference of zero and 0 otherwise.
    double p(double difference) const;
    /// The error of a sum of two terms that err together, as the results of one execution do.
    Uncertainty togetherWith(Uncertainty other) const;
};

/// The error of no terms at all, from which to start a sum.
constexpr Uncertainty noUncertainty{0, std::numeric_limits<double>::infinity()};

/// Adds up errors that are independent, with Satterthwaite's degrees of freedom.
struct IndependentErrors {
    double variance = 0;
    double squaresOverFreedom = 0;

    void add(Uncertainty term);
    Uncertainty total() const;
};

/// Uses Welch's method, which does not assume that the two variances are equal.
Uncertainty uncertaintyOfDifference(MeanError one, MeanError other);

/// The interval of a ratio whose logarithm is known to within `reach`.
Interval intervalAround(double ratio, double reach);

} // namespace benchloupe
