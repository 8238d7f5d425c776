#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Finds the companions: columns that belong to another, as "Old SE" does to "Old" and "B/A" to "B". Sets
/// their role and owner.
void takeCompanions(QList<Column>& columns);

/// As takeCompanions(), for Benchloupe's own CSV. Each run is followed by its SE and N, so position decides
/// and a run may have any name.
void takeOwnCompanions(QList<Column>& columns);

} // namespace benchloupe::tables
