#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

/// One builder per kind of chart. buildChart adds the title and subtitle.
namespace benchloupe {

/// Series of more runs than this become box plots, as their lines would hide each other.
constexpr int mostSeriesLines = 7;

ChartSpec resultChart(const View& view, int row, const ShownResult& result);
ChartSpec seriesChart(const View& view, int row, const ShownResult& result);
ChartSpec textChart(const View& view, int row, const ShownResult& result);
ChartSpec confidenceChart(const View& view, int row);
ChartSpec condensedChart(const View& view, const ChartRef& ref);

ChartSpec deltaChart(const View& view);
ChartSpec testOverviewChart(const View& view);
/// The ranking, or with grouped runs the effect within each group.
ChartSpec overallChangeChart(const View& view);
ChartSpec geomeanChart(const View& view);
ChartSpec suiteGeomeanChart(const View& view, const QString& suite);
ChartSpec harmonicMeanChart(const View& view, const QString& unit);
ChartSpec finishesChart(const View& view, bool ofWins);
ChartSpec notableChart(const View& view);

} // namespace benchloupe
