#pragma once

#include "models/statistics/interval.h"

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
};

/// Uses Welch's method, which does not assume that the two variances are equal.
Uncertainty uncertaintyOfDifference(MeanError one, MeanError other);

/// The interval of a ratio whose logarithm is known to within `reach`.
Interval intervalAround(double ratio, double reach);

} // namespace benchloupe
