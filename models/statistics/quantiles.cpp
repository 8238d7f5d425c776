#include "models/statistics/quantiles.h"

#include "models/statistics/samples.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace benchloupe {
namespace {

struct OrderPlaces {
    qsizetype low = -1; ///< Index into the sorted samples, or -1 if there is no interval.
    qsizetype high = -1;
    double normalWidth = 0; ///< The width, in standard errors, of a normal interval with the same coverage.
};

/// Finds which sorted samples bound the 95% interval of a quantile. The number of samples below the true
/// quantile is binomial, and each end cuts off at most 2.5% of that distribution.
OrderPlaces placesOfInterval(qsizetype count, double fraction) {
    constexpr double tail = 0.025;
    if (std::pow(std::max(fraction, 1 - fraction), double(count)) > tail) {
        return {};
    }
    const boost::math::binomial below(double(count), fraction);
    auto low = qsizetype(double(count) * fraction);
    qsizetype high = low;
    while (low > 0 && cdf(below, double(low)) > tail) {
        --low;
    }
    while (high < count - 1 && cdf(complement(below, double(high))) > tail) {
        ++high;
    }
    const double outside = cdf(below, double(low)) + cdf(complement(below, double(high)));
    return {low, high, 2 * quantile(complement(boost::math::normal(), outside / 2))};
}

} // namespace

Quantile quantileOf(QList<double> samples, double fraction) {
    Quantile found{selectQuantile(samples, fraction)};
    // Cached, because thousands of measurements have the same number of samples.
    thread_local std::map<std::pair<qsizetype, double>, OrderPlaces> known;
    const std::pair key(samples.size(), fraction);
    const OrderPlaces ranks =
        known.contains(key) ? known[key] : known[key] = placesOfInterval(samples.size(), fraction);
    if (ranks.low >= 0) {
        std::nth_element(samples.begin(), samples.begin() + ranks.high, samples.end());
        std::nth_element(samples.begin(), samples.begin() + ranks.low, samples.begin() + ranks.high);
        const Interval interval{samples[ranks.low], samples[ranks.high]};
        found.interval = interval;
        // The width is taken on the log scale, which the tests use and where a long tail matters less.
        found.standardError = (interval.low > 0 ? found.value * std::log(interval.high / interval.low)
                                                : interval.high - interval.low) /
                              ranks.normalWidth;
    }
    return found;
}

} // namespace benchloupe
