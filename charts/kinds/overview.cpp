#include "charts/kinds/overview.h"

#include "models/threads/in_parallel.h"

namespace benchloupe {

/// Drops headings that only an exported chart needs: the window already names the file and the compared pair.
ChartSpec chartInOverview(const View& view, ChartRef chart, int rows) {
    chart.rowsWanted = rows;
    ChartSpec spec = buildChart(view, chart);
    if (spec.subtitle == view.set->title) {
        spec.subtitle.clear();
    }
    if (chart.kind == &chart_kind::leads) {
        spec.title.clear();
    }
    return spec;
}

Overview overviewOf(const View& view, int rows) {
    Overview overview;
    for (const ChartRef& chart : overviewCharts(view)) {
        // A view about one pair of runs gets the chart of leads, and a view about all runs gets the other
        // charts. Without a mean, charts of the mean are skipped, because the headline already says why.
        const bool isOfMean = chart.kind == &chart_kind::ranking || chart.kind == &chart_kind::groupEffect;
        const bool isChosenPair = view.isAboutOnePair() && view.runs.size() > 2;
        const bool belongs =
            chart.kind == &chart_kind::leads ? view.isAboutOnePair() || view.comparedRun < 0 : !isChosenPair;
        if (belongs && (view.geomean || !isOfMean)) {
            overview.charts.append({chart});
        }
    }
    std::vector<std::function<void()>> parts = {[&] { overview.headline = headlineOf(view); }};
    for (Overview::Chart& chart : overview.charts) {
        parts.emplace_back([&] { chart.spec = chartInOverview(view, chart.ref, rows); });
    }

    doInParallel(std::move(parts));
    return overview;
}

} // namespace benchloupe
