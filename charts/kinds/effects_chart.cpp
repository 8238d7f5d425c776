#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/effects.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline.h"

namespace benchloupe {
namespace {

ChartSpec effectsChart(const View& view) {
    ChartSpec spec{.unit = view.options.normalize ? "Relative performance" : "Overall performance",
                   .unitNote = "with all else equal"};
    const double shift = view.options.normalize ? 0 : 1;
    BarPlot plot{.groupHeading = "Factor",
                 .labelHeading = "Value",
                 .axisUnit = view.options.normalize ? AxisUnit::Number : AxisUnit::Change};
    plot.hasAxis = view.options.normalize;
    plot.reference = view.options.normalize ? std::optional(1.0) : std::nullopt;
    const QList<Effect> effects = effectsOf(view);
    const GapWords words(view, listOf(effects, [](const Effect& effect) { return effect.ratio.ratio; }));
    // Variation between results gives an interval even without error data. It is not drawn then, because the
    // headline says that the noise is unknown.
    const bool hasErrorData = view.tables->facts->hasSpread;
    const bool areNamed = std::ranges::all_of(effects, &Effect::isNamed);
    for (const Effect& effect : effects) {
        const std::optional<Interval>& interval = effect.ratio.interval;
        Bar bar{.group = areNamed ? effect.factor : QString(),
                .label = effect.value + " against " + effect.against,

                .isPale = hasErrorData && (!interval || interval->contains(1)),
                .value = effect.ratio.ratio - shift};
        bar.valueText =
            view.options.normalize ? displayRatio(effect.ratio.ratio) : words.alone(effect.ratio.ratio);
        bar.detail = "from " + counted(effect.pairs, "comparison");
        if (interval && hasErrorData) {
            bar.whisker = Interval{interval->low - shift, interval->high - shift};
        }
        keepWantedLabels(bar, view);
        addToFooter(spec, bar.whisker ? "Whiskers: 95% interval." : "");
        addToFooter(spec, bar.isPale ? "Pale: could be noise, or varies with the other factors." : "");
        plot.bars.append(bar);
    }
    addToFooter(spec, hasErrorData ? QString() : noSpreadSentence);
    spec.footnotes += warningsForCharts(view);
    spec.plot = plot;
    return spec;
}

} // namespace

const ChartKind chart_kind::effects = {
    .key = "factors",
    .place = ChartKind::Place::Overview,
    .list = [](const View& view) { return oneChartIf(!effectsOf(view).isEmpty()); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Which factor matters"}; },
    .build = [](const View& view, const ChartRef&) { return effectsChart(view); },
};

} // namespace benchloupe
