#pragma once

#include <optional>

namespace benchloupe {

/// A difference that could not be told from noise, on the log scale.
struct OpenQuestion {
    double difference = 0;
    double margin = 0;
    double variance = 0; ///< Of one sample, summed over both sides.
    int count = 0;       ///< Samples a side so far.
    int tests = 1;       ///< How many results are tested together.
};

constexpr int mostSamplesNeeded = 1000;

/// Samples a side, or nothing where it would take more than mostSamplesNeeded.
struct SamplesNeeded {
    std::optional<int> likely; ///< To settle it if the difference is what it now seems.
    std::optional<int> enough; ///< To settle it whatever the difference is.
};

SamplesNeeded samplesNeeded(const OpenQuestion& question);

} // namespace benchloupe
