#pragma once

#include "models/statistics/interval.h"

#include <QList>

namespace benchloupe {

/// Tests that use only the order of values, so that one far sample weighs no more than any other.

/// The two-sided p of the Mann-Whitney test: exact for few samples without ties, otherwise by the normal
/// approximation.
double mannWhitneyP(const QList<double>& one, const QList<double>& other);

struct Shift {
    double estimate = 0;
    Interval interval; ///< 95%
};

/// How far `one` lies above `other`: the median of all their differences (Hodges and Lehmann).
Shift medianShift(QList<double> one, QList<double> other);

/// The two-sided p for a rising or falling trend (Spearman's rank correlation). Needs three values.
double trendP(const QList<double>& values);

} // namespace benchloupe
