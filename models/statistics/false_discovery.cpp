#include "models/statistics/false_discovery.h"

#include <algorithm>

namespace benchloupe {

std::vector<double> adjustedForManyTests(std::vector<double> probabilities) {
    std::vector<std::pair<double, size_t>> ranked;
    ranked.reserve(probabilities.size());
    for (const double p : probabilities) {
        ranked.emplace_back(p, ranked.size());
    }
    std::ranges::sort(ranked, {}, &std::pair<double, size_t>::first);
    double least = 1;
    for (size_t rank = ranked.size(); rank > 0; --rank) {
        least = std::min(least, ranked[rank - 1].first * double(ranked.size()) / double(rank));
        probabilities[ranked[rank - 1].second] = least;
    }
    return probabilities;
}

} // namespace benchloupe
