#pragma once

#include <optional>

namespace benchloupe {

/// A difference that could not be told from noise, on the log scale.
struct OpenQuestion {
    double difference = 0;
    double margin = 0;
    double variance = 0; ///< The variance of a single sample, summed over both runs.
    int count = 0;       ///< Samples per run so far.
    int tests = 1;       ///< How many results are tested together.
};

constexpr int mostSamplesNeeded = 1000;

/// How many samples per run would give a clear verdict. Unset where that exceeds mostSamplesNeeded.
struct SamplesNeeded {
    std::optional<int> likely; ///< Likely to suffice if the true difference is the observed one.
    std::optional<int> enough; ///< Enough whatever the true difference is.
};

SamplesNeeded samplesNeeded(const OpenQuestion& question);

} // namespace benchloupe
