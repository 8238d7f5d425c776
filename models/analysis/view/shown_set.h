#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The view's runs and results, in its order and with their own values, as a set of their own.
ResultSet shownSet(const View& view);
/// The options that show such a set as the view shows it.
ViewOptions optionsForShownSet(const View& view);

} // namespace benchloupe
