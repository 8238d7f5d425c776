#include "charts/kinds/result_chart.h"

#include "charts/kinds/chart_ref.h"
#include "charts/kinds/detail_bars.h"
#include "charts/kinds/footnotes.h"
#include "charts/kinds/run_bars.h"
#include "models/results/frames.h"
#include "models/results/metric_roles.h"

#include <algorithm>

namespace benchloupe {
namespace {

ChartSpec runsBarChart(const View& view, RowIndex row, const ShownResult& result, const QList<RunIndex>& runs,
                       const QList<RowIndex>& details) {
    ChartSpec spec = resultFrame(result);
    BarPlot plot;
    for (const RunIndex run : runs) {
        plot.bars.append(measuredBar(view, row, result, run));
    }
    const bool hasValues =
        std::any_of(plot.bars.cbegin(), plot.bars.cend(), [](const Bar& bar) { return bar.value; });
    const bool isCurve = view.options.lineGraphs && runs.size() > 1 && hasValues;
    for (Bar& bar : plot.bars) {
        bar.changeText = isCurve ? QString() : bar.changeText;
    }
    ChartSpec notes;
    addResultNotes(notes, view, result, plot.bars);
    addDetailBars(spec, plot, view, row, result, details);
    evenOutDecimals(plot.bars);
    evenOutChanges(plot.bars);
    explainBars(spec, plot.bars, view);
    if (!isCurve) {
        showPercentOfBaseline(spec, plot, view);
    }
    if (hasValues) {
        applyAxisOptions(spec, plot, view.options);
    }
    spec.footer += notes.footer;
    spec.footnotes = notes.footnotes + spec.footnotes;
    if (isCurve) {
        setCurves(spec, plot);
    } else {
        plot.reference = result.isNormalized ? std::optional(1.0) : std::nullopt;
        setBars(spec, plot);
    }
    return spec;
}

/// The heading of a result's chart. For a sensor reading, it adds the options of the parent result, to say
/// which workload was running.
ChartHeading headingWithParent(const View& view, const ChartRef& chart) {
    const Result& result = view.result(chart.row);
    const Result* parent = view.parentOf(chart.row);
    const bool needsParent = parent != nullptr &&
                             framesBehind(*view.set, view.factsOf(chart.row).parent) == nullptr &&
                             !result.options.text().contains(parent->options.text());
    // If detail bars are drawn, the legend names the metric, so the subtitle omits it.
    const qsizetype metric = detailRowsOf(view, chart.row).isEmpty() ? -1 : metricOptionOf(result);
    return {result.title,
            joinedWords({needsParent ? parent->options.text() : QString(),
                         (metric < 0 ? result.options : result.options.without(metric)).text()})};
}

ChartSpec chartOfMeasurements(const View& view, const ChartRef& chart) {
    ChartSpec spec =
        resultChart(view, chart.row, shownResult(view, chart.row), detailRowsOf(view, chart.row));
    spec.marksAreMeasurements = true;
    addFrameNotes(spec, view, chart.row,
                  isFrameLow(view.result(chart.row)) || !detailRowsOf(view, chart.row).isEmpty());
    return spec;
}

} // namespace

ChartSpec resultChart(const View& view, RowIndex row, const ShownResult& result,
                      const QList<RowIndex>& details) {
    const QList<RunIndex> runs = attemptingRuns(view, result);
    if (runs.isEmpty()) {
        ChartSpec spec = resultFrame(result);
        spec.plot = Message{"None of the shown runs has this result."};
        return spec;
    }
    if (result.kind == ResultKind::PassFail || result.kind == ResultKind::Other) {
        return textChart(view, row, result);
    }
    const bool hasSeries = std::any_of(runs.begin(), runs.end(),
                                       [&](RunIndex run) { return result.cells[run].measurement.series(); });
    return hasSeries ? seriesChart(view, row, result) : runsBarChart(view, row, result, runs, details);
}

const ChartKind chart_kind::result = {
    .key = "result",
    .place = ChartKind::Place::WithItsResult,
    .list = [](const View& view) { return chartsOfRows(view, [](RowIndex) { return true; }); },
    .heading = headingWithParent,
    .build = chartOfMeasurements,
};

} // namespace benchloupe
