#include "models/statistics/welch.h"

#include "models/statistics/student_t.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace benchloupe {

double Uncertainty::reach() const {
    // Capped because exp() of a much wider interval would overflow.
    constexpr double widest = 200;
    return std::min(criticalT(degreesOfFreedom) * standardError, widest);
}

double Uncertainty::p(double difference) const {
    if (standardError > 0) {
        return twoSidedP(difference / standardError, degreesOfFreedom);
    }
    return difference == 0 ? 1 : 0;
}

Uncertainty uncertaintyOfDifference(MeanError one, MeanError other) {
    const double variance = one.variance + other.variance;
    if (variance == 0) {
        return {0, std::numeric_limits<double>::infinity()};
    }
    return {std::sqrt(variance), variance * variance /
                                     (one.variance * one.variance / (one.count - 1) +
                                      other.variance * other.variance / (other.count - 1))};
}

Interval intervalAround(double ratio, double reach) {
    const double factor = std::exp(reach);
    return {ratio / factor, ratio * factor};
}

Uncertainty Uncertainty::togetherWith(Uncertainty other) const {
    return {standardError + other.standardError, std::min(degreesOfFreedom, other.degreesOfFreedom)};
}

void IndependentErrors::add(Uncertainty term) {
    const double square = term.standardError * term.standardError;
    variance += square;
    squaresOverFreedom += square * square / term.degreesOfFreedom;
}

Uncertainty IndependentErrors::total() const {
    return {std::sqrt(variance), squaresOverFreedom > 0 ? variance * variance / squaresOverFreedom : 1};
}

} // namespace benchloupe
