#include "charts/kinds/series_chart.h"

#include "charts/kinds/footnotes.h"
#include "charts/kinds/run_bars.h"
#include "models/results/frames.h"
#include "models/statistics/samples.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {
namespace {

const QList<double>* readingsOf(const ShownResult& result, RunIndex run) {
    const Series* series = result.cells[run].measurement.series();
    return series != nullptr && !series->points.isEmpty() ? &series->points : nullptr;
}

/// The share of the time that was spent in frames over twice as long as the median.
double stutterShareOf(const QList<double>& times) {
    const double limit = 2 * median(times);
    double slow = 0;
    double all = 0;
    for (const double time : times) {
        slow += time > limit ? time : 0;
        all += time;
    }
    return slow / all;
}

void applyFrameAxis(ChartSpec& spec, LinePlot& plot, const View& view, RowIndex row) {
    plot.top = parseNumber(view.options.frameLimit);
    qsizetype cutOff = 0;
    for (Line& line : plot.lines) {
        const Series* frames = view.measurement(row, line.target.run).series();
        if (view.options.frameAxis == FrameAxis::Rate && frames != nullptr && !line.values.isEmpty()) {
            line.values = listOf(frames->points,
                                 [](double milliseconds) { return 1000 / std::max(milliseconds, 1e-3); });
            spec.unit = "FPS of each frame";
            spec.unitNote = "higher is better";
        }
        cutOff += plot.top
                      ? std::ranges::count_if(line.values, [&](double value) { return value > *plot.top; })
                      : 0;
    }
    if (cutOff > 0) {
        addToFooter(spec, counted(cutOff, "frame lies", "frames lie") + " above the axis.");
    }
}

/// Adapts a plot of frame times: x becomes seconds, and the legend gives FPS, lows and stutter instead of
/// minimum, mean and maximum.
void showAsFrames(ChartSpec& spec, LinePlot& plot, const View& view, RowIndex row) {
    plot.positionName = "Seconds";
    plot.figureHeadings = {"Average FPS", "1% low", "0.1% low", "Stutter"};
    plot.drawsEveryPoint = plot.lines.size() == 1;
    bool hasRepeats = false;
    for (Line& line : plot.lines) {
        const Series* frames = view.measurement(row, line.target.run).series();
        const std::optional<FrameFigures> figures =
            frames != nullptr ? frameFiguresOf(*frames, lowRuleOf(*view.set)) : std::nullopt;
        line.figures.clear();
        if (figures && !line.values.isEmpty()) {
            line.positions = frameEnds(*frames);
            line.figures = {displayNumber(figures->average.value, 1), displayNumber(figures->low.value, 1),
                            displayNumber(figures->lowest.value, 1),
                            displayPercent(stutterShareOf(frames->points))};
            hasRepeats = hasRepeats || !frames->more->starts.isEmpty();
        }
    }
    applyFrameAxis(spec, plot, view, row);
    addToFooter(spec, lowRuleText(lowRuleOf(*view.set)));
    addToFooter(spec, "Stutter: the share of time in frames over twice the median.");
    if (hasRepeats) {
        addToFooter(spec, "Repeated captures follow each other.");
    }
}

ChartSpec seriesAsLines(const View& view, RowIndex row, const ShownResult& result,
                        const QList<RunIndex>& runs) {
    ChartSpec spec = resultFrame(result);
    LinePlot plot{.positionName = "Reading", .figureHeadings = {"Minimum", "Mean", "Maximum"}};
    bool arePositive = true;
    for (const RunIndex run : runs) {
        const Bar bar = measuredBar(view, row, result, run);
        Line line{.label = view.runs[run].name,
                  .ink = lineInkOf(view, run),
                  .target = bar.target,
                  .isHighlighted = bar.isHighlighted};
        if (const QList<double>* readings = readingsOf(result, run)) {
            const SeriesSummary summary = seriesSummary(*readings);
            line.values = *readings;
            line.figures = {displayNumber(summary.minimum), displayNumber(summary.mean),
                            displayNumber(summary.maximum)};
            arePositive = arePositive && summary.minimum > 0;
        } else {
            line.absence = bar.absence;
        }
        plot.lines.append(line);
    }
    if (view.options.logAxis) {
        plot.isLogarithmic = arePositive;
        addToFooter(spec,
                    arePositive ? "Logarithmic axis." : "Linear axis, since a value is not above zero.");
    }
    if (isFrameTimes(view.result(row))) {
        showAsFrames(spec, plot, view, row);
    }
    QList<Bar> noBars;
    addResultNotes(spec, view, result, noBars);
    spec.plot = plot;
    return spec;
}

ChartSpec seriesAsBars(const View& view, RowIndex row, const ShownResult& result, const QList<RunIndex>& runs,
                       bool asBoxes) {
    ChartSpec spec = resultFrame(result);
    BarPlot plot{.isDistribution = asBoxes};
    for (const RunIndex run : runs) {
        Bar bar = measuredBar(view, row, result, run);
        bar.whisker.reset();
        if (const QList<double>* readings = readingsOf(result, run)) {
            const SeriesSummary summary = seriesSummary(*readings);
            bar.absence = {};
            bar.value = summary.mean;
            bar.count = int(readings->size());
            bar.valueText = displayNumber(summary.mean);
            if (hasLabel(view.options, BarLabel::Spread)) {
                bar.detail =
                    "min " + displayNumber(summary.minimum) + ", max " + displayNumber(summary.maximum);
            }
            if (asBoxes) {
                bar.box = boxStatistics(*readings);
            } else {
                bar.whisker = Interval{summary.minimum, summary.maximum};
            }
        } else if (const Measured* summary = result.cells[run].measurement.measured();
                   summary != nullptr && summary->more->minimum && summary->more->maximum) {
            bar.whisker = Interval{*summary->more->minimum, *summary->more->maximum};
        }
        plot.bars.append(bar);
    }
    addToFooter(
        spec,
        asBoxes
            ? "Figure: the mean of the readings. Box: their middle half and median. Whiskers: their range."
            : "Bar: the mean of the readings. Whiskers: their minimum to maximum.");
    evenOutDecimals(plot.bars);
    applyAxisOptions(spec, plot, view.options);
    addResultNotes(spec, view, result, plot.bars);
    setBars(spec, plot);
    return spec;
}

} // namespace

ChartSpec seriesChart(const View& view, RowIndex row, const ShownResult& result) {
    QList<RunIndex> runs = attemptingRuns(view, result);
    if (const RunIndex only = view.runNamed(view.options.capture);
        runs.contains(only) && isFrameTimes(view.result(row))) {
        runs = {only};
    }
    // Some file formats keep only a series' mean. That cannot be drawn as a line, so all runs become bars.
    const bool hasMeans = std::any_of(runs.begin(), runs.end(),
                                      [&](RunIndex run) { return result.cells[run].measurement.measured(); });
    if (view.options.scalar || hasMeans) {
        return seriesAsBars(view, row, result, runs, false);
    }
    return runs.size() > mostSeriesLines && !view.options.lineGraphs
               ? seriesAsBars(view, row, result, runs, true)
               : seriesAsLines(view, row, result, runs);
}

} // namespace benchloupe
