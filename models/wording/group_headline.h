#pragma once

#include "models/analysis/view/geomean.h"

namespace benchloupe {

/// For grouped runs, each compared with the baseline of its own group.

/// Each compared value's range over the groups.
QString groupsTitle(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared);

/// Each group's figure, and how it depends on the choice of tests.
QStringList groupDetails(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared);

} // namespace benchloupe
