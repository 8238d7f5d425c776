#include "charts/kinds/history_charts.h"

#include "charts/kinds/run_bars.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/wording/history_words.h"

#include <cmath>

namespace benchloupe {
namespace {

/// Whether a date axis would squeeze four fifths of the runs into under a quarter of the width, as it does
/// when one run is years older than the rest.
bool datesSqueezeRuns(const QList<double>& moments) {
    const qsizetype most = moments.size() * 4 / 5;
    for (qsizetype first = 0; most >= 4 && first + most <= moments.size(); ++first) {
        if (moments[first + most - 1] - moments[first] < (moments.last() - moments.first()) / 4) {
            return true;
        }
    }
    return false;
}

/// Adds the level lines. A line ends at each step, and bends where a drift starts or ends.
void addLevels(HistoryPlot& plot, const Course& course) {
    const auto bendsAt = [&](qsizetype point) {
        return std::ranges::any_of(
            course.drifts, [&](const Step& drift) { return drift.first == point || drift.last == point; });
    };
    const qsizetype count = plot.positions.size();
    for (qsizetype first = 0, point = 0; point < count; ++point) {
        const bool isLast =
            point + 1 == count || std::ranges::binary_search(course.steps, point + 1, {}, &Step::index);
        if (isLast || (point > first && bendsAt(point))) {
            plot.levels.append({{plot.positions[first], plot.positions[point]},
                                plot.dotLevels[first],
                                plot.dotLevels[point]});
            first = isLast ? point + 1 : point;
        }
    }
}

void addDriftsAndEpisodes(HistoryPlot& plot, const View& view, const ResultHistory& history) {
    for (const HistoryEvent::Kind kind : {HistoryEvent::Kind::Drift, HistoryEvent::Kind::Episode}) {
        for (const Step& change : changesOf(history, kind)) {
            plot.bands.append({{plot.positions[change.first], plot.positions[change.last]},
                               change.size > 0,
                               std::abs(change.size),
                               changeWords(view, plot.target.row, history.inRuns(change), kind),
                               kind == HistoryEvent::Kind::Episode});
        }
    }
}

QString marksSentence(const Course& course) {
    return joinedWords({!course.steps.isEmpty() ? "Lines: levels between steps. Bands: where a step may lie."
                        : course.drifts.isEmpty() ? "Line: the level. No step was found."
                                                  : "",
                        course.drifts.isEmpty() ? "" : "Sloping line: a drift, with no one step."},
                       " ");
}

/// The history's points are logarithms; `valueOf` converts one to the value to draw.
ChartSpec historySpec(const View& view, RowIndex row, const ResultHistory& history,
                      const std::function<double(double)>& valueOf) {
    if (history.points.isEmpty()) {
        return messageChart("No run has a value above zero for all of this.");
    }
    const Timeline& timeline = view.history->timeline;
    const QList<double> moments = datesSqueezeRuns(timeline.moments) ? QList<double>() : timeline.moments;
    const auto positionOf = [&](qsizetype run) { return moments.value(run, double(run + 1)); };
    const auto placeOf = [&](qsizetype point) { return positionOf(history.runs[point]); };
    const double room = std::max((positionOf(timeline.runs.size() - 1) - positionOf(0)) / 80, 0.5);
    HistoryPlot plot{.span = {positionOf(0) - room, positionOf(timeline.runs.size() - 1) + room},
                     .target = {row, -1},
                     .isDated = !moments.isEmpty()};
    plot.dotLevels = listOf(history.levels, valueOf);
    // Levels over five times apart get a logarithmic axis. On a linear one, changes at the lower level would
    // be invisible.
    plot.isLogarithmic =
        view.options.logAxis || std::ranges::max(plot.dotLevels) > 5 * std::ranges::min(plot.dotLevels);
    for (qsizetype point = 0; point < history.points.size(); ++point) {
        plot.positions.append(placeOf(point));
        plot.values.append(valueOf(history.points[point]));
        plot.names.append(datedRunWords(view, history.runs[point]));
    }
    ChartSpec spec;
    addLevels(plot, history);
    addDriftsAndEpisodes(plot, view, history);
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
    addToFooter(spec, moments.size() < timeline.moments.size()
                          ? "The runs are evenly spaced, whatever their dates."
                          : "");
    addToFooter(spec, marksSentence(history));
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
            const auto hasPoints = [](const View& shown, RowIndex row) {
                return !historyOfRow(shown, row).points.isEmpty();
            };
            return view.isPlainHistory() ? chartsOfRows(view, hasPoints) : QList<ChartRef>();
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
