#pragma once

#include "models/formats/pts/html/svg_image.h"
#include "models/formats/pts/page/page.h"

namespace benchloupe::html {

struct TableRow {
    QString label;
    QString identifier; ///< From the label's link.
    QStringList cells;  ///< One per run.
};

/// The system table or the result table.
struct Table {
    QStringList runs;
    QList<TableRow> rows;
    QString notes;
};

/// Nothing if the image is no table.
std::optional<Table> readTable(const SvgImage& image);

/// "pts/redis-1.1.0" from the address of its page, or nothing.
QString identifierIn(const QString& link);

/// Gives the page its runs, in order, with their components and notes.
void applySystemTable(const Table& table, page::Page& page);

/// Gives the charts their identifiers, and their values as stored and not as rounded for the bars.
void applyResultTable(const Table& table, page::Page& page);

} // namespace benchloupe::html
