#pragma once

#include "models/results/result_set_builder.h"

namespace benchloupe::tables {

/// Gives a table's results the roles that depend on its other results, once all its rows are read.
void settleRoles(ResultSetBuilder& builder);

} // namespace benchloupe::tables
