#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Says of each column what it holds. Numbers are a measurement unless a rule finds them to be something
/// else. The columns that are the same in every reading, such as units and spreads, get their roles.
void accountForColumns(TableShape& table);

} // namespace benchloupe::tables
