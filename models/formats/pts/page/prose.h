#pragma once

#include "models/formats/pts/page/page.h"
#include "models/formats/pts/page/page_words.h"

/// Reads the parts of a page that are ordinary lines of text, outside its charts and tables.
namespace benchloupe::page {

constexpr auto monthNames =
    "January|February|March|April|May|June|July|August|September|October|November|December";

/// The length of the title and description at the start of the text, or -1 if nothing marks their end.
qsizetype frontMatterLength(const QString& text);

/// Reads the title, description and ID from the text before the first chart.
void readFrontMatter(const QString& marked, Page& page);

/// Reads the runs that the site lists one by one, with their dates, durations, components and notes. A run's
/// name is followed by lines such as "OS: Debian 11, Kernel: 5.10.0" and "Security Notes: ...".
void readRunSections(const QString& marked, Page& page);

/// Whether the text has a line with which a whole page ends, such as "Phoronix Test Suite v10.8.4".
bool hasPageEnding(const QString& text);

/// Whether this is the site's page about one test, which ranks hardware and holds no runs to compare.
bool isRankingPage(const QByteArray& text);
void refuseIfRankingPage(const QByteArray& text, const QString& file);

} // namespace benchloupe::page
