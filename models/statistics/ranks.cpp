#include "models/statistics/ranks.h"

#include "models/statistics/student_t.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace benchloupe {
namespace {

struct Ranks {
    std::vector<double> ofValues; ///< From 1. Equal values share the mean of their ranks.
    double ties = 0; ///< The tie correction: the sum of t³ - t over each group of t equal values.
};

Ranks ranksOf(const QList<double>& values) {
    std::vector<qsizetype> order(size_t(values.size()));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](qsizetype at) { return values[at]; });
    Ranks ranks{std::vector<double>(order.size())};
    for (size_t start = 0, end = 0; start < order.size(); start = end) {
        while (end < order.size() && values[order[end]] == values[order[start]]) {
            ++end;
        }
        for (size_t at = start; at < end; ++at) {
            ranks.ofValues[size_t(order[at])] = double(start + end + 1) / 2;
        }
        ranks.ties += std::pow(double(end - start), 3) - double(end - start);
    }
    return ranks;
}

/// P(U ≤ most) for the Mann-Whitney statistic U of n against m values without ties.
double shareOfOrders(size_t n, size_t m, size_t most) {
    // The counts are the coefficients of a Gaussian binomial, built up one factor at a time.
    std::vector<double> counts(most + 1);
    counts[0] = 1;
    double all = 1;
    for (size_t step = 1; step <= n; ++step) {
        for (size_t pairs = most; pairs >= m + step; --pairs) {
            counts[pairs] -= counts[pairs - m - step];
        }
        for (size_t pairs = step; pairs <= most; ++pairs) {
            counts[pairs] += counts[pairs - step];
        }
        all *= double(m + step) / double(step);
    }
    return std::accumulate(counts.begin(), counts.end(), 0.0) / all;
}

/// The rank-th smallest of all differences one[i] - other[j], counting from 1. Both lists must be sorted.
/// There can be millions of differences, so this bisects on their value and counts them without storing any.
double differenceOfRank(const QList<double>& one, const QList<double>& other, double rank) {
    double low = one.first() - other.last();
    double high = one.last() - other.first();
    while (low < high) {
        const double middle = std::min(std::midpoint(low, high), std::nextafter(high, low));
        double count = 0;
        Interval nearest{low, high};
        qsizetype first = 0;
        for (const double value : one) {
            while (first < other.size() && value - other[first] > middle) {
                ++first;
            }
            count += double(other.size() - first);
            nearest.low = first < other.size() ? std::max(nearest.low, value - other[first]) : nearest.low;
            nearest.high = first > 0 ? std::min(nearest.high, value - other[first - 1]) : nearest.high;
        }
        if (count >= rank) {
            high = nearest.low;
        } else {
            low = nearest.high;
        }
    }
    return low;
}

} // namespace

double mannWhitneyP(const QList<double>& one, const QList<double>& other) {
    const Ranks ranks = ranksOf(one + other);
    const auto n = double(one.size());
    const auto m = double(other.size());
    const double above =
        std::accumulate(ranks.ofValues.begin(), ranks.ofValues.begin() + one.size(), 0.0) - n * (n + 1) / 2;
    const double fewer = std::min(above, n * m - above);
    constexpr double mostPairsCounted = 400;
    if (ranks.ties == 0 && n * m <= mostPairsCounted) {
        return std::min(1.0, 2 * shareOfOrders(size_t(n), size_t(m), size_t(fewer)));
    }
    const double variance = n * m / 12 * (n + m + 1 - ranks.ties / ((n + m) * (n + m - 1)));
    return variance > 0 ? std::min(1.0, std::erfc((n * m / 2 - fewer - 0.5) / std::sqrt(2 * variance))) : 1;
}

Shift medianShift(QList<double> one, QList<double> other) {
    std::ranges::sort(one);
    std::ranges::sort(other);
    const double pairs = double(one.size()) * double(other.size());
    const double deviation = std::sqrt(pairs * double(one.size() + other.size() + 1) / 12);
    const double outside = std::max(1.0, std::round(pairs / 2 - 1.959964 * deviation));
    const auto at = [&](double rank) { return differenceOfRank(one, other, rank); };
    return {(at(std::floor((pairs + 1) / 2)) + at(std::ceil((pairs + 1) / 2))) / 2,
            {at(outside), at(pairs + 1 - outside)}};
}

double trendP(const QList<double>& values) {
    const Ranks ranks = ranksOf(values);
    const auto n = double(values.size());
    double together = 0;
    for (size_t at = 0; at < ranks.ofValues.size(); ++at) {
        together += (double(at) - (n - 1) / 2) * (ranks.ofValues[at] - (n + 1) / 2);
    }
    const double scale = std::sqrt((n * n * n - n) * (n * n * n - n - ranks.ties)) / 12;
    const double correlation = scale > 0 ? together / scale : 0;
    return twoSidedP(correlation * std::sqrt((n - 2) / std::max(1 - correlation * correlation, 1e-12)),
                     n - 2);
}

} // namespace benchloupe
