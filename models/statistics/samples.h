#pragma once

#include <QList>

namespace benchloupe {

/// mean(), median() and selectQuantile() need at least one value.
double mean(const QList<double>& values);
double median(QList<double> values);
/// The quantile at `fraction`, interpolated: the median of 1, 2, 3, 4 is 2.5. Reorders `values`, but avoids a
/// full sort because a series can have a million points.
double selectQuantile(QList<double>& values, double fraction);

/// The standard deviation with divisor N - 1. Needs at least two values.
double sampleDeviation(const QList<double>& values);

} // namespace benchloupe
