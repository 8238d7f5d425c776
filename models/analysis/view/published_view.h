#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

bool hidesRuns(const View& view);
bool hidesAnything(const View& view);

/// The view that every output is made from. It has a copy of what is shown, and an empty place for each
/// hidden run and result, so an output can say how much is hidden but has no way to say what. Rows and runs
/// keep their places, and figures stay as they are.
View publishedView(const View& whole);

} // namespace benchloupe
