#pragma once

#include <QString>

#include <optional>

namespace benchloupe::page {

/// The five evenly spaced labels of a value axis, such as "20K40K60K80K100K". In a chart's text, the axis is
/// the only marker of where the words end and the figures begin.
struct Axis {
    qsizetype start = 0;
    qsizetype end = 0;
    double step = 0;
    bool isSpaced = false; ///< White space stands between the labels, and so between all items.
};

std::optional<Axis> findAxis(const QString& plain);

/// The step that PTS chooses for a chart whose longest bar has this value: 20,000 for 90,938.
double axisStepFor(double largest);

} // namespace benchloupe::page
