#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

// Which factors are worth offering, and what choosing one does.

/// Those by which something could be compared, the likeliest first. "run" is not among them.
QList<const Factor*> comparableFactors(const View& view);
QList<const Factor*> axisFactors(const View& view);
/// Those that span the whole file, whose values get a tick each.
QList<const Factor*> mainFactors(const View& view);
/// Whether the data gives the controls for factors something to do. Two plain runs do not.
bool invitesArranging(const View& view);

/// For a file of one run, the factors that would give something to compare.
QList<const Factor*> suggestedFactors(const View& view);
/// The one among them that is plainly meant, if any.
const Factor* obviousFactor(const View& view);

/// What the view compares by and groups by, also where that comes from names like "A: B". Null for the runs,
/// and for no groups.
const Factor* comparedFactor(const View& view);
const Factor* groupFactor(const View& view);
/// Choosing what has the other use swaps the two. Null stands for the runs, and for no groups.
ViewOptions comparingBy(const View& view, const Factor* factor);
ViewOptions groupingBy(const View& view, const Factor* factor);

} // namespace benchloupe
