#pragma once

#include "models/formats/io/grid.h"
#include "models/formats/tables/mapping.h"
#include "models/results/note.h"

namespace benchloupe::tables {

/// The tables of a file, and what stands around them.
struct Sections {
    QList<Section> tables;
    QString title;
    QString description;
    QList<Note> notes;
    bool isPartial = false;
};

/// `headingRow` is the line of the first table's headings, or 0 where it has none. Columns without headings
/// are numbered, in line 0.
Sections findSections(QList<Grid> grids, std::optional<int> headingRow);

/// Throws FileError where an unquoted delimiter has moved values under the wrong headings, and past a limit.
void checkWidths(const Section& section, const QString& file);

} // namespace benchloupe::tables
