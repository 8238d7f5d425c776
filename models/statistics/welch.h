#pragma once

#include "models/statistics/interval.h"

namespace benchloupe {

/// How well one side's mean is known.
struct MeanError {
    double variance = 0; ///< The square of its standard error.
    int count = 0;       ///< At least two.
};

/// How well a difference is known.
struct Uncertainty {
    double standardError = 0;
    double degreesOfFreedom = 0; ///< Infinite when there is no error.
    /// Half the width of the 95% interval.
    double reach() const;
    /// How often noise alone gives a difference as large. Without any noise that is always or never.
    double p(double difference) const;
};

/// Welch's, which lets the two sides differ in their variance.
Uncertainty uncertaintyOfDifference(MeanError one, MeanError other);

/// The interval of a ratio whose logarithm is known to within `reach`.
Interval intervalAround(double ratio, double reach);

} // namespace benchloupe
