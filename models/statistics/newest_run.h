#pragma once

#include "models/statistics/steps.h"

#include <QStringList>

namespace benchloupe {

enum class GateVerdict : std::uint8_t { Untested, Pass, Suspect, Regression };
/// The names of the GateVerdict values, in the same order.
inline const QStringList gateVerdictWords = {"untested", "pass", "suspect", "regression"};

/// The newest run, the one before it, and ten to compare them with.
constexpr int fewestRunsForGate = 12;

struct NewestRun {
    GateVerdict verdict = GateVerdict::Untested;
    double deviation = 0; ///< The newest value minus the latest level.
    bool isGlaring =
        false; ///< It is over a fifth worse, and far beyond where most runs lie, even if a few were as wild.
};

/// Judges the last run of each series against the runs before. Each series has one logarithm per run, signed
/// so that a rise is worse, or NaN where the run has no value. docs/history.md has the method.
QList<NewestRun> judgeNewestRun(const QList<QList<double>>& series, const StepRules& rules);

} // namespace benchloupe
