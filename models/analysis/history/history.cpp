#include "models/analysis/history/history.h"

#include "models/statistics/samples.h"
#include "models/threads/in_parallel.h"

#include <cmath>
#include <set>

namespace benchloupe {
namespace {

QList<Step> markedSteps(ResultHistory& history, const QList<double>& series, const QList<Step>& found,
                        const QStringList& names, const QString& label, const ViewOptions& options) {
    const auto isMarked = [&](const QStringList& marks, qsizetype point) {
        const QStringList labels = valuesForRun(marks, names[history.runs[point]]);
        return labels.contains(label) || labels.contains("*");
    };
    std::set<qsizetype> cuts;
    for (const Step& step : found) {
        // A dismissal anywhere in the step's range counts, because new runs can move a step within that
        // range.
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
    QList<Step> steps = stepsAt(series, {cuts.begin(), cuts.end()});
    for (Step& step : steps) {
        if (history.added.contains(step.index)) {
            step.first = step.last = step.index;
        }
    }
    return steps;
}

/// Removes the first `count` runs, which helped to find the steps but lie before the range that is shown.
void dropEarlierRuns(ResultHistory& history, qsizetype count) {
    const qsizetype points = std::ranges::lower_bound(history.runs, count) - history.runs.begin();
    static_cast<Course&>(history) = history.from(points);
    history.points.remove(0, points);
    history.runs = listOf(history.runs.mid(points), [count](qsizetype run) { return run - count; });
    history.added = listOf(history.added, [points](qsizetype point) { return point - points; });
}

} // namespace

void ResultHistory::follow(const StepRules& rules, const StepEditor& edit) {
    static_cast<Course&>(*this) = courseOf(points, rules, edit);
    present = levels.value(levels.size() - 1);
    if (points.size() >= fewestPointsForSteps) {
        const double lately = std::ranges::max(points.last(2));
        present = present - lately > clearGap() ? lately : present;
    }
}

double ResultHistory::clearGap() const {
    return 7 * noiseOf(points);
}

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
    const QList<RunPosition> runs = timeline.earlierRuns + timeline.runs;
    for (qsizetype run = 0;
         run < runs.size() && result.kind == ResultKind::Bar && result.metric.hasDirection(); ++run) {
        if (const Measured* measured = result.measurements[runs[run]].measured();
            measured != nullptr && measured->value > 0) {
            history.runs.append(run);
            history.points.append(std::log(measured->value) *
                                  (result.metric.direction == Direction::Higher ? -1 : 1));
        }
    }
    const StepEditor mark = [&](const QList<double>& series, QList<Step>& steps) {
        const QStringList names = listOf(runs, [&](RunPosition run) { return m_set->runs[run].name; });
        steps = markedSteps(history, series, steps, names, result.label(), m_options);
        return history.added;
    };
    const bool hasMarks = !m_options.addedSteps.isEmpty() || !m_options.dismissedSteps.isEmpty();
    history.follow(rules(), hasMarks ? mark : StepEditor());
    return history;
}

void History::work() const {
    std::vector<ResultHistory> results(size_t(m_set->results.size()));
    fillInParallel(results, [&](int at) { return seriesOf(m_set->results[ResultPosition(at)]); });
    // A slow machine changes times but not memory use, so each role is judged separately.
    for (const MetricRole role : {MetricRole::Performance, MetricRole::Detail, MetricRole::Cost}) {
        QList<ResultPosition> judged = m_set->results.allIndexes();
        judged.removeIf([&](ResultPosition at) {
            return results[at].points.isEmpty() || m_facts->results[at].role != role;
        });
        QList<QList<double>> series;
        for (const ResultPosition at : std::as_const(judged)) {
            QList<double>& byRun = series.emplace_back(timeline.allRunCount(), NAN);
            for (qsizetype point = 0; point < results[at].points.size(); ++point) {
                byRun[results[at].runs[point]] = results[at].points[point];
            }
        }
        const QList<NewestRun> verdicts = judgeNewestRun(series, rules());
        for (qsizetype at = 0; at < judged.size(); ++at) {
            results[judged[at]].newest = verdicts[at];
        }
    }
    for (ResultHistory& history : results) {
        if (!timeline.earlierRuns.isEmpty()) {
            dropEarlierRuns(history, timeline.earlierRuns.size());
        }
    }
    m_results = {results.begin(), results.end()};
}

} // namespace benchloupe
