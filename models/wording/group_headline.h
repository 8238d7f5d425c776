#pragma once

#include "models/analysis/view/geomean.h"
#include "models/wording/headline.h"

namespace benchloupe {

/// The title and details for grouped runs, each compared with the baseline of its own group.
void describeGroups(Headline& headline, const View& view, const GeomeanBasis& basis,
                    const QList<RunIndex>& compared);

} // namespace benchloupe
