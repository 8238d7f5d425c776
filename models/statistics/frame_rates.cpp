#include "models/statistics/frame_rates.h"

#include "models/statistics/samples.h"

#include <algorithm>
#include <numeric>

namespace benchloupe {

double averageRate(const QList<double>& frameTimes) {
    return 1000 / mean(frameTimes);
}

double lowRate(QList<double> frameTimes, double share, LowRule rule) {
    if (rule == LowRule::Percentile) {
        return 1000 / selectQuantile(frameTimes, 1 - share);
    }
    const double total = std::accumulate(frameTimes.cbegin(), frameTimes.cend(), 0.0);
    // The slowest 1% of the frames take at least 1% of the time, so the Time rule needs no more frames than
    // the Average rule.
    const qsizetype count = qsizetype(share * double(frameTimes.size()) + 1e-9) + 1;
    std::ranges::partial_sort(frameTimes, frameTimes.begin() + count, std::greater());
    frameTimes.resize(count);
    if (rule == LowRule::Average) {
        return averageRate(frameTimes);
    }
    double sum = 0;
    for (const double time : std::as_const(frameTimes)) {
        sum += time;
        if (sum >= share * total) {
            return 1000 / time;
        }
    }
    return 1000 / frameTimes.last();
}

} // namespace benchloupe
