#pragma once

#include "charts/layout/sheet.h"

/// What horizontal and vertical bars have in common.
namespace benchloupe {

Scale valueScale(const BarPlot& plot);
TickStyle tickStyle(const BarPlot& plot);
bool startsGroup(const BarPlot& plot, qsizetype index);

QColor barColour(const Ink& ink, bool isPale, const ChartTheme& theme);
StyledText barLabel(const Bar& bar, const Sheet& sheet, TextStyle usual);
/// Only a real difference is emphasised.
StyledText barChange(const Bar& bar, const Sheet& sheet);
StyledText barValue(const Bar& bar, const Sheet& sheet);

/// Adds a bar that has a value, or its box and points, with its whisker. The value scale must be in place.
void addBarMarks(const BarPlot& plot, const Bar& bar, double key, Panel& panel, Sheet& sheet);
/// An end that lies beyond the axis gets an arrow.
void addWhisker(double key, Interval ends, Panel& panel, Sheet& sheet);
/// Adds the panel to the scene, with lines at the origin and at the reference value.
void finishBarPanel(const BarPlot& plot, const Panel& panel, Sheet& sheet);

} // namespace benchloupe
