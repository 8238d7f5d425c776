#pragma once

#include "models/formats/io/grid.h"

namespace benchloupe::tables {

/// The tables of a Markdown document, each found by the |---|---| line below its headings. Empty for other
/// text.
QList<Grid> markdownTables(const QByteArray& text);

} // namespace benchloupe::tables
