#pragma once

#include "charts/spec/chart_spec.h"

/// What dividing a chart into pages needs beside chartPart.
namespace benchloupe {

/// The same chart with its axis settled, so that taking a part does not have to look at every bar.
ChartSpec withFixedAxis(ChartSpec spec);
/// `count`, or fewer rows where that keeps a group of bars together.
int wholeGroups(const ChartSpec& spec, int first, int count);

} // namespace benchloupe
