#pragma once

#include "models/formats/pts/page_text/chart_text.h"
#include "models/formats/pts/solver/solver.h"

/// From the parts of a chart's text to its measurements. Each adds the chart to the page, or a doubt.
namespace benchloupe::page {

void addBarChart(const ChartText& text, Chart chart, const Solution& solution, Page& page);
void addBoxChart(const ChartText& text, Chart chart, const QStringList& runs, Page& page);
void addLineChart(const ChartText& text, Chart chart, Page& page);

} // namespace benchloupe::page
