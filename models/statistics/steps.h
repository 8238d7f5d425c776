#pragma once

#include <QList>

namespace benchloupe {

/// A point at which a series of logarithms moves to another level. README.md says how steps are found.

struct Step {
    qsizetype index = 0; ///< The first point of the new level.
    qsizetype first = 0; ///< The step would fit nearly as well at any point from `first` to `last`.
    qsizetype last = 0;
    double size = 0; ///< The new level minus the old.

    bool operator==(const Step&) const = default;
};

struct StepRules {
    double margin = 0;    ///< The smallest size that counts.
    double threshold = 4; ///< The strength that a step needs, as the z-score of a rank test.
};

constexpr qsizetype fewestPointsForSteps = 6;

QList<Step> findSteps(const QList<double>& series, const StepRules& rules);
/// Makes a Step, with its size and range, at each index in `cuts`, which must be ascending.
QList<Step> stepsAt(const QList<double>& series, const QList<qsizetype>& cuts);
/// The level before, between and after the steps: two steps give three levels.
QList<double> levelsBetween(const QList<double>& series, const QList<Step>& steps);

struct StepOfSeries {
    qsizetype series = 0;
    qsizetype step = 0;
};

struct StepGroup {
    qsizetype run = 0;
    QList<StepOfSeries> steps;
};

/// Groups the steps of different series that may have one cause. It takes the run at which most steps lie.
/// From each series, the nearest step whose range includes that run joins the group. This repeats with the
/// steps that are left. The steps' indexes must be run indexes. The groups are sorted by run.
QList<StepGroup> groupSteps(const QList<QList<Step>>& stepsOfSeries);

} // namespace benchloupe
