#pragma once

#include "models/analysis/explore/plot_data.h"

namespace benchloupe {

/// How far a metric moves between two values of a factor, with all else equal.
struct FactorEffect {
    QString factor;
    QString highest; ///< The value at which the metric is highest.
    QString lowest;
    double ratio = 1; ///< The geometric mean over the pairs of measurements.
    Interval range;   ///< Of the pairs' own ratios.
    int pairs = 0;
};

/// For each factor along which the metric of that name was measured, the largest effect first.
QList<FactorEffect> factorEffectsOf(const View& view, const QString& metric);

} // namespace benchloupe
