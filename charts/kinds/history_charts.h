#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/analysis/summaries/history_events.h"

namespace benchloupe {

/// The history chart of a row, or with row -1 that of the geometric mean.
ChartRef historyChartOf(RowIndex row);

} // namespace benchloupe
