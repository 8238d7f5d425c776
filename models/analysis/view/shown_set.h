#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// A new set with only the view's runs and results, in the view's order. The values are not normalized.
ResultSet shownSet(const View& view);
/// The options that make shownSet() look like the view.
ViewOptions optionsForShownSet(const View& view);

} // namespace benchloupe
