#pragma once

#include "models/formats/tables/guess/readings.h"

namespace benchloupe::tables {

/// Gives each label and each column of values the role that follows from the reading. Returns notes on what
/// was assumed.
QList<Note> assignRoles(TableShape& table, Reading reading);

} // namespace benchloupe::tables
