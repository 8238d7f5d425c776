#include "charts/kinds/history_charts.h"

#include "charts/kinds/run_bars.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/wording/history_words.h"

#include <cmath>

namespace benchloupe {
namespace {

/// `valueOf` turns a logarithm into the figure to draw.
ChartSpec historySpec(const View& view, RowIndex row, const ResultHistory& history,
                      const std::function<double(double)>& valueOf) {
    if (history.points.isEmpty()) {
        return messageChart("No run has a value above zero for all of this.");
    }
    const Timeline& timeline = view.history->timeline;
    const auto positionOf = [&](qsizetype run) { return timeline.moments.value(run, double(run + 1)); };
    const auto placeOf = [&](qsizetype point) { return positionOf(history.runs[point]); };
    const double room = std::max((positionOf(timeline.runs.size() - 1) - positionOf(0)) / 80, 0.5);
    HistoryPlot plot{.span = {positionOf(0) - room, positionOf(timeline.runs.size() - 1) + room},
                     .target = {row, -1},
                     .isDated = !timeline.moments.isEmpty(),
                     .isLogarithmic = view.options.logAxis};
    for (qsizetype point = 0; point < history.points.size(); ++point) {
        plot.positions.append(placeOf(point));
        plot.values.append(valueOf(history.points[point]));
        plot.names.append(datedRunWords(view, history.runs[point]));
    }
    ChartSpec spec;
    qsizetype first = 0;
    for (qsizetype at = 0; at < history.levels.size(); ++at) {
        const qsizetype end = at < history.steps.size() ? history.steps[at].index : history.points.size();
        plot.levels.append({{placeOf(first), placeOf(end - 1)}, valueOf(history.levels[at]), first});
        first = end;
    }
    for (const Step& step : history.steps) {
        const QString run = runWords(view, history.runs[step.index]);
        plot.bands.append({{placeOf(step.first - 1), placeOf(step.last)},
                           step.size > 0,
                           std::abs(step.size),
                           markedSizeWords(view, row, step.size) + " · " + run +
                               (history.added.contains(step.index) ? " (added)" : "")});
        if (const QStringList changes =
                changesBetween(view, history.runs[step.first - 1], history.runs[step.last], Changes::System);
            !changes.isEmpty()) {
            spec.footnotes.append(run + " also changed " + listed(changes) + '.');
        }
        if (const QString note = noteOnStep(view, history.inRuns(step)); !note.isEmpty()) {
            spec.footnotes.append(run + ": " + note);
        }
    }
    addToFooter(spec, timelineWords(view) + '.');
    addToFooter(spec, history.steps.isEmpty() ? "Line: the level. No step was found."
                                              : "Lines: levels between steps. Bands: where a step may lie.");
    if (history.dismissed > 0) {
        addToFooter(spec, counted(history.dismissed, "step was", "steps were") + " dismissed.");
    }
    if (plot.isLogarithmic || std::ranges::min(plot.values) >= std::ranges::max(plot.values) / 2) {
        addToFooter(spec, plot.isLogarithmic ? "Logarithmic axis." : "The axis does not start at zero.");
    }
    spec.plot = plot;
    return spec;
}

ChartSpec relativeHistory(const View& view, RowIndex row, const ResultHistory& history) {
    ChartSpec spec = historySpec(view, row, history,
                                 [&](double point) { return std::exp(history.levels.first() - point); });
    spec.unit = "Relative to its first level";
    spec.unitNote = "higher is better";
    return spec;
}

ChartSpec resultHistoryChart(const View& view, const ChartRef& chart) {
    const ResultHistory& history = historyOfRow(view, chart.row);
    if (view.options.normalize) {
        return relativeHistory(view, chart.row, history);
    }
    const Metric& metric = view.result(chart.row).metric;
    const double sign = metric.direction == Direction::Higher ? -1 : 1;
    const UnitScale scale = Unit::of(metric.unit).readableScale(std::exp(sign * history.levels.value(0)));
    ChartSpec spec = historySpec(view, chart.row, history,
                                 [&](double point) { return std::exp(sign * point) * scale.factor; });
    spec.unit = displayUnit(scale.unit);
    spec.unitNote = sign < 0 ? "higher is better" : "lower is better";
    return spec;
}

ChartSpec meanHistoryChart(const View& view, const ChartRef& /*chart*/) {
    const MeanHistory mean = meanHistoryOf(view);
    ChartSpec spec = relativeHistory(view, -1, mean.series);
    addToFooter(spec,
                QString("Of the %1 that nine runs in ten have.").arg(counted(mean.used, "shown result")));
    return spec;
}

} // namespace

ChartRef historyChartOf(RowIndex row) {
    return {.kind = row < 0 ? &chart_kind::meanHistory : &chart_kind::history, .row = row};
}

const ChartKind chart_kind::history = {
    .key = "history",
    .place = ChartKind::Place::WithItsResult,
    .list =
        [](const View& view) {
            return !view.isPlainHistory() ? QList<ChartRef>() : chartsOfRows(view, [&](RowIndex row) {
                return !historyOfRow(view, row).points.isEmpty();
            });
        },
    .heading = [](const View& view,
                  const ChartRef& chart) { return headingOfResult(view, chart, "History"); },
    .build = resultHistoryChart,
};

const ChartKind chart_kind::meanHistory = {
    .key = "history",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return oneChartIf(view.isPlainHistory() && view.options.geomean); },
    .heading =
        [](const View&, const ChartRef&) {
            return ChartHeading{"Geometric mean", "History"};
        },
    .build = meanHistoryChart,
};

} // namespace benchloupe
