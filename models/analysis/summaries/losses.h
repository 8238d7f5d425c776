#pragma once

#include "models/analysis/facts/figures.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A workload that a run failed, wholly or in part, or lacks although its baseline has it.
struct Loss {
    RowIndex row; ///< The workload's first shown result that failed or is missing.
    RunIndex run;
    bool isFailure = false;
};

/// The run's losses, failures first. A failure that is no worse than the baseline's is not a loss.
QList<Loss> lossesOf(const View& view, RunIndex run);

} // namespace benchloupe
