#pragma once

#include "models/formats/io/grid.h"

namespace benchloupe::tables {

/// The tables of a Markdown document, found by the rule below their headings. None for other text.
QList<Grid> markdownTables(const QByteArray& text);

} // namespace benchloupe::tables
