#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/drift.h"

namespace benchloupe {

/// What makes a comparison less than it seems: how a run was taken, and what else differs.

struct BusyMachine {
    double load = 0;
    int processors = 0;
};

/// Where more processes wanted a processor than there were processors.
std::optional<BusyMachine> busyMachineOf(const Run& run);

/// Google Benchmark records how it was built itself.
bool usedDebugLibrary(const Run& run);

/// Of the samples, or of those of the first repeat that drifts.
std::optional<Drift> driftIn(const Measured& measured);

/// Large differences between two machines, with their figures: "2 cores (against 64)".
QStringList unfairDifferences(const Run& one, const Run& other);

/// A value over five times off those of all other runs, in a run whose other values are not.
struct OddValue {
    ResultPosition result;
    RunIndex run;
    double factor = 1;
};

std::optional<OddValue> oddestValue(const View& view);

} // namespace benchloupe
