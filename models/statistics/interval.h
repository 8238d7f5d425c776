#pragma once

namespace benchloupe {

struct Interval {
    double low = 0;
    double high = 0;
    bool contains(double value) const { return low <= value && value <= high; }
    bool operator==(const Interval&) const = default;
};

/// The false alarm rate that a test accepts. Confidence intervals are therefore 95%.
constexpr double significanceLevel = 0.05;

} // namespace benchloupe
