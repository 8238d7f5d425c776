#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {

double mean(const QList<double>& values) {
    // Summing offsets keeps the mean of identical values exact, and so their deviation zero.
    const double first = values.first();
    const auto count = double(values.size());
    double offset = 0;
    for (const double value : values) {
        offset += value - first;
    }
    if (std::isfinite(offset)) {
        return first + offset / count;
    }
    double scaled = 0;
    for (const double value : values) {
        scaled += value / count;
    }
    return scaled;
}

double median(QList<double> values) {
    return selectQuantile(values, 0.5);
}

double selectQuantile(QList<double>& values, double fraction) {
    const double place = fraction * double(values.size() - 1);
    double* begin = values.data();
    double* end = begin + values.size();
    double* below = begin + qsizetype(place);
    std::nth_element(begin, below, end);
    const double beyond = place - double(below - begin);
    return beyond > 0 ? std::lerp(*below, *std::min_element(below + 1, end), beyond) : *below;
}

double sampleDeviation(const QList<double>& values) {
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - centre) * (value - centre);
    }
    return std::sqrt(squares / double(values.size() - 1));
}

} // namespace benchloupe
