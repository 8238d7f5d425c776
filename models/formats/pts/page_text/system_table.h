#pragma once

#include "models/formats/pts/page/page.h"
#include "models/formats/pts/page/page_words.h"
#include "models/formats/pts/page_text/roster.h"

namespace benchloupe::page {

/// Gives the runs of the page, which are in the table's order, their components and notes from the text of
/// an export's system table.
void readSystemTable(const PageText& text, const QList<Span>& watermarks, const Roster& roster, Page& page);

} // namespace benchloupe::page
