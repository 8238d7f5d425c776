#include "models/analysis/summaries/history_gate.h"

#include "models/analysis/summaries/history_events.h"
#include "models/analysis/view/view_tables.h"
#include "models/statistics/samples.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

bool isZeroIn(const View& view, RowIndex row, RunPosition run) {
    return view.tables->shown->at(view.rows[row], run).isZero;
}

/// Whether a cost that was zero in all the `earlier` runs, as allocations often are, is above zero in `run`.
bool roseFromZero(const View& view, RowIndex row, const QList<RunPosition>& earlier, RunPosition run) {
    const Measured* now = view.result(row).measurements[run].measured();
    return view.factsOf(row).role == MetricRole::Cost &&
           view.result(row).metric.direction == Direction::Lower && now != nullptr && now->value > 0 &&
           !earlier.isEmpty() &&
           std::ranges::all_of(earlier, [&](RunPosition one) { return isZeroIn(view, row, one); });
}

/// How much worse the result is now than at `point`, as a log ratio. The fitted levels decide, unless the
/// points themselves clearly say otherwise, since a step needs several runs on each side to be found.
double lossSince(const ResultHistory& history, qsizetype point) {
    const QList<double>& points = history.points;
    double loss = history.levels.last() - history.levels[point];
    // A rise too slow to be found as a drift counts if each of the newest eight runs is worse than each of
    // the eight from `point` on.
    if (constexpr qsizetype runs = 8;
        point + 2 * runs <= points.size() && history.levels[point + runs - 1] == history.levels[point] &&
        std::ranges::min(points.last(runs)) > std::ranges::max(points.mid(point, runs))) {
        loss = std::max(loss, median(points.last(runs)) - median(points.mid(point, runs)));
    }
    if (points.size() < fewestPointsForSteps || point + 3 > points.size()) {
        return loss;
    }
    const QList<double> then = points.first(point + 1).last(std::min<qsizetype>(point + 1, 3));
    const double now = std::ranges::min(points.last(2));
    if (now - std::ranges::max(then) > history.clearGap()) {
        loss = std::max(loss, now - median(then));
    }
    const bool isMended = history.present < history.levels.last();
    return isMended ? std::min(loss, history.present - std::min(history.levels[point], median(then))) : loss;
}

} // namespace

QList<NewestLoss> lossesOfNewestRun(const View& view) {
    using enum NewestLoss::Kind;
    const QList<RunPosition> runs = view.history->timeline.earlierRuns + view.history->timeline.runs;
    const QList<RunPosition> earlier =
        runs.first(runs.size() - 1).last(std::min<qsizetype>(runs.size() - 1, fewestRunsForGate));
    QSet<int> named;
    QList<NewestLoss> losses;
    for (const RowIndex row : view.rows.indexes()) {
        const Result& result = view.result(row);
        const Measurement& own = result.measurements[runs.last()];
        const auto latest = std::find_if(earlier.rbegin(), earlier.rend(), [&](RunPosition run) {
            return result.measurements[run].succeeded() && !isZeroIn(view, row, run);
        });
        const bool wasThere = latest != earlier.rend();
        // A failure is not reported if all the recent runs failed at least as badly.
        const bool hasFailed = std::ranges::any_of(
            earlier, [&](RunPosition run) { return failsWorse(own, result.measurements[run]); });
        const bool isZero =
            wasThere && result.metric.direction == Direction::Higher && isZeroIn(view, row, runs.last());
        const bool isMissing = wasThere && own.isMissing() && view.factsOf(row).role != MetricRole::Info;
        if (!view.isChild(row) &&
            (hasFailed || isZero || isMissing || roseFromZero(view, row, earlier, runs.last())) &&
            !named.contains(view.factsOf(row).workload)) {
            named.insert(view.factsOf(row).workload);
            losses.append({hasFailed   ? Failed
                           : isZero    ? FellToZero
                           : isMissing ? Missing
                                       : RoseFromZero,
                           row, wasThere ? *latest : RunPosition()});
        }
    }
    return losses;
}

Budget budgetAgainst(const View& view, qsizetype place) {
    constexpr qsizetype latestRuns = 5;
    const QList<RunPosition>& runs = view.history->timeline.runs;
    Budget budget;
    for (const RowIndex row : countedInHistory(view)) {
        const ResultHistory& history = historyOfRow(view, row);
        if (roseFromZero(view, row, {runs[place]}, runs.last())) {
            budget.overruns.append({row, place, INFINITY});
            continue;
        }
        const bool isGone = history.runs.last() < runs.size() - latestRuns;
        if ((isGone ? history.runs.last() >= place : history.runs.first() > place) &&
            !isZeroIn(view, row, runs[isGone ? runs.size() - 1 : place])) {
            budget.uncompared.append(row);
        }
        // A result that first appeared after that run is compared with its own first level.
        const qsizetype point =
            std::max<qsizetype>(std::ranges::upper_bound(history.runs, place) - history.runs.begin() - 1, 0);
        if (const double loss = lossSince(history, point); !isGone && loss > view.history->rules().margin) {
            budget.overruns.append({row, history.runs[point], loss});
        }
    }
    return budget;
}

} // namespace benchloupe
