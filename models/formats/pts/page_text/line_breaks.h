#pragma once

#include "models/formats/pts/page/page_words.h"

namespace benchloupe::page {

/// Joins the lines that a mail program or an editor wrapped. Any other text is returned as it is.
QString unwrapLines(const QString& text);

/// In a page that was pasted as one line, turns the spaces back into line breaks that ended its title, the
/// rows of its list of runs, and the lines that describe each run.
void restoreLines(PageText& text);

} // namespace benchloupe::page
