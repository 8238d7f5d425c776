#include "charts/kinds/chart_ref.h"
#include "charts/kinds/result_chart.h"
#include "models/analysis/summaries/efficiency.h"

namespace benchloupe {

const ChartKind chart_kind::perDollar = {
    .key = "per-dollar",
    .place = ChartKind::Place::WithItsResult,
    .list =
        [](const View& view) {
            return chartsOfRows(view, [&](RowIndex row) { return hasPerDollar(view, row); });
        },
    .heading = [](const View& view,
                  const ChartRef& chart) { return headingOfResult(view, chart, "Performance per dollar"); },
    .build =
        [](const View& view, const ChartRef& chart) {
            return resultChart(view, chart.row, benchloupe::perDollar(view, chart.row));
        },
};

const ChartKind chart_kind::perWatt = {
    .key = "per-watt",
    .place = ChartKind::Place::WithItsResult,
    .list =
        [](const View& view) {
            return chartsOfRows(view, [&](RowIndex row) { return hasPerWatt(view, row); });
        },
    .heading = [](const View& view,
                  const ChartRef& chart) { return headingOfResult(view, chart, "Performance per watt"); },
    .build =
        [](const View& view, const ChartRef& chart) {
            return resultChart(view, chart.row, benchloupe::perWatt(view, chart.row));
        },
};

} // namespace benchloupe
