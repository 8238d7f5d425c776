#pragma once

#include "models/formats/tables/table_columns.h"

namespace benchloupe::tables {

/// Any table has names and numbers, so one without a heading such as "Test" needs more to speak of
/// benchmarks. `isOfOneTest`: it names no test, but has a column for each run.
bool looksLikeBenchmarks(const QList<Column>& columns, const Layout& layout, bool isOfOneTest);

/// Whether their units differ and one is headed as a measure is, as with "Pack (MB/s)" beside "Packed size".
bool measureUnlikeThings(const QList<Column*>& columns);

} // namespace benchloupe::tables
