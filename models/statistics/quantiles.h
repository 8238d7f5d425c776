#pragma once

#include "models/statistics/interval.h"

#include <QList>

#include <optional>

namespace benchloupe {

/// A median or percentile of samples. Its accuracy is estimated from their order alone, so it assumes no
/// particular distribution.
struct Quantile {
    double value = 0;
    /// Two of the samples, between which the true quantile lies at least 95% of the time. Unset if there are
    /// too few samples: a median needs 6, and a 99th percentile 368.
    std::optional<Interval> interval;
    std::optional<double> standardError; ///< From the width of that interval.
};

/// Needs a sample. A `fraction` of 0 or 1 gives the minimum or the maximum, which have no interval.
Quantile quantileOf(QList<double> samples, double fraction);

} // namespace benchloupe
