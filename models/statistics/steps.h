#pragma once

#include <QList>

namespace benchloupe {

/// Finds where a series of logarithms moves to another level. docs/history.md has the method.

struct Step {
    qsizetype index = 0; ///< The first point of the new level.
    qsizetype first = 0; ///< It may as well lie anywhere from here to `last`.
    qsizetype last = 0;
    double size = 0; ///< The new level minus the old.

    bool operator==(const Step&) const = default;
};

struct StepRules {
    double margin = 0;    ///< The smallest size that counts.
    double threshold = 4; ///< The strength that a step needs.
};

constexpr qsizetype fewestPointsForSteps = 6;

QList<Step> findSteps(const QList<double>& series, const StepRules& rules);
/// The size and range of a step at each of these ascending places.
QList<Step> stepsAt(const QList<double>& series, const QList<qsizetype>& cuts);
/// One more than there are steps.
QList<double> levelsBetween(const QList<double>& series, const QList<Step>& steps);

struct StepOfSeries {
    qsizetype series = 0;
    qsizetype step = 0;
};

struct StepGroup {
    qsizetype run = 0;
    QList<StepOfSeries> steps;
};

/// Gathers steps that may have one cause, in the order of the runs. Their places must be those of runs.
QList<StepGroup> groupSteps(const QList<QList<Step>>& stepsOfSeries);

} // namespace benchloupe
