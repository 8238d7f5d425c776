#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// From the least to the most. Partial is a value from the samples or repeats that did not fail.
enum class Failure : std::uint8_t { None, Partial, Whole };

Failure failureOf(const Measurement& measurement);

/// A workload that a run failed, wholly or in part, or lacks although its baseline has it.
struct Loss {
    RowIndex row; ///< The first of the workload's shown results that it is true of.
    RunIndex run;
    bool isFailure = false;
};

/// Failures first. What the baseline fails too is no loss.
QList<Loss> lossesOf(const View& view, RunIndex run);

} // namespace benchloupe
