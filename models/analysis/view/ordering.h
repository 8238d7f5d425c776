#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// Puts the runs in the order that the options ask for. Performance goes by the view's rows.
void sortRuns(View& view);
/// Puts the rows in the order that the options ask for, each series after its result.
void sortRows(View& view);

/// Because that was asked for, or because there are many runs and no order was chosen.
bool chartsPutBestFirst(const View& view);

} // namespace benchloupe
