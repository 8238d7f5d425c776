#include "charts/spec/chart_spec.h"

#include "charts/kinds/kinds.h"
#include "models/analysis/summaries/efficiency.h"

namespace benchloupe {
namespace {

ChartSpec chartOfKind(const View& view, const ChartRef& ref) {
    switch (ref.kind) {
    case ChartKind::Delta:
        return deltaChart(view);
    case ChartKind::TestOverview:
        return testOverviewChart(view);
    case ChartKind::Ranking:
    case ChartKind::GroupEffect:
        return overallChangeChart(view);
    case ChartKind::Geomean:
        return geomeanChart(view);
    case ChartKind::SuiteGeomean:
        return suiteGeomeanChart(view, ref.name);
    case ChartKind::HarmonicMean:
        return harmonicMeanChart(view, ref.name);
    case ChartKind::Wins:
    case ChartKind::Losses:
        return finishesChart(view, ref.kind == ChartKind::Wins);
    case ChartKind::Notable:
        return notableChart(view);
    case ChartKind::Result:
        return resultChart(view, ref.row, shownResult(view, ref.row));
    case ChartKind::Confidence:
        return confidenceChart(view, ref.row);
    case ChartKind::PerDollar:
        return resultChart(view, ref.row, perDollar(view, ref.row));
    case ChartKind::PerWatt:
        return resultChart(view, ref.row, perWatt(view, ref.row));
    case ChartKind::Condensed:
        return condensedChart(view, ref);
    }
    return {};
}

} // namespace

ChartSpec buildChart(const View& view, const ChartRef& ref) {
    ChartSpec spec = chartOfKind(view, ref);
    spec.kind = ref.kind;
    spec.title = chartTitle(view, ref);
    spec.subtitle = chartSubtitle(view, ref);
    if (isSummary(ref) && !view.set->title.isEmpty()) {
        spec.subtitle += (spec.subtitle.isEmpty() ? "" : " · ") + view.set->title;
    }
    return spec;
}

} // namespace benchloupe
