#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/history/timeline.h"
#include "models/statistics/course.h"
#include "models/statistics/newest_run.h"

#include <memory>
#include <mutex>

namespace benchloupe {

/// One result along a timeline. Its points are logarithms, in which a rise is always worse.
struct ResultHistory : Course {
    QList<qsizetype> runs; ///< Of each point, as places in Timeline::runs.
    QList<double> points;

    QList<qsizetype> added; ///< The points at which the user put a step.
    int dismissed = 0;
    NewestRun newest;

    /// The step with places in Timeline::runs.
    Step inRuns(const Step& step) const {
        return {runs[step.index], runs[step.first], runs[step.last], step.size};
    }
    /// How far the latest level lies above the best.
    double loss() const { return levels.isEmpty() ? 0 : levels.last() - std::ranges::min(levels); }
};

/// What a timeline shows in every result. That is worked out when first asked for, on any thread.
class History {
public:
    History(std::shared_ptr<const ResultSet> set, std::shared_ptr<const SetFacts> facts, Timeline runs,
            ViewOptions options);

    /// Whether a history made of those would be the same.
    bool isOf(const std::shared_ptr<const ResultSet>& set, const Timeline& runs,
              const ViewOptions& options) const;
    StepRules rules() const;
    /// It has no points where the result is not a figure with a direction.
    const ResultHistory& of(ResultPosition result) const;

    const Timeline timeline;

private:
    void work() const;
    ResultHistory seriesOf(const Result& result) const;

    std::shared_ptr<const ResultSet> m_set;
    std::shared_ptr<const SetFacts> m_facts;
    ViewOptions m_options;
    mutable std::once_flag m_isWorkedOut;
    mutable QList<ResultHistory> m_results;
};

} // namespace benchloupe
