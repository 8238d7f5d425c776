#pragma once

#include "models/formats/pts/page/page.h"
#include "models/formats/pts/page/page_words.h"
#include "models/formats/pts/page_text/roster.h"

namespace benchloupe::page {

/// Reads each run's components and notes from an export's system table, whose text has the row names, the run
/// names and then the values: "ProcessorMemoryOldNewAMD FX-8350 (8 Cores)16GB32GB". page.runs must be in the
/// table's order.
void readSystemTable(const PageText& text, const QList<Span>& watermarks, const Roster& roster, Page& page);

} // namespace benchloupe::page
