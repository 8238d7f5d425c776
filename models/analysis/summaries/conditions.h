#pragma once

#include "models/analysis/facts/figures.h"
#include "models/analysis/view/view.h"
#include "models/statistics/drift.h"

namespace benchloupe {

/// Checks for conditions that make a comparison unreliable, such as a busy machine or unequal hardware.

struct BusyMachine {
    double load = 0;
    int processors = 0;
};

/// Set if the run's load average exceeded its number of processors.
std::optional<BusyMachine> busyMachineOf(const Run& run);

/// Whether the Google Benchmark library was a debug build, which it records in its output.
bool usedDebugLibrary(const Run& run);

/// Large differences between two machines, with their figures: "2 cores (against 64)".
QStringList unfairDifferences(const Run& one, const Run& other);

/// A suspicious value: over five times off every other run's, in a run that is not usually far off.
struct OddValue {
    ResultPosition result;
    RunIndex run;
    double factor = 1;
};

std::optional<OddValue> oddestValue(const View& view);

} // namespace benchloupe
