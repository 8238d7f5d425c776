#pragma once

#include "charts/kinds/chart_ref.h"

/// The figures behind charts, each chart's under its title.
namespace benchloupe {

/// Tab-separated, at full precision.
QString chartsForSpreadsheet(const View& view, const QList<ChartRef>& charts);
/// Tables with the digits that a reader needs.
QString chartsAsMarkdown(const View& view, const QList<ChartRef>& charts);

} // namespace benchloupe
