#include "charts/kinds/mean_bars.h"

#include "charts/kinds/detail_bars.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/summaries/unit_means.h"
#include "models/analysis/view/ordering.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/frames.h"
#include "models/text/number_text.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"
#include "models/wording/gap_words.h"
#include "models/wording/view_words.h"

#include <algorithm>

namespace benchloupe {
namespace {

BarPlot ratioBars(ChartSpec& spec, const View& view, const Geomean& geomean) {
    BarPlot plot{.reference = 1};
    const auto ratios = shownRatios(view, geomean);
    const auto ratioOf = [](const std::optional<Ratio>& ratio) { return ratio.value_or(Ratio()).ratio; };
    const GapWords words = geomean.positions == view.geomean->positions
                               ? GapWords::ofEveryRun(view)
                               : GapWords(view, listOf(geomean.ratios, ratioOf));
    for (const RunIndex run : view.runs.indexes()) {
        Bar bar = runBar(view, -1, run);
        if (ratios[run]) {
            bar.value = ratios[run]->ratio;
            bar.valueText = displayRatio(*bar.value);
        } else {
            bar.absence = {Absence::Kind::NoBaseline};
        }
        if (const std::optional<Ratio>& own = geomean.ratios[run];
            own && ratios[run] && view.runs[run].isCompared()) {
            bar.whisker = ratios[run]->interval;
            bar.change = own->change();
            bar.changeText = words.alone(own->ratio);
            bar.detail = own->interval ? words.range(*own->interval) : QString();
            keepWantedLabels(bar, view);
            if (!bar.changeText.isEmpty() && view.options.summary == MeanForm::Ratio &&
                !hasLabel(view.options, BarLabel::Percent)) {
                addToFooter(spec, "Against " + baselineWords(view) +
                                      (bar.detail.isEmpty() ? "." : ", with its 95% interval."));
            }
            addToFooter(spec, bar.whisker ? "Whiskers: 95% interval." : "");
        }
        plot.bars.append(bar);
    }
    return plot;
}

void showAsPercentages(BarPlot& plot) {
    // If all runs are within 20 percentage points, one decimal is shown to tell them apart.
    const Interval span = spanOf(plot);
    const int decimals = span.high - span.low < 0.2 ? 1 : 0;
    plot.reference = 100; // Only now, as spanOf() includes the reference.
    for (Bar& bar : plot.bars) {
        if (bar.value) {
            bar.value = *bar.value * 100;
            bar.valueText = QString::number(*bar.value, 'f', decimals) + '%';
        }
        bar.whisker = bar.whisker ? std::optional(Interval{bar.whisker->low * 100, bar.whisker->high * 100})
                                  : std::nullopt;
        bar.changeText = bar.detail = {};
    }
}

/// Replaces the ratios with means in the results' unit, such as FPS. The order is kept, so a ranking stays
/// best first even if lower is better.
void showInUnit(ChartSpec& spec, BarPlot& plot, const View& view, const Geomean& geomean,
                const UnitMean& mean) {
    const Unit unit = Unit::of(mean.metric.unit);
    const UnitScale scale = unit.readableScale(mean.values.first());
    const bool isLower = mean.metric.direction == Direction::Lower;
    const auto barOf = [&](const UnitMean& of, RunIndex run) {
        Bar bar = runBar(view, -1, run);
        bar.value = Unit::of(of.metric.unit).converted(of.values[run], unit) * scale.factor;
        bar.valueText = displayNumber(*bar.value, *bar.value >= 1000 ? 0 : *bar.value >= 10 ? 1 : 3);
        return bar;
    };
    spec.unit = displayUnit(scale.unit);
    spec.unitNote = directionWords(mean.metric.direction);
    plot.reference.reset();
    for (Bar& bar : plot.bars) {
        const RunIndex run = bar.target.run;
        Bar own = barOf(mean, run);
        if (view.runs[run].isCompared()) {
            const double ratio = mean.values[run] / mean.values[view.runs[run].baseline];
            own.change = ratio - 1;
            own.changeText = hasLabel(view.options, BarLabel::Change) ? displayChange(ratio - 1) : QString();
        }
        if (bar.whisker) {
            const Interval shares{bar.whisker->low / *bar.value, bar.whisker->high / *bar.value};
            own.whisker = isLower ? Interval{*own.value / shares.high, *own.value / shares.low}
                                  : Interval{*own.value * shares.low, *own.value * shares.high};
            addToFooter(spec, "The interval is that of the difference from " + baselineWords(view) + '.');
        }
        if (!own.changeText.isEmpty() && !hasLabel(view.options, BarLabel::Percent)) {
            addToFooter(spec, "Change against " + baselineWords(view) + '.');
        }
        bar = own;
    }
    QList<UnitMean> details = detailMeansOf(view, geomean.positions);
    details.removeIf([&](const UnitMean& one) { return Unit::of(one.metric.unit).family != unit.family; });
    if (!details.isEmpty()) {
        const QStringList metrics =
            listOf(QList{mean} + details, [](const UnitMean& one) { return one.metric.name; });
        putDetailsAfterBars(spec, plot, view, metrics, mean.metric.direction,
                            [&](int detail, RunIndex run) { return barOf(details[detail], run); });
        addToFooter(spec, framesBehind(*view.set, geomean.positions.first()) != nullptr
                              ? lowRuleText(lowRuleOf(*view.set))
                              : "");
    }
    evenOutDecimals(plot.bars);
    evenOutChanges(plot.bars);
}

} // namespace

ChartSpec meanChart(const View& view, const Geomean& geomean, const QString& group) {
    const ViewOptions& options = view.options;
    ChartSpec spec{.unit = "Relative performance", .unitNote = directionWords(Direction::Higher)};
    BarPlot plot = ratioBars(spec, view, geomean);
    if (!group.isEmpty()) {
        plot.bars.removeIf([&](const Bar& bar) { return view.runs[bar.target.run].group != group; });
    }
    if (chartsPutBestFirst(view) || (!group.isEmpty() && options.runOrder == RunOrder::Auto)) {
        rankBars(plot.bars, options.reverseRuns);
    }
    const std::optional<UnitMean> mean =
        options.summary == MeanForm::InUnit ? unitMeanOf(view, geomean.positions) : std::nullopt;
    const bool isRescaled = options.normalize && options.normalizeTo != NormalizeTo::Baseline;
    if (mean) {
        showInUnit(spec, plot, view, geomean, *mean);
        showPercentOfBaseline(spec, plot, view);
    } else if (options.summary == MeanForm::Ratio) {
        addToFooter(spec, isRescaled                            ? normalizedWords(view)
                          : hasLabel(options, BarLabel::Change) ? QString()
                                                                : baselineWords(view) + " is 1.");
        showPercentOfBaseline(spec, plot, view);
    } else {
        showAsPercentages(plot);
        addToFooter(spec, isRescaled ? normalizedWords(view).chopped(1) + "00%."
                                     : baselineWords(view) + " is 100%.");
        addToFooter(spec, options.summary == MeanForm::InUnit ? "The results have no unit in common." : "");
    }
    if (!group.isEmpty()) {
        std::ranges::for_each(plot.bars, [](Bar& bar) { bar.group.clear(); });
    }
    addToFooter(spec, view.tables->facts->hasSpread ? QString() : noSpreadSentence);
    addToFooter(spec, weightSentence(view));
    applyAxisOptions(spec, plot, options);
    setBars(spec, plot);
    return spec;
}

void rankBars(QList<Bar>& bars, bool isReversed) {
    for (auto first = bars.begin(); first != bars.end();) {
        const auto end =
            std::find_if(first, bars.end(), [&](const Bar& bar) { return bar.group != first->group; });
        std::stable_sort(first, end, [](const Bar& a, const Bar& b) { return a.value > b.value; });
        if (isReversed) {
            std::reverse(first, end);
        }
        first = end;
    }
}

QString weightSentence(const View& view) {
    const Weight weight = view.options.weight;
    return weight == Weight::Test       ? "Each test is weighted equally."
           : weight == Weight::Workload ? "Each workload is weighted equally."
                                        : "";
}

} // namespace benchloupe
