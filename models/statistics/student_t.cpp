#include "models/statistics/student_t.h"

#include "models/statistics/interval.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/interpolators/cardinal_cubic_b_spline.hpp>
#include <vector>

namespace benchloupe {
namespace {

auto studentT(double degreesOfFreedom) {
    // Boost's default promotion to long double is several times slower.
    using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return boost::math::students_t_distribution<double, Policy>(std::clamp(degreesOfFreedom, 1.0, 1e15));
}

} // namespace

double twoSidedP(double t, double degreesOfFreedom) {
    return 2 * boost::math::cdf(studentT(std::min(degreesOfFreedom, 1e9)), -std::min(std::abs(t), 1e100));
}

double tQuantile(double probability, double degreesOfFreedom) {
    return boost::math::quantile(studentT(degreesOfFreedom), probability);
}

double criticalT(double degreesOfFreedom) {
    // A large file needs 200,000 critical values. They are smooth in 1 / df, so a spline gives ten digits at
    // a fraction of the cost.
    static const auto spline = [] {
        constexpr int steps = 512;
        std::vector<double> exact;
        for (int step = 0; step <= steps; ++step) {
            exact.push_back(tQuantile(1 - significanceLevel / 2, steps / (step + 1e-30)));
        }
        return boost::math::interpolators::cardinal_cubic_b_spline<double>(exact.data(), exact.size(), 0,
                                                                           1.0 / steps);
    }();
    return spline(1 / std::max(degreesOfFreedom, 1.0));
}

} // namespace benchloupe
