#include "charts/kinds/overview.h"

#include "models/threads/in_parallel.h"

namespace benchloupe {

/// An exported chart stands alone. Here the window names the file, and the headline or the chooser the pair.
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
        // One story on a screen: a pair has its chart of leads, and the field of runs has the others. The
        // headline already says why there is no mean to draw.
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
