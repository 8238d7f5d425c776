#include "charts/kinds/chart_ref.h"
#include "charts/kinds/footnotes.h"
#include "charts/kinds/run_bars.h"
#include "charts/kinds/series_chart.h"
#include "models/results/frames.h"
#include "models/statistics/samples.h"
#include "models/text/number_text.h"

#include <cmath>

namespace benchloupe {
namespace {

constexpr std::array framePercentiles = {50.0, 75.0, 90.0, 95.0, 98.0, 99.0, 99.5, 99.9};

/// The x of a percentile: 90% is at 1, 99% at 2 and 99.9% at 3. This widens the last percent, where stutter
/// shows.
double placeOfPercentile(double percent) {
    return -std::log10(1 - percent / 100);
}

bool hasPercentilesChart(const View& view, RowIndex row) {
    const auto hasFrames = [&](const ViewRun& run) {
        const Series* frames = view.result(row).measurements[run.position].series();
        return frames != nullptr && frames->points.size() >= 10;
    };
    const qsizetype runs = isFrameTimes(view.result(row)) ? std::ranges::count_if(view.runs, hasFrames) : 0;
    return runs > 0 && (runs <= mostSeriesLines || view.options.lineGraphs);
}

ChartSpec percentilesChart(const View& view, const ChartRef& chart) {
    ChartSpec spec{.version = view.result(chart.row).version, .unit = "ms", .unitNote = "lower is better"};
    LinePlot plot{.positionName = "Share of the frames that were at least as quick",
                  .isLogarithmic = view.options.logAxis};
    for (const RunIndex run : view.runs.indexes()) {
        const Series* frames = view.measurement(chart.row, run).series();
        if (frames == nullptr || frames->points.size() < 10) {
            continue;
        }
        QList<double> times = frames->points;
        Line line{.label = view.runs[run].name,
                  .ink = lineInkOf(view, run),
                  .target = {chart.row, run},
                  .isHighlighted = view.runs[run].isHighlighted};
        for (const double percent : framePercentiles) {
            // A percentile needs at least one frame beyond it: 99.9% takes 1,000 frames.
            if (double(times.size()) * (100 - percent) < 99.999) {
                break;
            }
            line.positions.append(placeOfPercentile(percent));
            line.values.append(selectQuantile(times, percent / 100));
            line.figures.append(displayNumber(line.values.last(), 1));
            plot.isLogarithmic = plot.isLogarithmic && line.values.last() > 0;
            if (plot.stops.size() < line.values.size()) {
                plot.stops.append({line.positions.last(), QString::number(percent) + '%'});
                plot.figureHeadings.append(plot.stops.last().label);
            }
        }
        plot.lines.append(line);
    }
    spec.plot = plot;
    addFrameNotes(spec, view, chart.row, false);
    return spec;
}

} // namespace

const ChartKind chart_kind::percentiles = {
    .key = "percentiles",
    .place = ChartKind::Place::WithItsResult,
    .list = [](const View& view) { return chartsOfRows(view, hasPercentilesChart); },
    .heading = [](const View& view,
                  const ChartRef& chart) { return headingOfResult(view, chart, "Percentiles"); },
    .build = percentilesChart,
};

} // namespace benchloupe
