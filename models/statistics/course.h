#pragma once

#include "models/statistics/steps.h"

#include <functional>

namespace benchloupe {

/// How a series of logarithms went. docs/history.md has the method.
struct Course {
    QList<Step> steps;
    /// Slow changes. In these and in episodes, `first` and `last` are the points that it covers, and `index`
    /// is their middle.
    QList<Step> drifts;
    /// Short spells away from the level, after which the series returned.
    QList<Step> episodes;
    /// For each point, its level or its place on a drift's line. Episodes leave it as it is.
    QList<double> levels;

    qsizetype changeCount() const { return steps.size() + drifts.size() + episodes.size(); }
    /// The part from that point on, with places that count from there.
    Course from(qsizetype point) const;
};

/// Gets the series without its episodes, changes the steps that were found in it, and gives the places of
/// those that must stay steps.
using StepEditor = std::function<QList<qsizetype>(const QList<double>& series, QList<Step>& steps)>;

Course courseOf(const QList<double>& series, const StepRules& rules, const StepEditor& edit = {});

} // namespace benchloupe
