#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

namespace benchloupe {

/// Whether the view draws secondary metrics ("details"), such as a 1% low, in their main metric's chart.
bool drawsDetailsTogether(const View& view);

/// The view's rows that the chart of `row` draws as detail bars.
QList<RowIndex> detailRowsOf(const View& view, RowIndex row);

/// Puts each run's details after its bar, and names them in the legend.
void addDetailBars(ChartSpec& spec, BarPlot& plot, const View& view, RowIndex row, const ShownResult& result,
                   const QList<RowIndex>& details);

/// Like addDetailBars(), with the detail bars made by `barOf`. `metrics` names the main metric and then each
/// detail.
void putDetailsAfterBars(ChartSpec& spec, BarPlot& plot, const View& view, const QStringList& metrics,
                         Direction direction, const std::function<Bar(int detail, RunIndex run)>& barOf);

} // namespace benchloupe
