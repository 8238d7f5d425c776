#pragma once

#include "models/formats/io/grid.h"
#include "models/formats/tables/mapping.h"
#include "models/results/note.h"

namespace benchloupe::tables {

/// The tables of a file, with the title and text around them.
struct Sections {
    QList<Section> tables;
    QString title;
    QString description;
    QList<Note> notes;
    bool isPartial = false;
};

/// Finds the tables in the grids. `headingRow` is the user's choice of the line with the first table's
/// headings, or 0 for no headings. A table without headings gets placeholders, with the line number 0.
Sections findSections(QList<Grid> grids, std::optional<int> headingRow);

/// Throws FileError if a row is wider than the headings, as when a comma is not quoted, or if the table
/// exceeds the size limits.
void checkWidths(const Section& section, const QString& file);

} // namespace benchloupe::tables
