#pragma once

#include "charts/kinds/chart_ref.h"

/// The figures behind charts, as text: for each chart, its title and then a table.
namespace benchloupe {

/// Tab-separated, at full precision.
QString chartsForSpreadsheet(const View& view, const QList<ChartRef>& charts);
/// Markdown tables, with the figures rounded as in the charts.
QString chartsAsMarkdown(const View& view, const QList<ChartRef>& charts);

} // namespace benchloupe
