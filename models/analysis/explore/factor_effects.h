#pragma once

#include "models/analysis/explore/plot_data.h"

namespace benchloupe {

/// How far a metric moves between two values of a factor, with all else equal.
struct FactorEffect {
    QString factor;
    QString highest; ///< The factor's value at which the metric is highest.
    QString lowest;
    double ratio = 1; ///< The metric at `highest` over that at `lowest`, as a geometric mean over the pairs.
    Interval range;   ///< The smallest and largest ratio of a single pair.
    int pairs = 0;
};

/// The effect of each factor on the named metric, the largest first.
QList<FactorEffect> factorEffectsOf(const View& view, const QString& metric);

} // namespace benchloupe
