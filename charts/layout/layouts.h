#pragma once

#include "charts/layout/sheet.h"

namespace benchloupe {

/// The whole chart: heading, legend, plot and footer. The plot gains `stretch` in height, as far as it can.
Scene layOutChart(const ChartSpec& spec, double width, double stretch, Typesetter& type,
                  const ChartTheme& theme, const RenderOptions& options);

void layOutHorizontalBars(const BarPlot& plot, Sheet& sheet);
void layOutVerticalBars(const BarPlot& plot, Sheet& sheet);
void layOutDelta(const DeltaPlot& plot, Sheet& sheet);
void layOutLines(const LinePlot& plot, Sheet& sheet);
void layOutSamples(const SamplePlot& plot, Sheet& sheet);
void layOutPie(const PiePlot& plot, Sheet& sheet);
/// With `keys`, each row starts with the marker of a line in that ink.
void layOutGrid(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys = {});

} // namespace benchloupe
