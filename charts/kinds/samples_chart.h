#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Each sample of one result in order, by repeat, with outliers and drift marked.
ChartSpec samplesChart(const View& view, RowIndex row);

} // namespace benchloupe
