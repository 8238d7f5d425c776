#pragma once

#include "charts/layout/sheet.h"

namespace benchloupe {

struct Room {
    double width = 0;
    double stretch = 0; ///< Height that the plot gains, as far as it can.
    double padding = 0; ///< Empty height, half above the plot and half below.
};

/// The whole chart: heading, legend, plot and footer.
Scene layOutChart(const ChartSpec& spec, Room room, Typesetter& type, const ChartTheme& theme,
                  const RenderOptions& options);
/// The scene in parts of at most that height, each under its heading. No text, shape or panel is divided, so
/// a part is taller where one of them is.
QList<Scene> slicesOf(const Scene& scene, double height);

void layOutHorizontalBars(const BarPlot& plot, Sheet& sheet);
void layOutVerticalBars(const BarPlot& plot, Sheet& sheet);
void layOutPlot(const DeltaPlot& plot, Sheet& sheet);
void layOutPlot(const LinePlot& plot, Sheet& sheet);
void layOutPlot(const HistoryPlot& plot, Sheet& sheet);
/// Axes across the sheet, with the upright one labelled. The keys still need their range.
Panel uprightPanel(const Scale& values, double height, double tickSpacing, Sheet& sheet);
/// Axes for lines and dots. It starts at zero unless that would flatten them.
Panel linePanel(const Extent& extent, bool isLogarithmic, Sheet& sheet);
void layOutPlot(const SamplePlot& plot, Sheet& sheet);
void layOutPlot(const PiePlot& plot, Sheet& sheet);
void layOutPlot(const ScatterPlot& plot, Sheet& sheet);
/// With `keys`, each row starts with the marker of a line in that ink.
void layOutPlot(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys = {});

/// The height above horizontal bars that the labels of their reference lines take.
double roomForLineLabels(const ChartSpec& spec, Sheet& sheet);
/// Across the panels that the sheet has so far. No line or label covers any text.
void layOutReferenceLines(Sheet& sheet);

} // namespace benchloupe
