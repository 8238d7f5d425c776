#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/units/unit.h"
#include "models/wording/gap_words.h"
#include "models/wording/view_words.h"

#include <algorithm>

namespace benchloupe {
namespace {

struct FarthestPair {
    RunIndex ahead;
    RunIndex behind;
};

/// The best and the worst run of a result. Their ratio is Notable::spread.
FarthestPair farthestPair(const View& view, const Notable& notable) {
    // Notable::spread comes from the values as shown, possibly with outliers removed, so the same values are
    // used here.
    const ShownResult result = exactAbsoluteResult(view, notable.row);
    const auto valueOf = [&](RunIndex run) {
        const Measured* measured = result.cells[run].measurement.measured();
        return measured != nullptr ? measured->value : 0;
    };
    FarthestPair pair;
    for (const RunIndex run : view.runs.indexes()) {
        if (valueOf(run) > 0) {
            pair.ahead = pair.ahead < 0 || valueOf(run) > valueOf(pair.ahead) ? run : pair.ahead;
            pair.behind = pair.behind < 0 || valueOf(run) < valueOf(pair.behind) ? run : pair.behind;
        }
    }
    return result.metric.direction == Direction::Lower ? FarthestPair{pair.behind, pair.ahead} : pair;
}

ChartSpec notableChart(const View& view) {
    const QList<Notable> notables = notableResults(view);
    if (notables.isEmpty()) {
        return messageChart("No shown result has values from two runs and is free of noise.");
    }
    const GapWords words(view, listOf(notables, &Notable::spread));
    ChartSpec spec{.unit = "How far the best run is ahead of the worst"};
    BarPlot plot{.labelHeading = "Result", .axisUnit = AxisUnit::Change, .hasAxis = false};
    for (const Notable& notable : notables) {
        const Result& result = view.result(notable.row);
        const QString name =
            joinedWords({result.title, view.shortOptions(notable.row), Unit::of(result.metric.unit).brief});
        Bar bar{.label = name, .target = {notable.row, -1}, .value = notable.spread - 1};
        bar.valueText = words.alone(notable.spread);
        if (const auto [ahead, behind] = farthestPair(view, notable); ahead >= 0) {
            bar.ink = inkOf(view.runs[ahead]);
            bar.note = view.runs[ahead].name +
                       (view.runs.size() > 2 ? " over " + view.runs[behind].name : QString());
        }
        if (view.runs.size() == 2) {
            const std::optional<Comparison> comparison =
                view.comparison(notable.row, RunIndex(view.runs[0].isBaseline ? 1 : 0));
            bar.isPale = view.tables->facts->hasSpread && (!comparison || !comparison->isReal());
        }
        plot.bars.append(bar);
    }
    addToFooter(spec, "The largest differences, leaving out noisy results.");
    if (view.runs.size() > 2) {
        addToFooter(spec, "They are not tested, so some may be noise.");
    } else if (std::ranges::any_of(plot.bars, &Bar::isPale)) {
        addToFooter(spec, "Pale: not shown to be a clear difference.");
    }
    addToFooter(spec, view.tables->facts->hasSpread ? QString() : noSpreadSentence);
    addToFooter(spec, disclosureSentence(view, shownBarCount(view)));
    spec.plot = plot;
    return spec;
}

} // namespace

const ChartKind chart_kind::notable = {
    .key = "notable",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return oneChartIf(view.options.notable); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Notable results"}; },
    .build = [](const View& view, const ChartRef&) { return notableChart(view); },
};

} // namespace benchloupe
