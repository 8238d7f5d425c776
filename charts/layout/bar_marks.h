#pragma once

#include "charts/layout/sheet.h"

/// What horizontal and vertical bars have in common.
namespace benchloupe {

Scale valueScale(const BarPlot& plot);
TickStyle tickStyle(const BarPlot& plot);
bool startsGroup(const BarPlot& plot, qsizetype index);

QColor barColour(const Ink& ink, bool isPale, const ChartTheme& theme);
StyledText barLabel(const Bar& bar, const Sheet& sheet, TextStyle usual);
/// The bar's change as text. It is bold and coloured only for a clear difference.
StyledText barChange(const Bar& bar, const Sheet& sheet);
StyledText barValue(const Bar& bar, const Sheet& sheet);

/// Adds the marks for a bar that has a value: the bar, or a box and points, and the whisker. `panel.values`
/// must already be placed.
void addBarMarks(const BarPlot& plot, const Bar& bar, double key, Panel& panel, Sheet& sheet);
/// Adds a whisker, with an arrowhead at any end that lies beyond the axis.
void addWhisker(double key, Interval ends, Panel& panel, Sheet& sheet);
/// Adds the panel to the scene, with lines at the origin and at the reference value.
void finishBarPanel(const BarPlot& plot, const Panel& panel, Sheet& sheet);

} // namespace benchloupe
