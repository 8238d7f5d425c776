#pragma once

#include "models/analysis/view/shown_result.h"

#include <functional>

namespace benchloupe {

/// The run that is 1 for this run under Normalize, or -1. It is always of the run's own group, so the
/// winner among bars that stand together never changes. `meritOf` is higher for the better run.
RunIndex referenceRun(const View& view, RunIndex run,
                      const std::function<std::optional<double>(RunIndex)>& meritOf);

/// Applies Normalize and the order of runs to a result whose cells are filled in.
void finishShownResult(ShownResult& result, const View& view);

/// Best first, or last where the view reverses its runs.
QList<RunIndex> runsByPerformance(const ShownResult& result, const View& view);

} // namespace benchloupe
