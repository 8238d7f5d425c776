#include "models/statistics/sample_size.h"

#include "models/statistics/interval.h"
#include "models/statistics/student_t.h"

#include <cmath>
#include <map>

namespace benchloupe {
namespace {

/// tQuantile() for two runs of `count` samples. Cached, as a large file asks for the same few a million
/// times.
double rememberedQuantile(double probability, int count) {
    thread_local std::map<std::pair<double, int>, double> known;
    const auto [place, isNew] = known.try_emplace({probability, count});
    return isNew ? place->second = tQuantile(probability, 2 * count - 2) : place->second;
}

/// The smallest count greater than `above` that suffices. Bisection works because more samples never hurt.
template <typename Test>
std::optional<int> fewestThat(int above, Test suffices) {
    if (above >= mostSamplesNeeded || !suffices(mostSamplesNeeded)) {
        return std::nullopt;
    }
    int enough = mostSamplesNeeded;
    while (enough - above > 1) {
        const int middle = (above + enough) / 2;
        (suffices(middle) ? enough : above) = middle;
    }
    return enough;
}

} // namespace

SamplesNeeded samplesNeeded(const OpenQuestion& question) {
    constexpr double usual = 1 - significanceLevel / 2;
    constexpr double power = 0.8;
    const double strict = 1 - significanceLevel / question.tests / 2;
    const double difference = std::abs(question.difference);
    const auto reach = [&](int count, double one, double other) {
        return (rememberedQuantile(one, count) + rememberedQuantile(other, count)) *
               std::sqrt(question.variance / count);
    };
    const auto isEnough = [&](int count) { return reach(count, strict, usual) <= question.margin; };
    const auto isLikely = [&](int count) {
        return isEnough(count) || reach(count, strict, power) <= difference ||
               reach(count, usual, power) <= question.margin - difference;
    };
    return {fewestThat(question.count, isLikely), fewestThat(question.count, isEnough)};
}

} // namespace benchloupe
