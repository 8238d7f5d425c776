#pragma once

#include "models/analysis/factors/factors.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// The runs in reading order. Default baselines and colours use it, so that dragging a run changes neither.
QList<const ViewRun*> inOrderOfId(const QList<ViewRun>& runs);

/// Colours View::allRuns. Runs whose ViewRun::variant is `first` take the palette's first colour. In order of
/// priority, a run gets its own Run::colour, that of a rule in ViewOptions::colours, that of its value under
/// Colour by, or its palette slot.
void colourRuns(View& view, const QString& first);

/// The factors to offer under Colour by: those with two to eight values, some shared by several runs.
QList<const Factor*> colourFactors(const View& view);

} // namespace benchloupe
