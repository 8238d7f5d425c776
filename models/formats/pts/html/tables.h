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

/// Rebuilds a table from the positions of an image's texts. Nothing if the image is not a table.
std::optional<Table> readTable(const SvgImage& image);

/// The test identifier, such as "pts/redis-1.1.0", in a link to the test's page. Empty if there is none.
QString identifierIn(const QString& link);

/// Gives the page its runs, in order, with their components and notes.
void applySystemTable(const Table& table, page::Page& page);

/// Copies each test's identifier and unrounded values from the result table into its chart.
void applyResultTable(const Table& table, page::Page& page);

} // namespace benchloupe::html
