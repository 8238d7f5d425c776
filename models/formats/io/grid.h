#pragma once

#include "models/formats/io/delimited_text.h"

namespace benchloupe::tables {

/// Cells as a file lays them out: a worksheet, a table of a Markdown document, or a whole CSV file.
struct Grid {
    Table table;
    QString sheet;
    bool startsWithHeadings = false;
    bool isCutShort = false; ///< The file ends within a JSON record, which is left out.
    QString title;           ///< The heading above a Markdown table.
    QString prose;           ///< The text between that heading and the table.
    /// How many of a worksheet's hidden rows and columns hold anything. Their cells are left out.
    qsizetype hiddenRows = 0;
    qsizetype hiddenColumns = 0;
};

} // namespace benchloupe::tables
