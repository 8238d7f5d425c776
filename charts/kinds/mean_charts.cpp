#include "charts/kinds/chart_ref.h"
#include "charts/kinds/mean_bars.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/ordering.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"
#include "models/wording/count_words.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <utility>

namespace benchloupe {
namespace {

/// With more groups than this, no ranking per group is drawn: they would push the results' charts far down.
constexpr qsizetype mostGroupsRanked = 12;

/// Makes the axis span at least 2%, so that changes of a few tenths of a percent do not look large.
void widenTinyChanges(BarPlot& plot) {
    constexpr double leastLength = 0.02;
    const Interval values = spanOf(plot);
    const Interval span{std::min(values.low, 0.0), std::max(values.high, 0.0)};
    const double spare = std::max(leastLength - (span.high - span.low), 0.0) / 2;
    plot.wholeSpan = Interval{span.low - spare, span.high + spare};
}

ChartSpec geomeanChart(const View& view, const QString& group = {}) {
    if (!view.geomean) {
        return messageChart(whyNoGeomean(view));
    }
    ChartSpec spec = meanChart(view, *view.geomean, group);
    const qsizetype used = view.geomean->positions.size();
    // The usual sentence says that secondary metrics were left out, which would be wrong if they have bars
    // here.
    const bool hasDetails = std::ranges::any_of(std::get<BarPlot>(spec.plot).bars, &Bar::isDetail);
    addToFooter(spec, hasDetails && used == view.voters.size()
                          ? "Each mean is of " + counted(used, "result") + '.'
                          : meanSentence(view, used));
    spec.footnotes += warningsForCharts(view);
    return spec;
}

/// One run's bar in the overall ranking. It shows the ratio to the baseline, so the winner has the longest
/// bar. In a grouped view each group has its own baseline, so it shows the change (ratio - 1).
Bar rankingBar(const View& view, RunIndex run, const GapWords& words) {
    const double shift = view.isGrouped() ? 1 : 0;
    const std::optional<Ratio>& ratio = view.geomean->ratios[run];
    Bar bar = runBar(view, -1, run);
    if (!ratio) {
        bar.absence = {Absence::Kind::NoBaseline};
    } else if (view.runs[run].isBaseline) {
        bar.value = 1;
        bar.valueText = "baseline";
    } else {
        bar.value = ratio->ratio - shift;
        bar.valueText = words.alone(ratio->ratio);
        bar.isPale = ratio->interval ? ratio->interval->contains(1)
                                     : ratio->lead() <= view.options.marginPercent / 100;
        bar.changeText = words.shareOfSpeed(ratio->ratio);
        bar.detail = runCountsText(view, run);
        if (ratio->interval) {
            bar.whisker = Interval{ratio->interval->low - shift, ratio->interval->high - shift};
        }
        keepWantedLabels(bar, view);
    }
    return bar;
}

ChartSpec overallChangeChart(const View& view) {
    if (!view.geomean) {
        return messageChart(whyNoGeomean(view));
    }
    if (view.options.normalize || view.options.summary != MeanForm::Ratio) {
        View inOrder = view;
        inOrder.options.runOrder = view.options.runOrder == RunOrder::Auto || view.options.normalize
                                       ? RunOrder::Performance
                                       : view.options.runOrder;
        return geomeanChart(inOrder);
    }
    ChartSpec spec{.unit = meanSubject(view).isEmpty() ? "Overall performance"
                                                       : "Overall, in " + meanSubject(view),
                   .unitNote = "against " + baselineWords(view)};
    BarPlot plot = view.isGrouped() ? BarPlot{.axisUnit = AxisUnit::Change} : BarPlot{.reference = 1};
    plot.hasAxis = false;
    const GapWords words = GapWords::ofEveryRun(view);
    for (const RunIndex run : view.runs.indexes()) {
        if (!view.runs[run].isBaseline || !view.isGrouped()) {
            const Bar& bar = plot.bars.emplace_back(rankingBar(view, run, words));
            addToFooter(spec, bar.whisker ? "Whiskers: 95% interval." : "");
            addToFooter(spec, !bar.isPale ? QString()
                              : view.geomean->ratios[run]->interval
                                  ? "Pale: the difference could be noise."
                                  : "Pale: under " + exactNumber(view.options.marginPercent) + "%.");
        }
    }
    if (plot.bars.isEmpty()) {
        return messageChart("No shown run has a baseline to be compared with.");
    }
    const auto lacksInterval = [&](RunIndex run) { return !view.geomean->ratios[run]->interval; };
    if (std::ranges::all_of(view.comparedRuns(), lacksInterval)) {
        addToFooter(spec, view.tables->facts->hasSpread
                              ? "Too little error data for an interval, so any difference could be noise."
                              : noSpreadSentence);
        // In other charts a solid bar means a clear difference, so say that these bars were not tested.
        spec.unitNote += " · as measured, not tested for noise";
    } else if (std::ranges::any_of(view.comparedRuns(), lacksInterval)) {
        addToFooter(spec, "A bar without one has too little error data.");
    }

    if (view.isGrouped()) {
        widenTinyChanges(plot);
    }
    const Bar first = plot.bars.first();
    if (view.isGrouped() && std::all_of(plot.bars.cbegin(), plot.bars.cend(),
                                        [&](const Bar& bar) { return bar.label == first.label; })) {
        spec.legend.append({first.label, first.ink});
        plot.labelHeading = plot.groupHeading;
        for (Bar& bar : plot.bars) {
            bar.label = std::exchange(bar.group, {});
        }
    } else {
        rankBars(plot.bars, false);
    }
    addToFooter(spec, weightSentence(view));
    addToFooter(spec, meanSentence(view, view.geomean->positions.size()));
    spec.footnotes += warningsForCharts(view);
    setBars(spec, plot);
    return spec;
}

ChartSpec namedMeanChart(const View& view, const QList<NamedGeomean>& means, const QString& title,
                         const QString& whyAbsent) {
    const auto named = std::ranges::find(means, title, &NamedGeomean::title);
    if (named == means.end()) {
        return messageChart(view.geomean ? whyAbsent : whyNoGeomean(view));
    }
    ChartSpec spec = meanChart(view, named->geomean);
    addToFooter(spec, disclosureSentence(view, named->geomean.positions.size()));
    spec.footnotes += QStringList{"Tests: " + listed(named->tests, 40) + u'.'} + warningsForCharts(view);
    return spec;
}

ChartSpec suiteGeomeanChart(const View& view, const ChartRef& chart) {
    return namedMeanChart(view, suiteGeomeans(view), chart.name,
                          "Too few of the shown tests belong to a known suite.");
}

ChartSpec setChart(const View& view, const ChartRef& chart) {
    return namedMeanChart(view, setGeomeans(view), chart.name,
                          "No shown result of this set has a figure from every run.");
}

ChartSpec harmonicMeanChart(const View& view, const QString& unit) {
    const QList<HarmonicMean> means = harmonicMeans(view);
    const auto mean = std::ranges::find(means, unit, &HarmonicMean::unit);
    if (mean == means.end()) {
        return messageChart("A harmonic mean needs two or more results with the same unit of rate, such as "
                            "MB/s, that every shown run has.");
    }
    ChartSpec spec{.unit = displayUnit(unit), .unitNote = directionWords(Direction::Higher)};
    BarPlot plot;
    for (const RunIndex run : view.runs.indexes()) {
        Bar bar = runBar(view, -1, run);
        bar.value = mean->values[run];
        bar.valueText = displayNumber(*bar.value);
        if (view.runs[run].isCompared()) {
            bar.change = *bar.value / mean->values[view.runs[run].baseline] - 1;
            bar.changeText = displayChange(*bar.change);
            keepWantedLabels(bar, view);
            addToFooter(spec, bar.changeText.isEmpty() ? QString()
                                                       : "Change against " + baselineWords(view) + u'.');
        }
        plot.bars.append(bar);
    }
    evenOutDecimals(plot.bars);
    evenOutChanges(plot.bars);
    addToFooter(spec, disclosureSentence(view, mean->results));
    spec.footnotes.append(
        "A harmonic mean suits only equal amounts of work; otherwise the slowest result decides it.");
    if (chartsPutBestFirst(view)) {
        rankBars(plot.bars, view.options.reverseRuns);
    }
    applyAxisOptions(spec, plot, view.options);
    setBars(spec, plot);
    return spec;
}

template <typename Items, typename Name>
QStringList namesOfAll(const Items& items, Name name) {
    QStringList names = listOf(items, name);
    names.removeDuplicates();
    return names;
}

} // namespace

const ChartKind chart_kind::ranking = {
    .key = "ranking",
    .place = ChartKind::Place::Overview,
    .list = [](const View& view) { return oneChartIf(view.runs.size() > 2 && !view.isGrouped()); },
    .heading =
        [](const View& view, const ChartRef&) {
            return ChartHeading{"Overall ranking",
                                view.options.summary == MeanForm::Ratio ? "" : "Geometric mean"};
        },
    .build = [](const View& view, const ChartRef&) { return overallChangeChart(view); },
};

const ChartKind chart_kind::groupEffect = {
    .key = "groups",
    .place = ChartKind::Place::Overview,
    .list = [](const View& view) { return oneChartIf(view.runs.size() > 2 && view.isGrouped()); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Effect within each group"}; },
    .build = [](const View& view, const ChartRef&) { return overallChangeChart(view); },
};

const ChartKind chart_kind::geomean = {
    .key = "geometric-mean",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return oneChartIf(view.options.geomean); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Geometric mean"}; },
    .build = [](const View& view, const ChartRef&) { return geomeanChart(view); },
};

const ChartKind chart_kind::groupRanking = {
    .key = "ranking",
    .place = ChartKind::Place::AboveResults,
    .list =
        [](const View& view) {
            const bool hasRankings = view.geomean && view.isGrouped() &&
                                     view.groups.size() <= mostGroupsRanked &&
                                     view.runs.size() > 2 * view.groups.size();
            return hasRankings ? chartsNamed(view.groups) : QList<ChartRef>();
        },
    .heading =
        [](const View& view, const ChartRef& chart) {
            return ChartHeading{"Ranking: " + factorValueWords(view, view.options.groupBy, chart.name),
                                "Geometric mean"};
        },
    .build = [](const View& view, const ChartRef& chart) { return geomeanChart(view, chart.name); },
    .possibleNames = [](const View& view) { return namesOfAll(view.allRuns, &ViewRun::group); },
};

const ChartKind chart_kind::suiteGeomean = {
    .key = "suite",
    .place = ChartKind::Place::AboveResults,
    .list =
        [](const View& view) {
            return view.options.suiteGeomeans
                       ? chartsNamed(namesOfAll(suiteGeomeans(view), &NamedGeomean::title))
                       : QList<ChartRef>();
        },
    .heading =
        [](const View&, const ChartRef& chart) {
            return ChartHeading{"Geometric mean per suite", chart.name};
        },
    .build = suiteGeomeanChart,
    .possibleNames = [](const View& view) { return namesOfAll(view.suites, &SuiteCount::title); },
};

const ChartKind chart_kind::harmonicMean = {
    .key = "harmonic-mean",
    .place = ChartKind::Place::AboveResults,
    .list =
        [](const View& view) {
            return view.options.harmonicMeans
                       ? chartsNamed(namesOfAll(harmonicMeans(view), &HarmonicMean::unit))
                       : QList<ChartRef>();
        },
    .heading =
        [](const View&, const ChartRef& chart) {
            return ChartHeading{"Harmonic mean",
                                chart.name.isEmpty() ? QString() : "Results in " + chart.name};
        },
    .build = [](const View& view, const ChartRef& chart) { return harmonicMeanChart(view, chart.name); },
    .possibleNames =
        [](const View& view) {
            return namesOfAll(view.set->results, [](const Result& result) { return result.metric.unit; });
        },
};

const ChartKind chart_kind::set = {
    .key = "set",
    .place = ChartKind::Place::AboveResults,
    .list =
        [](const View& view) {
            QList<NamedSet> sets = namedSets(view.options);
            sets.removeIf([&](const NamedSet& one) { return membersAmong(view, one, view.rows).isEmpty(); });
            return sets.isEmpty() ? QList<ChartRef>() : chartsNamed(namesOfAll(sets, &NamedSet::name));
        },
    .heading =
        [](const View&, const ChartRef& chart) {
            return ChartHeading{chart.name, "Geometric mean"};
        },
    .build = setChart,
    .possibleNames = [](const View& view) { return namesOfAll(namedSets(view.options), &NamedSet::name); },
};

} // namespace benchloupe
