#pragma once

#include "models/formats/io/grid.h"
#include "models/formats/io/source.h"

namespace benchloupe::tables {

/// Whether the file is a list of JSON records, or JSON Lines, or an object with one such list in it.
bool holdsRecords(const Source& source);

/// The records as the rows of a table, with a column for each key. A nested key is written "params.size".
/// Rows are numbered by their records. Throws FileError.
Grid recordsAsGrid(const Source& source);

} // namespace benchloupe::tables
