#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Finds the companions: columns that belong to another, as "Old SE" does to "Old" and "B/A" to "B". Sets
/// their role and owner.
void takeCompanions(QList<Column>& columns);

/// As takeCompanions(), for Benchloupe's own CSV. Each run is followed by its SE and N, so position decides
/// and a run may have any name.
void takeOwnCompanions(QList<Column>& columns);

/// The two columns of `values` whose ratio stands in `ratios`, as "Speedup" may be "Old" over "New". Or none.
Columns columnsComparedBy(const Column& ratios, const Columns& values);

/// Whether the column, such as "Average" after three games, holds the mean of the columns `before` it.
bool isMeanOfColumns(const Column& column, const Columns& before);

/// Whether the column is computed from the columns `before` it: their ratio, their rank, their difference as
/// an "Overhead", or the same figures times 1000.
bool onlyRepeats(const Column& column, const Columns& before);

} // namespace benchloupe::tables
