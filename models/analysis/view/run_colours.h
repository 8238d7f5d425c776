#pragma once

#include "models/analysis/factors/factors.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Ids keep the order in which runs were read, so dragging a run changes no baseline and no colour.
QList<const ViewRun*> inOrderOfId(const QList<ViewRun>& runs);

/// Colours View::allRuns. The variant `first` takes the first colour. A run's own colour comes before one by
/// its name, and that before one by a factor.
void colourRuns(View& view, const QString& first);

/// The factors that some runs share a value of, and others do not.
QList<const Factor*> colourFactors(const View& view);

} // namespace benchloupe
