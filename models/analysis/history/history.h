#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/history/timeline.h"
#include "models/statistics/course.h"
#include "models/statistics/newest_run.h"

#include <memory>
#include <mutex>

namespace benchloupe {

/// One result along a timeline. Its points are logarithms, signed so that a rise is always worse.
struct ResultHistory : Course {
    QList<qsizetype> runs; ///< For each point, an index into Timeline::runs.
    QList<double> points;

    QList<qsizetype> added; ///< The points at which the user put a step.
    int dismissed = 0;
    NewestRun newest;
    /// The latest level, or the worse of the last two points if both are clearly better than it. A fix thus
    /// counts after two runs, though it takes more to find it as a step.
    double present = 0;

    /// Works out the course and `present` from the points.
    void follow(const StepRules& rules, const StepEditor& edit = {});
    /// Converts a step's point indexes to indexes into Timeline::runs.
    Step inRuns(const Step& step) const {
        return {runs[step.index], runs[step.first], runs[step.last], step.size};
    }
    /// How much worse the result is at present than at its best level, on the log scale.
    double loss() const { return levels.isEmpty() ? 0 : std::max(present - std::ranges::min(levels), 0.0); }
    /// How far two points in a row must lie from a level to have left it, even if no step is found there.
    double clearGap() const;
};

/// The ResultHistory of every result along one timeline. All are computed on first use, from any thread.
class History {
public:
    History(std::shared_ptr<const ResultSet> set, std::shared_ptr<const SetFacts> facts, Timeline runs,
            ViewOptions options);

    /// Whether this history can be reused for that set, timeline and options.
    bool isOf(const std::shared_ptr<const ResultSet>& set, const Timeline& runs,
              const ViewOptions& options) const;
    StepRules rules() const;
    /// The history has no points unless the result is a ResultKind::Bar with a direction.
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
