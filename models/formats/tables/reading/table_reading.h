#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/io/source.h"
#include "models/formats/tables/sections.h"

namespace benchloupe::tables {

/// A file's tables and what became of them, for whoever wants to show that or ask about it.
struct TableReading {
    QList<Section> tables;   ///< All of the file's, or of the chosen sheet's.
    QList<Mapping> mappings; ///< One for each.
    QList<int> read;         ///< Those that were read, or would have been.
    QStringList sheets;
    DecimalMarkFinder::Decision decimal;
    TableChoices choices; ///< The source's own, or else the remembered ones.

    FileContents contents; ///< Where there is a problem, those of the first plausible reading, if any.
    QString problem;       ///< Why the contents are not to be used without asking.
    int line = 0;
    QList<PlausibleReading> readings; ///< Also where there is no problem, but another reading is possible.
    ReadingSummary summary;

    /// Those of the first table that is read.
    QStringList headings() const { return tables.value(read.value(0)).header.cells; }
};

/// Throws FileError for what no choice of columns can mend, such as a damaged workbook.
TableReading readTables(const Source& source);

} // namespace benchloupe::tables
