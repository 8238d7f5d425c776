#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/io/source.h"
#include "models/formats/tables/sections.h"

namespace benchloupe::tables {

/// A file's tables and how they were read, with what a dialog needs to show or question that reading.
struct TableReading {
    QList<Section> tables;   ///< All the tables of the file, or of the chosen sheet.
    QList<Mapping> mappings; ///< One for each table.
    QList<int> read;         ///< Indices of the tables that were read, or would be but for `problem`.
    QStringList sheets;
    DecimalMarkFinder::Decision decimal;
    TableChoices choices; ///< The source's choices, or else those remembered for these headings.

    FileContents contents; ///< If there is a problem, these come from the best guess, and may be empty.
    QString problem;       ///< Why the contents are not to be used without asking.
    int line = 0;
    QList<PlausibleReading> readings; ///< Alternatives to offer the user. May be set without a problem too.
    ReadingSummary summary;

    /// The headings of the first table that is read.
    QStringList headings() const { return tables.value(read.value(0)).header.cells; }
};

/// Finds, guesses and reads the file's tables. Doubts that the user can settle are returned in `problem`.
/// Throws FileError for the rest, such as a damaged workbook.
TableReading readTables(const Source& source);

} // namespace benchloupe::tables
