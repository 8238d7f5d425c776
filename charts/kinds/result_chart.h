#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

namespace benchloupe {

/// A result's chart: bars for single values, lines for series, or a table for texts.
ChartSpec resultChart(const View& view, RowIndex row, const ShownResult& result,
                      const QList<RowIndex>& details = {});

/// Series of more runs than this become box plots, as their lines would hide each other.
constexpr int mostSeriesLines = 7;
ChartSpec seriesChart(const View& view, RowIndex row, const ShownResult& result);
ChartSpec textChart(const View& view, RowIndex row, const ShownResult& result);

} // namespace benchloupe
