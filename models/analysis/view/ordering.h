#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// Sorts the runs as the options ask. Performance is judged on View::voters, which must be set.
void sortRuns(View& view);
/// Puts the rows in the order that the options ask for, each series after its result.
void sortRows(View& view);

/// Whether charts sort runs by performance: on request, or by default for more than four ungrouped runs.
bool chartsPutBestFirst(const View& view);

} // namespace benchloupe
