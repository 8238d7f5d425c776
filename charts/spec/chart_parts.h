#pragma once

#include "charts/spec/chart_spec.h"

#include <functional>

/// What dividing a chart into pages needs beside chartPart.
namespace benchloupe {

/// The same chart with its axis settled, so that taking a part does not have to look at every bar.
ChartSpec withFixedAxis(ChartSpec spec);
/// `count`, or fewer rows where that keeps a group of bars together. A bar always keeps its details.
int wholeGroups(const ChartSpec& spec, int first, int count);

/// Some columns of a chart of a table.
ChartSpec columnsOfChart(ChartSpec spec, qsizetype first, qsizetype count);
/// A chart of a table, as several with at most `count` columns each.
QList<ChartSpec> columnParts(const ChartSpec& spec, int count);

using HeightOfChart = std::function<double(const ChartSpec&)>;

/// The chart in parts of whole rows that are no taller than `height`, as far as it can be divided.
QList<ChartSpec> partsWithin(const ChartSpec& spec, double height, const HeightOfChart& heightOf);
/// The same for images, which each stand alone: parts are of like length, and a wide table is divided too.
QList<ChartSpec> partsForImages(ChartSpec spec, double height, const HeightOfChart& heightOf);

} // namespace benchloupe
