#pragma once

#include "models/results/result_set.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe::testing {

inline bool hasOnlyFiniteFigures(const Measurement& measurement) {
    QList<double> figures = measurement.durations;
    if (const Measured* measured = measurement.measured()) {
        figures += measured->samples;
        figures +=
            {measured->value, std::sqrt(measured->standardError.value_or(0)), std::sqrt(measured->count),
             measured->more->minimum.value_or(0), measured->more->maximum.value_or(0)};
    } else if (const Series* series = measurement.series()) {
        figures += series->points;
    }
    return std::all_of(figures.begin(), figures.end(), [](double figure) { return std::isfinite(figure); });
}

/// Which of the promises that the layers above rely on a reader broke; empty if none.
inline QString brokenPromiseOf(const ResultSet& set) {
    QSet<int> ids;
    for (const Run& run : set.runs) {
        ids.insert(int(run.id));
    }
    if (ids.size() != set.runs.size()) {
        return "Two runs share an id.";
    }
    ids.clear();
    for (const Result& result : set.results) {
        ids.insert(int(result.id));
        if (!result.measurements.runs().isEmpty() && result.measurements.runs().last() >= set.runs.size()) {
            return "A measurement belongs to no run.";
        }
        if (!std::all_of(result.measurements.begin(), result.measurements.end(), hasOnlyFiniteFigures)) {
            return "A figure is not finite, or a spread is negative.";
        }
    }
    return ids.size() != set.results.size() ? "Two results share an id." : "";
}

} // namespace benchloupe::testing
