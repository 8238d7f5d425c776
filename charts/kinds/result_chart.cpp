#include "charts/kinds/footnotes.h"
#include "charts/kinds/kinds.h"
#include "charts/kinds/run_bars.h"
#include "models/text/number_text.h"

#include <algorithm>

namespace benchloupe {
namespace {

ChartSpec runsBarChart(const View& view, int row, const ShownResult& result, const QList<int>& runs) {
    ChartSpec spec = resultFrame(result);
    BarPlot plot;
    for (const int run : runs) {
        plot.bars.append(measuredBar(view, row, result, run));
    }
    const bool hasValues =
        std::any_of(plot.bars.cbegin(), plot.bars.cend(), [](const Bar& bar) { return bar.value; });
    const bool isCurve = view.options.lineGraphs && runs.size() > 1 && hasValues;
    for (Bar& bar : plot.bars) {
        bar.changeText = isCurve ? QString() : bar.changeText;
    }
    explainBars(spec, plot.bars, view, result.direction);
    if (hasValues) {
        applyAxisOptions(spec, plot, view.options);
    }
    addResultNotes(spec, view, result, plot.bars);
    if (isCurve) {
        setCurves(spec, plot);
    } else {
        plot.reference = result.isNormalized ? std::optional(1.0) : std::nullopt;
        setBars(spec, plot);
    }
    return spec;
}

/// Evenly chosen from the sorted samples, with both extremes.
QList<double> thinnedSamples(QList<double> samples, qsizetype most) {
    std::sort(samples.begin(), samples.end());
    QList<double> kept;
    // Points are spread across their box in this order, and sorted ones would draw a false trend.
    constexpr qsizetype stride = 37;
    for (qsizetype index = 0; index < most; ++index) {
        kept.append(samples[index * stride % most * (samples.size() - 1) / (most - 1)]);
    }
    return kept;
}

} // namespace

ChartSpec resultChart(const View& view, int row, const ShownResult& result) {
    const QList<int> runs = attemptingRuns(view, result);
    if (runs.isEmpty()) {
        ChartSpec spec = resultFrame(result);
        spec.plot = Message{"None of the shown runs has this result."};
        return spec;
    }
    if (result.kind == ResultKind::PassFail || result.kind == ResultKind::Other) {
        return textChart(view, row, result);
    }
    const bool hasSeries = std::any_of(runs.begin(), runs.end(),
                                       [&](int run) { return result.cells[run].measurement.series(); });
    return hasSeries ? seriesChart(view, row, result) : runsBarChart(view, row, result, runs);
}

ChartSpec confidenceChart(const View& view, int row) {
    constexpr qsizetype mostPoints = 200;
    ShownResult result = shownResult(view, row);
    for (Cell& cell : result.cells) {
        // The extremes that a program reports would be taken for those of the samples.
        if (auto* measured = std::get_if<Measured>(&cell.measurement.outcome)) {
            measured->reportedMinimum.reset();
            measured->reportedMaximum.reset();
        }
    }
    ChartSpec spec = resultFrame(result);
    BarPlot plot{.isDistribution = true};
    for (const int run : attemptingRuns(view, result)) {
        Bar bar = measuredBar(view, row, result, run);
        bar.whisker.reset();
        const Measured* measured = result.cells[run].measurement.measured();
        if (measured != nullptr && measured->samples.size() > 1) {
            bar.box = boxStatistics(measured->samples);
            bar.samples = measured->samples;
            addToFooter(spec,
                        "Points: the samples. Box: their middle half and median. Whiskers: their range.");
            if (bar.samples.size() > mostPoints) {
                bar.samples = thinnedSamples(bar.samples, mostPoints);
                addToFooter(spec, "At most " + displayNumber(mostPoints) + " points are drawn per run.");
            }
        } else if (measured != nullptr) {
            bar.whisker = whiskerOf(*measured, Whiskers::Confidence);
            addToFooter(spec, bar.whisker ? "Large point with whiskers: a value and its 95% interval, where "
                                            "the file has no samples."
                                          : "A lone point has no recorded spread.");
        }
        bar.changeText.clear();
        plot.bars.append(bar);
    }
    addToFooter(spec, "The axis need not start at zero.");
    applyAxisOptions(spec, plot, view.options);
    addResultNotes(spec, view, result, plot.bars);
    setBars(spec, plot);
    return spec;
}

} // namespace benchloupe
