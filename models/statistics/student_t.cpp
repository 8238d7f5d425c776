#include "models/statistics/student_t.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace benchloupe {
namespace {

// Boost's default promotion to long double is several times slower.
using StudentT = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

constexpr int chebyshevTerms = 20;

/// The quantile is smooth in 1 / df, so a short Chebyshev series gives it to 11 digits at a fraction of the
/// cost of inverting the distribution for each of 200,000 intervals.
std::array<double, chebyshevTerms> criticalTSeries() {
    std::array<double, chebyshevTerms> series{};
    for (int node = 0; node < chebyshevTerms; ++node) {
        const double angle = std::numbers::pi * (node + 0.5) / chebyshevTerms;
        const double exact = boost::math::quantile(StudentT(2 / (std::cos(angle) + 1)), 0.975);
        for (int term = 0; term < chebyshevTerms; ++term) {
            series[term] += 2.0 / chebyshevTerms * exact * std::cos(term * angle);
        }
    }
    return series;
}

} // namespace

double twoSidedP(double t, double degreesOfFreedom) {
    return 2 *
           boost::math::cdf(StudentT(std::clamp(degreesOfFreedom, 1.0, 1e9)), -std::min(std::abs(t), 1e100));
}

double criticalT(double degreesOfFreedom) {
    static const std::array<double, chebyshevTerms> series = criticalTSeries();
    const double x = 2 / std::max(degreesOfFreedom, 1.0) - 1;
    double last = 0;
    double beforeLast = 0;
    for (int term = chebyshevTerms - 1; term > 0; --term) {
        beforeLast = std::exchange(last, 2 * x * last - beforeLast + series[term]);
    }
    return x * last - beforeLast + series[0] / 2;
}

} // namespace benchloupe
