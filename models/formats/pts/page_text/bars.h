#pragma once

#include "models/formats/pts/page_text/chart_text.h"
#include "models/formats/pts/solver/solver.h"

/// These functions turn a chart's text into measurements. Each adds the chart to the page, or records a
/// Doubt.
namespace benchloupe::page {

void addBarChart(const ChartText& text, Chart chart, const Solution& solution, Page& page);
void addBoxChart(const ChartText& text, Chart chart, const QStringList& runs, Page& page);
void addLineChart(const ChartText& text, Chart chart, Page& page);

} // namespace benchloupe::page
