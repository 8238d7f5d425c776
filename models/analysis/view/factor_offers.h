#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

// Decides which factors the window offers, and how choosing one changes the options.

/// The factors to offer under Compare by, the most useful first. "run" is not among them.
QList<const Factor*> comparableFactors(const View& view);
QList<const Factor*> axisFactors(const View& view);
/// The design factors, and the options that most results have. Each of their values gets a tick box.
QList<const Factor*> mainFactors(const View& view);
/// Whether to show the controls for factors. A file of two runs gets them only once it is arranged.
bool invitesArranging(const View& view);

/// For a file of one run, the factors that would give something to compare.
QList<const Factor*> suggestedFactors(const View& view);
/// The suggested factor that is clearly the one to compare by, or null.
const Factor* obviousFactor(const View& view);

/// The factors that the view compares by and groups by, including those implied by names like "A: B". Null
/// means that the runs themselves are compared, or that there are no groups.
const Factor* comparedFactor(const View& view);
const Factor* groupFactor(const View& view);
/// The options after choosing a factor to compare by or group by. Choosing the group factor to compare by, or
/// the reverse, swaps the two. Null selects the runs, or no groups.
ViewOptions comparingBy(const View& view, const Factor* factor);
ViewOptions groupingBy(const View& view, const Factor* factor);

} // namespace benchloupe
