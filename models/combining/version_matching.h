#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Tells of the results that withVersionsMatched() would join, or else that the runs share no result, in
/// place of any earlier such note.
void noteWhatStaysApart(ResultSet& set);

} // namespace benchloupe
