#pragma once

#include "models/statistics/interval.h"

#include <QList>

namespace benchloupe {

/// Tests that use only the order of values, so that one far sample weighs no more than any other.

/// The two-sided p of Mann and Whitney: exact for few samples without ties, else from the normal curve.
double mannWhitneyP(const QList<double>& one, const QList<double>& other);

struct Shift {
    double estimate = 0;
    Interval interval; ///< 95%
};

/// How far `one` lies above `other`: the median of all their differences (Hodges and Lehmann).
Shift medianShift(QList<double> one, QList<double> other);

/// How often values in random order rise or fall as steadily as these (Spearman). Needs three.
double trendP(const QList<double>& values);

} // namespace benchloupe
