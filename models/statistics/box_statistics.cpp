#include "models/statistics/box_statistics.h"

#include "models/statistics/samples.h"

#include <algorithm>

namespace benchloupe {

BoxStatistics boxStatistics(QList<double> values) {
    return {.minimum = selectQuantile(values, 0),
            .lowerQuartile = selectQuantile(values, 0.25),
            .median = selectQuantile(values, 0.5),
            .upperQuartile = selectQuantile(values, 0.75),
            .maximum = selectQuantile(values, 1)};
}

SeriesSummary seriesSummary(const QList<double>& values) {
    const auto [lowest, highest] =
        std::minmax_element(values.constData(), values.constData() + values.size());
    return {.minimum = *lowest, .mean = mean(values), .maximum = *highest};
}

} // namespace benchloupe
