#pragma once

#include "models/analysis/view/shown_result.h"

#include <functional>

namespace benchloupe {

/// The run that is 1 for this run under Normalize, or -1. It is always of the run's own group, so the
/// winner among bars that stand together never changes. `meritOf` is higher for the better run.
int referenceRun(const View& view, int run, const std::function<std::optional<double>(int)>& meritOf);

/// Multiplies a measurement, with its samples, error and extremes, by a positive factor.
void scaleMeasured(Measured& measured, double factor);

/// Applies Normalize and the order of runs to a result whose cells are filled in.
void finishShownResult(ShownResult& result, const View& view);

} // namespace benchloupe
