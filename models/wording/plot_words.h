#pragma once

#include "models/analysis/explore/factor_effects.h"

namespace benchloupe {

/// "time against level"
QString plotTitle(const PlotData& plot);
/// How the factors that the plot does not draw are handled: "threads 1 · averaged over input".
QString leftOverWords(const PlotData& plot);
/// "zstd, level 3"
QString pointName(const PlotData& plot, const PlotPoint& point);
/// For a sweep (one run at many settings), sentences on which factors matter most.
QStringList sweepSentences(const View& view);

} // namespace benchloupe
