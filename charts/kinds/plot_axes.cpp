#include "charts/kinds/plot_axes.h"

#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/currency.h"
#include "models/statistics/samples.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/amount.h"
#include "models/units/unit_meaning.h"
#include "models/wording/plot_words.h"

#include <cmath>

namespace benchloupe {
namespace {

UnitScale readableScaleOf(const PlotMetric& metric, const QList<double>& values) {
    return Unit::of(metric.metric.unit).readableScale(values.isEmpty() ? 1 : median(values));
}

/// An axis for the values. It is logarithmic if the largest exceeds `logarithmicFrom` times the smallest. A
/// linear one starts at zero if the smallest is under a fifth of the largest.
ScatterAxis axisFor(const QList<double>& values, double logarithmicFrom) {
    Extent extent;
    std::ranges::for_each(values, [&](double value) { extent.add(value); });
    const auto [low, high] = extent.interval();
    if (low > 1 / largestOnAxis && high > low * logarithmicFrom) {
        const double room = std::pow(high / low, 0.07);
        return {Interval{low / room, high * room}, true};
    }
    const double room =
        high - low > std::abs(high) * 1e-9 ? (high - low) * 0.07 : std::max(std::abs(high) * 0.07, 1e-9);
    return {Interval{low >= 0 && low < high / 5 ? 0 : low - room, high + room}};
}

void addLegend(ChartSpec& spec, const PlotPanel& panel) {
    int last = -1;
    for (const PlotPoint& point : panel.points) {
        if (std::exchange(last, point.series) != point.series) {
            spec.legend.append({settingWords(panel.plot.series, point.series), panel.inkOf(point)});
        }
    }
}

QString axisRemark(const ScatterAxis& axis) {
    return axis.isLogarithmic ? "logarithmic" : axis.range && axis.range->low > 0 ? "not from zero" : "";
}

/// The line of perfect scaling, such as 8× at 8 threads. It exists only for a speed-up or efficiency plotted
/// against the factor that it is relative to.
std::optional<ScatterCurve> idealCurve(const PlotPanel& panel) {
    const ViewOptions& options = panel.view.options;
    const std::optional<double> start = optionAmount(valueOfPair(options.relativeTo));
    const bool isOfSpeed = panel.plot.y.metric.unit.contains("speed") || options.asEfficiency;
    if (panel.plot.shape != PlotShape::Curves || !isOfSpeed || !(start > 0.0) ||
        panel.plot.column.name.compare(keyOfPair(options.relativeTo), Qt::CaseInsensitive) != 0 ||
        // If no point shows a speed-up, the factor is probably an amount of work (a size, a level), which has
        // no ideal.
        std::ranges::none_of(panel.plot.points, [&](const PlotPoint& point) {
            return point.x > start && (options.asEfficiency || point.value > 1);
        })) {
        return std::nullopt;
    }
    ScatterCurve curve;
    for (const int value :
         valuesAmong(panel.plot.column, {panel.plot.points.begin(), panel.plot.points.end()})) {
        curve.across.append(optionAmount(panel.plot.column.values[value]).value_or(0));
        curve.upright.append(options.asEfficiency ? 100 : curve.across.last() / *start);
    }
    return curve;
}

void addCurves(ScatterPlot& scatter, const PlotPanel& panel) {
    int last = -2;
    for (const PlotPoint& point : panel.points) {
        if (std::exchange(last, point.series) != point.series) {
            scatter.curves.append({.ink = panel.inkOf(point)});
        }
        scatter.curves.last().across.append(point.x.value_or(0));
        scatter.curves.last().upright.append(point.value * panel.scale.factor);
    }
    constexpr qsizetype mostOwnTicks = 16;
    const Factor& factor = panel.plot.column;
    const QList<int> values = valuesAmong(factor, {panel.plot.points.begin(), panel.plot.points.end()});
    for (const int value : values.size() <= mostOwnTicks ? values : QList<int>()) {
        scatter.across.ticks.append({optionAmount(factor.values[value]).value_or(0), factor.values[value]});
    }
    scatter.labelsPoints = false;
}

QString frontierSentence(const PlotPanel& panel) {
    QList<PlotCell> frontier;
    std::ranges::copy_if(panel.points, std::back_inserter(frontier), &PlotPoint::isOnFrontier);
    QStringList varying;
    QStringList warnings;
    for (const LeftOver& one : panel.plot.leftOvers) {
        if (one.choice != PlotRequest::each) {
            continue;
        }
        varying.append(one.factor.label());
        // Warns if all points on the frontier (unbeaten on both axes) share one value of a factor. The
        // smallest input, say, wins in both time and size, which says nothing about the tools.
        if (const QList<int> values = valuesAmong(one.factor, frontier);
            values.size() == 1 && frontier.size() > 1) {
            warnings.append(settingWords(one.factor, values.first()));
        }
    }
    return joinedWords(
        {varying.isEmpty() ? QString() : "There is a point for each " + listed(varying) + '.',
         frontier.isEmpty() ? "" : "The line joins the points that nothing beats in both, as measured.",
         warnings.isEmpty()
             ? QString()
             : "All of those have " + listed(warnings) + ", so the other points may be of harder work."},
        " ");
}

QList<double> sortedSamplesOf(const PlotPanel& panel, const PlotPoint& point) {
    const Measured& measured = *panel.view.measurement(point.row, point.run).measured();
    QList<double> samples;
    std::ranges::for_each(measured.more->repeats, [&](const Repeat& repeat) { samples += repeat.samples; });
    samples = samples.isEmpty() ? measured.samples : samples;
    const double factor = Unit::of(panel.view.result(point.row).metric.unit)
                              .converted(panel.scale.factor, Unit::of(panel.plot.y.metric.unit));
    std::ranges::for_each(samples, [factor](double& sample) { sample *= factor; });
    std::ranges::sort(samples);
    return samples;
}

/// The cumulative distribution as a staircase. Steps too small to see (under 0.2% of both axes) are merged.
ScatterCurve cumulativeCurve(const QList<double>& sorted, const ScatterAxis& axis) {
    constexpr double leastShare = 0.002;
    const double span = axis.isLogarithmic ? std::log(axis.range->high / axis.range->low)
                                           : axis.range->high - axis.range->low;
    ScatterCurve curve{{sorted.first()}, {0}};
    for (qsizetype at = 0; at < sorted.size(); ++at) {
        const double share = 100 * double(at + 1) / double(sorted.size());
        const double gap = axis.isLogarithmic ? std::log(sorted[at] / curve.across.last())
                                              : sorted[at] - curve.across.last();
        if (share - curve.upright.last() > 100 * leastShare || gap > span * leastShare ||
            at + 1 == sorted.size()) {
            curve.across << sorted[at] << sorted[at];
            curve.upright << 100 * double(at) / double(sorted.size()) << share;
        }
    }
    return curve;
}

ScatterCurve histogramCurve(const QList<double>& sorted, const ScatterAxis& axis, int bins) {
    const auto [low, high] = *axis.range;
    ScatterCurve curve{{low}, {0}};
    for (int bin = 1; bin <= bins; ++bin) {
        const double start = curve.across.last();
        const double end = axis.isLogarithmic ? low * std::pow(high / low, double(bin) / bins)
                                              : low + (high - low) * bin / bins;
        const double share =
            100 * double(std::ranges::lower_bound(sorted, end) - std::ranges::lower_bound(sorted, start)) /
            double(sorted.size());
        curve.across << start << end;
        curve.upright << share << share;
    }
    return curve;
}

} // namespace

PlotPanel::PlotPanel(const View& shown, const PlotData& whole, const QString& name)
    : view(shown), plot(whole), points(whole.points),
      scale(readableScaleOf(whole.y, listOf(whole.points, &PlotPoint::value))) {
    points.removeIf([&](const PlotPoint& point) { return plot.panels.values.value(point.panel) != name; });
}

Ink PlotPanel::inkOf(const PlotPoint& point) const {
    const Factor& factor = point.series < 0 ? plot.column : plot.series;
    const ViewRun& run = view.runs[point.run];
    // Colour is all that tells curves apart, so runs that share a colour get distinct ones. Bars and crowded
    // scatter plots keep the shared colour.
    const int slot = run.ownSlot >= 0 && plot.shape != PlotShape::Bars &&
                             !(plot.shape == PlotShape::Scatter && view.runs.size() > 8)
                         ? run.ownSlot
                         : run.colourSlot;
    return !factor.values.isEmpty() && factor.kind == Factor::Kind::Run
               ? Ink{slot, slot == run.colourSlot ? run.colour : QString()}
               : Ink{std::max(point.series, 0)};
}

std::optional<Interval> PlotPanel::whiskerOf(const PlotPoint& point) const {
    return point.whisker && hasLabel(view.options, BarLabel::Whiskers) && plot.shape <= PlotShape::Curves
               ? std::optional(
                     Interval{point.whisker->low * scale.factor, point.whisker->high * scale.factor})
               : std::nullopt;
}

QString PlotPanel::axisName(const PlotMetric& metric, const UnitScale& scale) {
    const QString unit = displayUnit(scale.unit);
    return unit.isEmpty() || metric.name.contains(unit + ')') || metric.name == unit ? metric.name
           : unit.startsWith(u'×') || unit.startsWith("% eff") ? unit + ", by " + metric.name
                                                               : metric.name + " in " + unit;
}

void drawPoints(ChartSpec& spec, const PlotPanel& panel) {
    const PlotData& plot = panel.plot;
    const bool isScatter = plot.shape == PlotShape::Scatter;
    QList<double> across = listOf(plot.points, [](const PlotPoint& point) { return point.x.value_or(0); });
    const UnitScale acrossScale = readableScaleOf(plot.x, across);
    std::ranges::for_each(across, [&](double& value) { value *= acrossScale.factor; });
    const std::optional<ScatterCurve> ideal = idealCurve(panel);
    QList<double> upright = ideal.value_or(ScatterCurve()).upright;
    for (const PlotPoint& point : plot.points) {
        upright.append(point.value * panel.scale.factor);
        if (const std::optional<Interval> whisker = panel.whiskerOf(point)) {
            upright << whisker->high << (whisker->low > 0 ? whisker->low : whisker->high);
        }
    }
    const bool wantsLogarithms = panel.view.options.logAxis;
    ScatterPlot scatter{.across = axisFor(across, wantsLogarithms ? 1 : 30),
                        .upright = axisFor(upright, wantsLogarithms ? 1 : 30)};
    if (ideal && !panel.view.options.asEfficiency) {
        // The ideal line is straight only if both axes are linear or both logarithmic.
        scatter.upright = axisFor(upright, scatter.across.isLogarithmic ? 1 : HUGE_VAL);
    }
    for (const PlotPoint& point : panel.points) {
        const double x = point.x.value_or(0) * acrossScale.factor;
        const double y = point.value * panel.scale.factor;
        scatter.points.append({pointName(plot, point),
                               panel.inkOf(point),
                               {point.row, point.run},
                               panel.isHighlighted(point),
                               point.isOnFrontier,
                               x,
                               y,
                               isScatter ? joinedWords({displayNumber(x), displayUnit(acrossScale.unit)}, " ")
                                         : settingWords(plot.column, point.column),
                               joinedWords({displayNumber(y), displayUnit(panel.scale.unit)}, " "),
                               panel.whiskerOf(point)});
    }
    std::ranges::stable_sort(scatter.points, {}, &ScatterPoint::across);
    if (!isScatter) {
        addCurves(scatter, panel);
    }
    // A scatter plot needs no legend if its points are labelled with just their series' names.
    const bool hasColours = panel.inkOf(panel.points.first()).slot != panel.inkOf(panel.points.last()).slot;
    if (!isScatter || (hasColours && std::ranges::any_of(panel.points, [](const PlotPoint& point) {
                           return !point.label.isEmpty();
                       }))) {
        addLegend(spec, panel);
    }
    if (ideal) {
        scatter.curves.prepend(*ideal);
        spec.legend.append({"ideal"});
    }
    const QString name = !isScatter              ? plot.column.label()
                         : plot.x.rows.isEmpty() ? "price in " + Currency(panel.view).plural()
                                                 : PlotPanel::axisName(plot.x, acrossScale);
    scatter.acrossName = joinedWords(
        {name, directionWords(plot.x.metric.direction), scatter.across.isLogarithmic ? "logarithmic" : ""});
    spec.unitNote = joinedWords({spec.unitNote, axisRemark(scatter.upright)});
    addToFooter(spec, frontierSentence(panel));
    spec.plot = scatter;
}

void drawDistributions(ChartSpec& spec, const PlotPanel& panel) {
    const bool isCumulative = panel.plot.shape == PlotShape::Cumulative;
    QList<double> ends;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    QHash<std::pair<int, int>, QList<double>> samplesAt;
    for (const PlotPoint& point : panel.plot.points) {
        if (const QList<double> samples = sortedSamplesOf(panel, point); samples.size() > 1) {
            ends << samples.first() << samples.last();
            fewest = std::min(fewest, samples.size());
            samplesAt.insert({point.row, point.run}, samples);
        }
    }
    if (ends.isEmpty()) {
        spec = messageChart("These measurements have no samples.");
        return;
    }
    ScatterPlot scatter{.across = axisFor(ends, panel.view.options.logAxis ? 1 : 10), .labelsPoints = false};
    scatter.acrossName =
        joinedWords({spec.unit, spec.unitNote, scatter.across.isLogarithmic ? "logarithmic" : ""});
    double top = 1;
    for (const PlotPoint& point : panel.points) {
        const QList<double> samples = samplesAt.value({point.row, point.run});
        if (samples.isEmpty()) {
            addToFooter(spec, pointName(panel.plot, point) + " has no samples.");
            continue;
        }
        ScatterCurve& curve = scatter.curves.emplace_back(
            isCumulative
                ? cumulativeCurve(samples, scatter.across)
                : histogramCurve(samples, scatter.across, std::clamp(int(2 * std::sqrt(fewest)), 8, 80)));
        curve.ink = panel.inkOf(point);
        top = std::max(top, std::ranges::max(curve.upright));
        for (const int percent : !isCumulative          ? QList<int>()
                                 : samples.size() < 100 ? QList{50}
                                                        : QList{50, 90, 99}) {
            QList<double> reordered = samples;
            const double value = selectQuantile(reordered, percent / 100.0);
            scatter.points.append(
                {.label = joinedWords({pointName(panel.plot, point), 'p' + QString::number(percent)}, ", "),
                 .ink = curve.ink,
                 .target = {point.row, point.run},
                 .across = value,
                 .upright = double(percent),
                 .acrossText = displayNumber(value) + ' ' + displayUnit(panel.scale.unit),
                 .uprightText = QString::number(percent) + '%'});
        }
    }
    std::ranges::stable_sort(scatter.points, {}, &ScatterPoint::across);
    scatter.upright.range = {0, top * 1.04};
    addLegend(spec, panel);
    addToFooter(spec, !isCumulative  ? ""
                      : fewest < 100 ? "Dots: the median."
                                     : "Dots: the median, and the 90th and 99th percentiles.");
    spec.unit = isCumulative ? "Percent of the samples up to that value" : "Percent of the samples";
    spec.unitNote.clear();
    spec.marksAreMeasurements = true;
    spec.plot = scatter;
}

} // namespace benchloupe
