#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A bar for each run's geometric mean, as a ratio, a percentage or in the results' unit, as the view asks.
/// With a group, only the runs of that.
ChartSpec meanChart(const View& view, const Geomean& geomean, const QString& group = {});

/// Best first within each group; bars without a value come last.
void rankBars(QList<Bar>& bars, bool isReversed);
/// Makes the plot the chart's, in the view's order and on its axis.
void setMeanBars(ChartSpec& spec, BarPlot plot, const View& view);
/// Nothing for the usual weights.
QString weightSentence(const View& view);

} // namespace benchloupe
