#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// A workload that a run failed, or lacks although its baseline has it.
struct Loss {
    RowIndex row; ///< The first of the workload's shown results that it is true of.
    RunIndex run;
    bool isFailure = false;
};

/// Failures first. What the baseline fails too is no loss.
QList<Loss> lossesOf(const View& view, RunIndex run);

} // namespace benchloupe
