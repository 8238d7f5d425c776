#pragma once

#include "models/formats/tables/guess/readings.h"

namespace benchloupe::tables {

/// Gives each label and each column of values the role that follows from the reading. The notes say what was
/// assumed on the way.
QList<Note> assignRoles(TableShape& table, const Reading& reading);

} // namespace benchloupe::tables
