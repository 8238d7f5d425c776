#pragma once

#include "models/statistics/steps.h"

#include <functional>

namespace benchloupe {

/// How a series of logarithms changes: in steps, in gradual drifts and in passing episodes. See README.md.
struct Course {
    QList<Step> steps;
    /// Gradual changes. For a drift or an episode, `first` and `last` are the first and last point that it
    /// covers, and `index` is midway between them.
    QList<Step> drifts;
    /// Short spells away from the level, after which the series returned.
    QList<Step> episodes;
    /// The fitted value at each point: its level, or the height of a drift's line. Episodes are ignored.
    QList<double> levels;

    qsizetype changeCount() const { return steps.size() + drifts.size() + episodes.size(); }
    /// The course without the points before `point`, with indexes renumbered so that `point` is 0.
    Course from(qsizetype point) const;
};

/// Lets the caller add or remove steps before drifts are looked for. `series` has its episodes taken out.
/// Returns the Step::index of each step that must not become part of a drift.
using StepEditor = std::function<QList<qsizetype>(const QList<double>& series, QList<Step>& steps)>;

/// The standard deviation of the noise, from the differences between neighbours, which neither steps nor
/// drift inflate. The series needs two points.
double noiseOf(const QList<double>& series);

Course courseOf(const QList<double>& series, const StepRules& rules, const StepEditor& edit = {});

} // namespace benchloupe
