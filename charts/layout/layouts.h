#pragma once

#include "charts/layout/sheet.h"

namespace benchloupe {

struct Room {
    double width = 0;
    /// Extra height for the plot, or less if negative. Each plot limits how much it takes.
    double stretch = 0;
    double padding = 0; ///< Empty height, half above the plot and half below.
};

/// The whole chart: heading, legend, plot and footer.
Scene layOutChart(const ChartSpec& spec, Room room, Typesetter& type, const ChartTheme& theme,
                  const RenderOptions& options);
/// Cuts a scene into slices of at most `height`, each with a copy of the heading. Cuts never go through a
/// text, shape or panel, so a slice that holds a very tall one exceeds `height`.
QList<Scene> slicesOf(const Scene& scene, double height);

void layOutHorizontalBars(const BarPlot& plot, Sheet& sheet);
void layOutVerticalBars(const BarPlot& plot, Sheet& sheet);
void layOutPlot(const DeltaPlot& plot, Sheet& sheet);
void layOutPlot(const LinePlot& plot, Sheet& sheet);
void layOutPlot(const HistoryPlot& plot, Sheet& sheet);
/// A panel as wide as the sheet, with a labelled vertical value axis. The caller must set `keys.range`.
Panel uprightPanel(const Scale& values, double height, double tickSpacing, Sheet& sheet);
/// A panel for lines and dots. A linear value axis starts at zero if the smallest value is under half the
/// largest; otherwise zero would flatten the lines.
Panel linePanel(const Extent& extent, bool isLogarithmic, Sheet& sheet);
void layOutPlot(const SamplePlot& plot, Sheet& sheet);
void layOutPlot(const PiePlot& plot, Sheet& sheet);
void layOutPlot(const ScatterPlot& plot, Sheet& sheet);
/// With `keys`, the table is a line chart's legend: each row starts with its line's marker, in that ink.
void layOutPlot(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys = {});

/// The height to reserve above a horizontal bar plot for the labels of its reference lines.
double roomForLineLabels(const ChartSpec& spec, Sheet& sheet);
/// Draws the user's reference lines across the panels laid out so far, avoiding all text.
void layOutReferenceLines(Sheet& sheet);

} // namespace benchloupe
