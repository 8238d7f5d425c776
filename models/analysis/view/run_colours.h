#pragma once

#include "models/analysis/factors/factors.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// The runs in reading order. Default baselines and colours use it, so that dragging a run changes neither.
QList<const ViewRun*> inOrderOfId(const QList<ViewRun>& runs);

/// Colours View::allRuns. The variant `first` takes the first colour. In order of priority, a run gets the
/// colour chosen for it, one from ViewOptions::colours, one from Colour by, or its palette slot.
void colourRuns(View& view, const QString& first);

/// The factors to offer under Colour by: those with two to eight values, some shared by several runs.
QList<const Factor*> colourFactors(const View& view);

} // namespace benchloupe
