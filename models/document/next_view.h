#pragma once

#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/view.h"

/// The view that a document shows after a change. All of this can run on another thread.
namespace benchloupe {

/// Derives the view of `set`, which may differ from the set of `before`. It updates `options` to follow
/// renamed runs, so that a rename changes neither the baseline nor the colours.
View nextView(const std::shared_ptr<const ResultSet>& set, TiedOptions& options, const View& before);

/// Calculates the view's history in advance, so that the History tab does not block the window to do so.
View withHistoryWorkedOut(View view);

} // namespace benchloupe
