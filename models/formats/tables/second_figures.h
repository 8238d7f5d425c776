#pragma once

#include "models/formats/tables/mapping.h"

namespace benchloupe::tables {

/// Where most cells of a column hold two figures, as "400 MB/s (100,000 IOPS)" and "12 / 34" do, moves the
/// second to a new column at the table's end.
void splitSecondFigures(Section& section);

} // namespace benchloupe::tables
