#pragma once

#include "models/formats/io/grid.h"
#include "models/formats/io/member.h"
#include "models/formats/io/source.h"

namespace benchloupe::tables {

/// Whether an archive with these members is an Excel or OpenDocument workbook.
bool isWorkbook(const QList<loading::Member>& members);
/// A quick check of a zip file's bytes. Only for files that the loader has not unpacked as an archive.
bool isWorkbook(const QByteArray& bytes);

/// The visible sheets that have cells, with the values as they were stored. Throws FileError.
QList<Grid> sheetsOf(const Source& source);

} // namespace benchloupe::tables
