#pragma once

#include <QList>

#include <optional>

namespace benchloupe {

/// The means of the first and the last quarter of some samples.
struct Drift {
    double start = 0;
    double end = 0;
};

/// Detects samples that rise or fall in the order they were taken, as during warm-up or throttling. Returns
/// nothing if they are steady or fewer than eight.
std::optional<Drift> driftOf(const QList<double>& samples);

} // namespace benchloupe
