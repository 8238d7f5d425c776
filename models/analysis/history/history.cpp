#include "models/analysis/history/history.h"

#include "models/threads/in_parallel.h"

#include <cmath>
#include <set>

namespace benchloupe {
namespace {

void applyMarks(ResultHistory& history, const QStringList& names, const QString& label,
                const ViewOptions& options) {
    const auto isMarked = [&](const QStringList& marks, qsizetype point) {
        const QStringList labels = valuesForRun(marks, names[history.runs[point]]);
        return labels.contains(label) || labels.contains("*");
    };
    std::set<qsizetype> cuts;
    for (const Step& step : std::as_const(history.steps)) {
        // New runs can move a step within its range.
        bool isDismissed = false;
        for (qsizetype point = step.first; point <= step.last; ++point) {
            isDismissed = isDismissed || isMarked(options.dismissedSteps, point);
        }
        if (isDismissed) {
            ++history.dismissed;
        } else {
            cuts.insert(step.index);
        }
    }
    for (qsizetype point = 1; point < history.points.size() && !options.addedSteps.isEmpty(); ++point) {
        if (isMarked(options.addedSteps, point) && cuts.insert(point).second) {
            history.added.append(point);
        }
    }
    history.steps = stepsAt(history.points, {cuts.begin(), cuts.end()});
    for (Step& step : history.steps) {
        if (history.added.contains(step.index)) {
            step.first = step.last = step.index;
        }
    }
}

} // namespace

History::History(std::shared_ptr<const ResultSet> set, std::shared_ptr<const SetFacts> facts, Timeline runs,
                 ViewOptions options)
    : timeline(std::move(runs)), m_set(std::move(set)), m_facts(std::move(facts)),
      m_options(std::move(options)) {}

bool History::isOf(const std::shared_ptr<const ResultSet>& set, const Timeline& runs,
                   const ViewOptions& options) const {
    const auto parts = [](const ViewOptions& one) {
        return std::tie(one.marginPercent, one.strictSteps, one.addedSteps, one.dismissedSteps);
    };
    return set == m_set && runs == timeline && parts(options) == parts(m_options);
}

StepRules History::rules() const {
    return {std::log1p(m_options.marginPercent / 100), m_options.strictSteps ? 5.0 : 4.0};
}

const ResultHistory& History::of(ResultPosition result) const {
    std::call_once(m_isWorkedOut, &History::work, this);
    return m_results.at(result);
}

ResultHistory History::seriesOf(const Result& result) const {
    ResultHistory history;
    for (qsizetype run = 0;
         run < timeline.runs.size() && result.kind == ResultKind::Bar && result.metric.hasDirection();
         ++run) {
        if (const Measured* measured = result.measurements[timeline.runs[run]].measured();
            measured != nullptr && measured->value > 0) {
            history.runs.append(run);
            history.points.append(std::log(measured->value) *
                                  (result.metric.direction == Direction::Higher ? -1 : 1));
        }
    }
    history.steps = findSteps(history.points, rules());
    if (!m_options.addedSteps.isEmpty() || !m_options.dismissedSteps.isEmpty()) {
        const QStringList names =
            listOf(timeline.runs, [&](RunPosition run) { return m_set->runs[run].name; });
        applyMarks(history, names, result.label(), m_options);
    }
    history.levels = levelsBetween(history.points, history.steps);
    return history;
}

void History::work() const {
    std::vector<ResultHistory> results(size_t(m_set->results.size()));
    fillInParallel(results, [&](int at) { return seriesOf(m_set->results[ResultPosition(at)]); });
    // A slow machine shifts times and leaves memory alone, so each role is judged by itself.
    for (const MetricRole role : {MetricRole::Performance, MetricRole::Detail, MetricRole::Cost}) {
        QList<ResultPosition> judged = m_set->results.allIndexes();
        judged.removeIf([&](ResultPosition at) {
            return results[at].points.isEmpty() || m_facts->results[at].role != role;
        });
        QList<QList<double>> series;
        for (const ResultPosition at : std::as_const(judged)) {
            QList<double>& byRun = series.emplace_back(timeline.runs.size(), NAN);
            for (qsizetype point = 0; point < results[at].points.size(); ++point) {
                byRun[results[at].runs[point]] = results[at].points[point];
            }
        }
        const QList<NewestRun> verdicts = judgeNewestRun(series, rules());
        for (qsizetype at = 0; at < judged.size(); ++at) {
            results[judged[at]].newest = verdicts[at];
        }
    }
    m_results = {results.begin(), results.end()};
}

} // namespace benchloupe
