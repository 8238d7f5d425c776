#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A chart with a bar for each run's geometric mean: a ratio, a percentage or a value in the results' unit,
/// as the view asks. If `group` is given, only that group's runs are drawn.
ChartSpec meanChart(const View& view, const Geomean& geomean, const QString& group = {});

/// Sorts the bars by value within each group, largest first, with bars that have no value last.
void rankBars(QList<Bar>& bars, bool isReversed);
/// The footer's sentence on how the mean is weighted. Empty for the default weighting.
QString weightSentence(const View& view);

} // namespace benchloupe
