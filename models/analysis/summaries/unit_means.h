#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The geometric mean of each run's values, such as 113 FPS.
struct UnitMean {
    Metric metric;
    ByRun<double> values;
};

/// Averages those of the results in which every run has a value. Nothing unless all have convertible units
/// and the same direction.
std::optional<UnitMean> unitMeanOf(const View& view, const QList<ResultPosition>& results);
/// A unit mean for each shown secondary metric that all of the results have, such as the 1% low.
QList<UnitMean> detailMeansOf(const View& view, const QList<ResultPosition>& results);

} // namespace benchloupe
