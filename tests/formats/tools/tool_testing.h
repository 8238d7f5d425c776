#pragma once

#include "models/formats/io/source.h"
#include "models/formats/registry.h"
#include "tests/support/messages.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace benchloupe::testing {

inline ResultSet readToolText(const QByteArray& text) {
    return readSource({"file", text}).set;
}

inline QString toolRefusalOf(const QByteArray& text) {
    return fileErrorOf([&] { readToolText(text); });
}

/// "Sort (n: 10) ns" for each result.
inline QStringList labelsWithUnits(const ResultSet& set) {
    QStringList labels;
    for (const Result& result : set.results) {
        labels.append(result.label() + ' ' + result.metric.unit);
    }
    return labels;
}

/// Throws if there is no number at that place.
inline Measured measuredAt(const ResultSet& set, int result, int run = 0) {
    return std::get<Measured>(set.results.value(result).measurements[RunPosition(run)].outcome);
}

} // namespace benchloupe::testing
