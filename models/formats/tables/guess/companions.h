#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Gives their roles to the columns that go with another: "Old SE" with "Old", or "B/A" with both.
void takeCompanions(QList<Column>& columns);

/// In Benchloupe's own table each run is followed by its SE and N, so any name can be a run's.
void takeOwnCompanions(QList<Column>& columns);

/// Whether the figures only repeat those of columns before it, as their ratio, their rank or in another unit.
bool onlyRepeats(const Column& column, const Columns& before);

} // namespace benchloupe::tables
