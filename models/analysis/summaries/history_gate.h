#pragma once

#include "models/analysis/view/view.h"

/// What the check of a history finds besides the verdicts of judgeNewestRun(). Each view must have a history.
namespace benchloupe {

/// A workload whose newest run cannot be judged by its ratio to earlier runs.
struct NewestLoss {
    enum class Kind : std::uint8_t { Failed, FellToZero, RoseFromZero, Missing };
    Kind kind = Kind::Failed;
    RowIndex row;
    RunPosition lastMeasured; ///< Set if the result is missing.
};

/// One loss for each workload that failed in the newest run, crossed zero for the worse, or is missing
/// although a recent run has it. A renamed benchmark is thus missing until its new name has enough runs to be
/// tested.
QList<NewestLoss> lossesOfNewestRun(const View& view);

/// How a history stands against the run that sets its budget.
struct Budget {
    struct Overrun {
        RowIndex row;
        qsizetype place = 0; ///< The run that it is compared with, in Timeline::runs.
        double loss = 0;     ///< A log ratio. Infinite if the result rose from zero.
    };
    QList<Overrun> overruns;
    QList<RowIndex> uncompared; ///< The results that the budget's run or the latest runs lack.
};

/// Finds the results that are worse than at the run `place` by more than the margin, however slowly they got
/// there.
Budget budgetAgainst(const View& view, qsizetype place);

} // namespace benchloupe
