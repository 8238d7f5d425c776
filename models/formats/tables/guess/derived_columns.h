#pragma once

#include "models/formats/tables/guess/profile.h"

namespace benchloupe::tables {

/// Ignores columns that are computed from others, such as a speed-up, a rank or a time in another unit. If
/// the table has only such columns they are kept, except for "p", "q" and "Rank".
void dropDerived(TableShape& table);

} // namespace benchloupe::tables
