#include "models/statistics/false_discovery.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>

namespace benchloupe {

std::vector<double> adjustedForManyTests(std::vector<double> probabilities) {
    std::vector<std::pair<double, size_t>> ranked;
    ranked.reserve(probabilities.size());
    for (const double p : probabilities) {
        ranked.emplace_back(p, ranked.size());
    }
    boost::sort::pdqsort_branchless(ranked.begin(), ranked.end(), [](const auto& one, const auto& other) {
        return one.first < other.first;
    });
    double least = 1;
    for (size_t rank = ranked.size(); rank > 0; --rank) {
        least = std::min(least, ranked[rank - 1].first * double(ranked.size()) / double(rank));
        probabilities[ranked[rank - 1].second] = least;
    }
    return probabilities;
}

} // namespace benchloupe
