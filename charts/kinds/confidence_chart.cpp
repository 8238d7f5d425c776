#include "charts/kinds/chart_ref.h"
#include "charts/kinds/footnotes.h"
#include "charts/kinds/run_bars.h"
#include "models/text/number_text.h"

#include <algorithm>

namespace benchloupe {
namespace {

bool hasConfidenceChart(const View& view, RowIndex row) {
    const Result& result = view.result(row);
    return view.options.confidenceCharts && result.kind == ResultKind::Bar &&
           std::ranges::any_of(view.runs, [&](const ViewRun& run) {
               const Measured* measured = result.measurements[run.position].measured();
               return measured != nullptr && measured->standardError && measured->count > 1;
           });
}

/// `most` samples at evenly spaced ranks, including the smallest and the largest.
QList<double> thinnedSamples(QList<double> samples, qsizetype most) {
    std::sort(samples.begin(), samples.end());
    QList<double> kept;
    // The stride shuffles the ranks, and must share no divisor with `most`. Points are spread across their
    // box in list order, so sorted ones would suggest a trend.
    constexpr qsizetype stride = 37;
    for (qsizetype index = 0; index < most; ++index) {
        kept.append(samples[index * stride % most * (samples.size() - 1) / (most - 1)]);
    }
    return kept;
}

ChartSpec confidenceChart(const View& view, RowIndex row) {
    constexpr qsizetype mostPoints = 200;
    ShownResult result = shownResult(view, row);
    for (Cell& cell : result.cells) {
        // Drops the minimum and maximum that the program reported, which a reader would mistake for those of
        // the samples.
        if (auto* measured = std::get_if<Measured>(&cell.measurement.outcome)) {
            measured->setExtremes({}, {});
        }
    }
    ChartSpec spec = resultFrame(result);
    BarPlot plot{.isDistribution = true};
    for (const RunIndex run : attemptingRuns(view, result)) {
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
                                          : "A lone point has no error data.");
        }
        bar.changeText.clear();
        plot.bars.append(bar);
    }
    addToFooter(spec, "The axis need not start at zero.");
    evenOutDecimals(plot.bars);
    applyAxisOptions(spec, plot, view.options);
    addResultNotes(spec, view, result, plot.bars);
    setBars(spec, plot);
    spec.marksAreMeasurements = true;
    return spec;
}

} // namespace

const ChartKind chart_kind::confidence = {
    .key = "confidence",
    .place = ChartKind::Place::WithItsResult,
    .list = [](const View& view) { return chartsOfRows(view, hasConfidenceChart); },
    .heading = [](const View& view,
                  const ChartRef& chart) { return headingOfResult(view, chart, "Result confidence"); },
    .build = [](const View& view, const ChartRef& chart) { return confidenceChart(view, chart.row); },
};

} // namespace benchloupe
