#include "models/results/measurement.h"

#include "models/statistics/samples.h"

#include <cmath>

namespace benchloupe {

void Measured::setSamples(QList<double> newSamples) {
    samples = std::move(newSamples);
    count = int(samples.size());
    standardError.reset();
    if (count >= 2) {
        const double error = sampleDeviation(samples) / std::sqrt(count);
        if (std::isfinite(error)) {
            standardError = error;
        }
    }
}

Measured Measured::fromSamples(QList<double> newSamples) {
    Measured measured{.value = mean(newSamples)};
    measured.setSamples(std::move(newSamples));
    return measured;
}

std::optional<double> Measured::standardDeviation() const {
    if (!standardError || count < 2) {
        return std::nullopt;
    }
    return *standardError * std::sqrt(count);
}

} // namespace benchloupe
