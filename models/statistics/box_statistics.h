#pragma once

#include <QList>

namespace benchloupe {

/// The five numbers of a box plot. Quantiles are interpolated: the median of 1, 2, 3, 4 is 2.5.
struct BoxStatistics {
    double minimum = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double maximum = 0;
};

/// Needs at least one value, and takes linear time.
BoxStatistics boxStatistics(QList<double> values);

struct SeriesSummary {
    double minimum = 0;
    double mean = 0;
    double maximum = 0;
};

/// Needs at least one value.
SeriesSummary seriesSummary(const QList<double>& values);

} // namespace benchloupe
