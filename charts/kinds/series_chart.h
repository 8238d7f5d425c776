#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

namespace benchloupe {

/// Series of more runs than this become box plots, as their lines would hide each other.
constexpr int mostSeriesLines = 7;
ChartSpec seriesChart(const View& view, RowIndex row, const ShownResult& result);

} // namespace benchloupe
