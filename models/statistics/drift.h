#pragma once

#include <QList>

#include <optional>

namespace benchloupe {

/// The means of the first and the last quarter of some samples.
struct Drift {
    double start = 0;
    double end = 0;
};

/// Where samples in the order that they were taken rise or fall, as during warm-up or throttling.
std::optional<Drift> driftOf(const QList<double>& samples);

} // namespace benchloupe
