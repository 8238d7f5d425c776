#include "charts/kinds/chart_ref.h"
#include "charts/kinds/result_chart.h"
#include "models/analysis/summaries/currency.h"
#include "models/analysis/summaries/efficiency.h"

namespace benchloupe {

const ChartKind chart_kind::perDollar = {
    .key = "per-dollar",
    .place = ChartKind::Place::WithItsResult,
    .list =
        [](const View& view) {
            return chartsOfRows(view, [&](RowIndex row) { return hasPerDollar(view, row); });
        },
    .heading =
        [](const View& view, const ChartRef& chart) {
            return headingOfResult(view, chart, "Performance per " + Currency(view).name());
        },
    .build =
        [](const View& view, const ChartRef& chart) {
            ShownResult result = benchloupe::perDollar(view, chart.row);
            constexpr int mostPricesInFooter = 4;
            if (view.runs.size() <= mostPricesInFooter || view.options.lineGraphs) {
                return resultChart(view, chart.row, result);
            }
            View priced = view;
            priced.options = withLabel(view.options, BarLabel::Price, true);
            result.remarks[0] =
                view.options.pricesAreHourly ? "Prices per hour, times the mean time of an execution." : "";
            return resultChart(priced, chart.row, result);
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
