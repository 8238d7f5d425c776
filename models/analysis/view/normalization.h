#pragma once

#include "models/analysis/view/shown_result.h"

#include <functional>

namespace benchloupe {

/// The run that Normalize divides `run` by, or -1. It is always in the same group, so normalizing never
/// changes a group's winner. `meritOf` must be higher for a better run.
RunIndex referenceRun(const View& view, RunIndex run,
                      const std::function<std::optional<double>(RunIndex)>& meritOf);

/// Applies Normalize and the order of runs to a result whose cells are filled in.
void finishShownResult(ShownResult& result, const View& view);

/// The runs sorted best first, or best last if the view reverses its runs.
QList<RunIndex> runsByPerformance(const ShownResult& result, const View& view);

} // namespace benchloupe
