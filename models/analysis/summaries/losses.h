#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// In order of severity. Partial means that some samples or repeats failed, and the rest gave a value.
enum class Failure : std::uint8_t { None, Partial, Whole };

Failure failureOf(const Measurement& measurement);

/// A workload that a run failed, wholly or in part, or lacks although its baseline has it.
struct Loss {
    RowIndex row; ///< The workload's first shown result that failed or is missing.
    RunIndex run;
    bool isFailure = false;
};

/// The run's losses, failures first. A failure that the baseline has too is not a loss.
QList<Loss> lossesOf(const View& view, RunIndex run);

} // namespace benchloupe
