#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// A ratio as the winner's lead, negative if the baseline wins. It is symmetric: 2 gives +1, and 0.5 gives
/// -1.
double signedLead(double ratio) {
    constexpr double farthest = 1e100;
    return std::clamp(ratio >= 1 ? ratio - 1 : 1 - 1 / ratio, -farthest, farthest);
}

/// The range of the axis: all the bars, plus limited room for whiskers. Two noisy samples can give an
/// interval of thousands of percent, which would otherwise flatten every bar.
Interval leadSpan(const QList<DeltaBar>& bars) {
    Interval leads;
    Interval whiskers;
    for (const DeltaBar& bar : bars) {
        const Interval ends = bar.whisker.value_or(Interval{bar.lead, bar.lead});
        leads = {std::min(leads.low, bar.lead), std::max(leads.high, bar.lead)};
        whiskers = {std::min({whiskers.low, ends.low, bar.lead}),
                    std::max({whiskers.high, ends.high, bar.lead})};
    }
    const double room = std::max((leads.high - leads.low) / 2, 0.1);
    return {std::max(whiskers.low, leads.low - room), std::min(whiskers.high, leads.high + room)};
}

bool onlyLooksClear(const DeltaBar& bar) {
    return bar.verdict == Verdict::Unclear && bar.whisker && !bar.whisker->contains(0);
}

/// Explains in the footer what solid and pale bars mean.
void explainShades(ChartSpec& spec, const View& view, const QList<DeltaBar>& bars) {
    VerdictCounts counts;
    for (const DeltaBar& bar : bars) {
        ++counts[bar.verdict];
    }
    addToFooter(spec, counts[Verdict::Better] + counts[Verdict::Worse] > 0 ? "Solid: a clear difference."
                                                                           : QString());
    QStringList reasons{
        counts[Verdict::Unclear] > 0 ? "could be noise" : "",
        counts[Verdict::Same] > 0 ? "the same within " + exactNumber(view.options.marginPercent) + '%' : "",
        counts[Verdict::Untested] > 0 ? "no error data" : ""};
    reasons.removeAll(QString());
    addToFooter(spec, reasons.isEmpty() ? QString() : "Pale: " + reasons.join(", or ") + u'.');
    addToFooter(spec, std::ranges::any_of(bars, onlyLooksClear)
                          ? "Among many results, some whiskers clear zero by luck."
                          : "");
    addToFooter(spec, footingSentence(view));
}

DeltaBar meanBar(const View& view, const QString& title, const Geomean& geomean) {
    const Ratio& ratio = *geomean.ratios[view.comparedRun];
    DeltaBar bar{.title = title,
                 .unit = "mean of " + displayNumber(double(geomean.positions.size())),
                 .lead = signedLead(ratio.ratio),
                 .isMean = true};
    if (ratio.interval) {
        bar.whisker = Interval{signedLead(ratio.interval->low), signedLead(ratio.interval->high)};
        const bool isLevel =
            std::max(-bar.whisker->low, bar.whisker->high) <= view.options.marginPercent / 100;
        bar.verdict = isLevel                       ? Verdict::Same
                      : ratio.interval->contains(1) ? Verdict::Unclear
                      : ratio.ratio > 1             ? Verdict::Better
                                                    : Verdict::Worse;
    }
    return bar;
}

/// Bars for the overall mean and for the eight suites with the largest leads. A suite with only one of the
/// results, or with all of them, is skipped. If no suite is left, tests are used in the same way.
QList<DeltaBar> meanBars(const View& view) {
    if (!view.options.geomean || !view.geomean) {
        return {};
    }
    QList<NamedGeomean> parts = view.suites.size() > 1 ? suiteGeomeans(view) : QList<NamedGeomean>();
    const auto saysNothingNew = [&](const NamedGeomean& part) {
        return part.geomean.positions.size() < 2 ||
               part.geomean.positions.size() == view.geomean->positions.size();
    };
    if (parts.removeIf(saysNothingNew); parts.isEmpty()) {
        parts = testGeomeans(view, view.comparedRun);
        parts.removeIf(saysNothingNew);
    }
    QList<DeltaBar> bars =
        listOf(parts, [&](const NamedGeomean& part) { return meanBar(view, part.title, part.geomean); });
    std::ranges::stable_sort(bars, std::greater(), [](const DeltaBar& bar) { return std::abs(bar.lead); });
    constexpr qsizetype mostParts = 8;
    return QList{meanBar(view, "Geometric mean", *view.geomean)} + bars.mid(0, mostParts);
}

/// The bar of one result. Unless `isWanted`, its texts are skipped to save time; it still counts for the axis
/// and the footer.
DeltaBar leadBar(const View& view, const Leads::Lead& lead, bool isWanted) {
    const auto& [row, comparison] = lead;
    DeltaBar bar{.target = {row, view.comparedRun},
                 .lead = signedLead(comparison.ratio),
                 .verdict = comparison.verdict};
    if (comparison.interval) {
        bar.whisker = Interval{signedLead(comparison.interval->low), signedLead(comparison.interval->high)};
    }
    if (isWanted) {
        const Result& result = view.result(row);
        bar.title = result.title;
        bar.options = view.shortOptions(row);
        bar.unit = Unit::of(result.metric.unit).brief;
    }
    return bar;
}

void explainNotation(ChartSpec& spec, const DeltaPlot& plot) {
    // A run that is 25% ahead here leaves the other 20% behind in other charts. The footer explains this if
    // the baseline leads by over 10% in any bar.
    constexpr double tellingLoss = -0.1;
    if (plot.ratiosTo) {
        addToFooter(spec, plot.ratiosTo == NormalizeTo::Baseline ? "Ratios to " + plot.baseline.label + '.'
                          : plot.ratiosTo == NormalizeTo::Best   ? "Ratios to the better of the two."
                                                                 : "Ratios to the worse of the two.");
    } else if (std::ranges::min(plot.bars, {}, &DeltaBar::lead).lead < tellingLoss) {
        addToFooter(spec, "When one run is 25% ahead, the other is 20% behind.");
    }
}

/// Repeats the headline's overall figure, so that a reader can match the chart to the headline.
QString overallWords(const View& view) {
    if (!view.geomean || view.geomean->positions.size() < 2) {
        return {};
    }
    const Ratio& ratio = *view.geomean->ratios[view.comparedRun];
    const GapWords words(view);
    return "overall, " + variantWords(view, view.comparedRun) +
           words.verb(ratio.interval && !ratio.interval->contains(1)) + words.alone(ratio.ratio) +
           (ratio.interval && ratio.interval->contains(1) ? ", which could be noise" : "");
}

ChartSpec deltaChart(const View& view, int rowsWanted) {
    const RunIndex run = view.comparedRun;
    if (run < 0) {
        return messageChart("No shown run has a baseline to be compared with.");
    }
    const Leads leads = leadsOf(view, run);
    const QString least = displayNumber(view.options.minimumLeadPercent) + u'%';
    const QString disclosed = disclosureSentence(view, leads.drawn.size() + leads.tooSmall);
    const QList<DeltaBar> means = meanBars(view);
    if (leads.drawn.isEmpty() && means.isEmpty()) {
        if (leads.tooSmall == 0 && !undirectedResults(view).isEmpty()) {
            return messageChart("It is not known whether higher or lower is better, so neither run leads.");
        }
        ChartSpec spec =
            messageChart(leads.tooSmall > 0 ? "No result that can be drawn differs by " + least + " or more."
                                            : "The two runs share no result that can be compared.");
        addToFooter(spec, disclosed);
        return spec;
    }
    const ViewRun& compared = view.runs[run];
    const ViewRun& baseline = view.runs[compared.baseline];
    DeltaPlot plot{.baseline = {variantWords(view, compared.baseline), inkOf(baseline)},
                   .compared = {variantWords(view, run), inkOf(compared)},
                   .bars = means};
    plot.ratiosTo = view.options.normalize ? std::optional(view.options.normalizeTo) : std::nullopt;

    plot.bars.reserve(means.size() + leads.drawn.size());
    for (const Leads::Lead& lead : leads.drawn) {
        plot.bars.append(leadBar(view, lead, plot.bars.size() < rowsWanted));
    }
    if (!hasLabel(view.options, BarLabel::Whiskers)) {
        for (DeltaBar& bar : plot.bars) {
            bar.whisker.reset();
        }
    }
    plot.span = leadSpan(plot.bars);
    plot.isLogarithmic = view.options.logAxis;
    // If any lead exceeds 100%, all bars are labelled as multiples ("2.5×"), so that notations are not mixed.
    const bool isInMultiples = !plot.ratiosTo && std::ranges::any_of(plot.bars, [](const DeltaBar& bar) {
        return std::abs(bar.lead) > 1;
    });
    plot.ratiosTo = isInMultiples ? NormalizeTo::Worst : plot.ratiosTo;
    ChartSpec spec{.unit = plot.ratiosTo.value_or(NormalizeTo::Worst) == NormalizeTo::Worst
                               ? "How far the winner of each result is ahead"
                               : "Ratios of performance, drawn on the side of each result's winner",
                   .unitNote = overallWords(view)};
    plot.hasSpread =
        std::ranges::any_of(plot.bars, [](const DeltaBar& bar) { return bar.verdict != Verdict::Untested; });
    if (plot.hasSpread) {
        explainShades(spec, view, plot.bars);
        // The warning also goes at the top: a long chart's footer is off screen, and a reader might count a
        // pale bar as a win.
        spec.unitNote = joinedWords(
            {spec.unitNote,
             std::ranges::any_of(plot.bars, onlyLooksClear)
                 ? "among this many results, a pale bar could be luck even if its whisker misses 0"
                 : ""});
    } else {
        addToFooter(spec, noSpreadSentence);
    }
    const auto hasWhisker = [](const DeltaBar& bar) { return bar.whisker.has_value(); };
    const auto runsOff = [&](const DeltaBar& bar) {
        return bar.whisker &&
               !(plot.span.contains(bar.whisker->low) && plot.span.contains(bar.whisker->high));
    };
    addToFooter(spec, std::ranges::any_of(plot.bars, hasWhisker) ? "Whiskers: 95% interval." : "");
    addToFooter(spec, std::ranges::any_of(plot.bars, runsOff) ? "One with an arrow runs off the axis." : "");
    explainNotation(spec, plot);
    addToFooter(spec, plot.isLogarithmic ? "Logarithmic axis." : "");
    addToFooter(spec, disclosed);
    if (leads.tooSmall > 0) {
        addToFooter(spec, counted(leads.tooSmall, "difference") + " under " + least + " not drawn.");
    }
    spec.footnotes += warningsForCharts(view);
    spec.plot = plot;
    spec.marksAreMeasurements = true;
    return spec;
}

ChartHeading headingOfLeads(const View& view, const ChartRef& /*chart*/) {
    if (view.comparedRun < 0) {
        return {"Leads"};
    }
    const ViewRun& run = view.runs[view.comparedRun];
    return {(run.group.isEmpty() ? QString() : run.group + ": ") + run.variant + " against " +
            view.runs[run.baseline].variant};
}

} // namespace

const ChartKind chart_kind::leads = {
    .key = "leads",
    .place = ChartKind::Place::Overview,
    .list =
        [](const View& view) {
            return chartsNamed({view.comparedRun < 0 ? QString() : view.runs[view.comparedRun].name});
        },
    .heading = headingOfLeads,
    .build = [](const View& view, const ChartRef& chart) { return deltaChart(view, chart.rowsWanted); },
    .possibleNames = [](const View& view) { return view.set->runNames(); },
};

} // namespace benchloupe
