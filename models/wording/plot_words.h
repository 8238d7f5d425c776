#pragma once

#include "models/analysis/explore/factor_effects.h"

namespace benchloupe {

/// "time against level"
QString plotTitle(const PlotData& plot);
/// What became of the factors that are left over: "threads 1 · averaged over input".
QString leftOverWords(const PlotData& plot);
/// "zstd, level 3"
QString pointName(const PlotData& plot, const PlotPoint& point);
/// Which factor matters, in a sweep.
QStringList sweepSentences(const View& view);

} // namespace benchloupe
