#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

bool hidesRuns(const View& view);
bool hidesAnything(const View& view);

/// The view that every output is made from. Hidden runs and results are replaced by empty placeholders, so an
/// output can say how much is hidden but cannot leak it. Indexes and figures are unchanged.
View publishedView(const View& whole);

} // namespace benchloupe
