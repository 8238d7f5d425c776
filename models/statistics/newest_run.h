#pragma once

#include "models/statistics/steps.h"

#include <QStringList>

namespace benchloupe {

enum class GateVerdict : std::uint8_t { Untested, Pass, Suspect, Regression };
/// In the order of the enumeration.
inline const QStringList gateVerdictWords = {"untested", "pass", "suspect", "regression"};

/// The newest run, the one before it, and ten to compare them with.
constexpr int fewestRunsForGate = 12;

struct NewestRun {
    GateVerdict verdict = GateVerdict::Untested;
    double deviation = 0; ///< From the latest level.
};

/// Judges the last run of each series against its past. All have a logarithm for each run, where a rise is
/// worse, or NaN for none. docs/history.md has the method.
QList<NewestRun> judgeNewestRun(const QList<QList<double>>& series, const StepRules& rules);

} // namespace benchloupe
