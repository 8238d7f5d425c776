#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Sets the Content of each column. Numbers are measurements unless a rule finds them to be something else.
/// Also assigns the roles that do not depend on the reading, such as units and spreads.
void accountForColumns(TableShape& table);

} // namespace benchloupe::tables
