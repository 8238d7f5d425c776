#pragma once

#include "models/formats/tables/table_columns.h"

namespace benchloupe::tables {

/// Any table has names and numbers, so one without a heading such as "Test" needs more to speak of
/// benchmarks.
bool looksLikeBenchmarks(const Section& section, const QList<Column>& columns);

} // namespace benchloupe::tables
