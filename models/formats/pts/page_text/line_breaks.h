#pragma once

#include "models/formats/pts/page/page_words.h"

namespace benchloupe::page {

/// Joins the lines that a mail program or an editor wrapped. Any other text is returned as it is.
QString unwrapLines(const QString& text);

/// For a page pasted as one line, restores the line breaks after its title, between the rows of its list of
/// runs, and between the lines that describe each run.
void restoreLines(PageText& text);

} // namespace benchloupe::page
