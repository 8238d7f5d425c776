#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/analysis/summaries/history_events.h"

namespace benchloupe {

/// The chart of a row's history, or with no row that of the mean.
ChartRef historyChartOf(RowIndex row);

} // namespace benchloupe
