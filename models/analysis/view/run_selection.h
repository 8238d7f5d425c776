#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Sets the view's runs: which are visible, their groups, baselines and colours. They are in file order,
/// except that a group's runs stand together.
void selectRuns(View& view, const SetFacts& facts);

/// Rebuilds View::runs and View::groups after View::allRuns was reordered, and updates the baseline indexes.
void adoptRunOrder(View& view);

} // namespace benchloupe
