#pragma once

#include <QList>

namespace benchloupe {

/// These need at least one value.
double mean(const QList<double>& values);
double median(QList<double> values);
/// Interpolates between neighbours, so the middle of 1, 2, 3, 4 is 2.5. It reorders the values but does not
/// sort them, since a series can have a million points.
double selectQuantile(QList<double>& values, double fraction);

/// The standard deviation with divisor N - 1. Needs at least two values.
double sampleDeviation(const QList<double>& values);

} // namespace benchloupe
