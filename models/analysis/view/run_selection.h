#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Sets the view's runs: which are visible, their groups, baselines and colours. They are in file order,
/// except that a group's runs stand together.
void selectRuns(View& view, const SetFacts& facts);

/// Takes over a new order of View::allRuns, keeping groups together and baselines linked.
void adoptRunOrder(View& view);

} // namespace benchloupe
