#include "charts/kinds/overview.h"

#include "models/analysis/summaries/systems.h"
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
        // The headline already says why there is no mean to draw.
        if (view.geomean || (chart.kind != &chart_kind::ranking && chart.kind != &chart_kind::groupEffect)) {
            overview.charts.append({chart});
        }
    }
    std::vector<std::function<void()>> parts = {[&] { overview.headline = headlineOf(view); }};
    for (Overview::Chart& chart : overview.charts) {
        parts.emplace_back([&] { chart.spec = chartInOverview(view, chart.ref, rows); });
    }
    parts.emplace_back([&] { overview.fairness = fairnessOf(view).sentence; });
    doInParallel(std::move(parts));
    return overview;
}

} // namespace benchloupe
