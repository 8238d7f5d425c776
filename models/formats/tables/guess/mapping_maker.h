#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Turns the roles of the columns into names and metrics, and notes the columns that are not read.
Mapping makeMapping(const QList<Column>& columns, const TableChoices& choices, bool isOwn);

} // namespace benchloupe::tables
