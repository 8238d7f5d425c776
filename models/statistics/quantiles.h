#pragma once

#include "models/statistics/interval.h"

#include <QList>

#include <optional>

namespace benchloupe {

/// A median or a percentile of samples, with what their order alone says about its accuracy, whatever their
/// distribution.
struct Quantile {
    double value = 0;
    /// Two of the samples, which hold the true quantile between them at least 95% of the time. None for too
    /// few: a median takes 6, and a 99th percentile 368.
    std::optional<Interval> interval;
    std::optional<double> standardError; ///< From the width of that interval.
};

/// Needs a sample. A `fraction` of 0 or 1 gives the minimum or the maximum, which have no interval.
Quantile quantileOf(QList<double> samples, double fraction);

} // namespace benchloupe
