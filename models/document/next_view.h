#pragma once

#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/view.h"

/// The view that a document shows after a change. All of this can run on another thread.
namespace benchloupe {

/// The view of a set that may be another than that of `before`. The options follow what was renamed, and
/// no new name changes the baseline or the colours.
View nextView(const std::shared_ptr<const ResultSet>& set, TiedOptions& options, const View& before);

/// The History tab will ask at once, and must not make the window wait.
View withHistoryWorkedOut(View view);

} // namespace benchloupe
