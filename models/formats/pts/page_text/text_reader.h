#pragma once

#include "models/formats/io/format.h"

namespace benchloupe::page {

/// Reads the text of a result page, in which the items of each chart and table may run together.
/// Throws FileError.
FileContents readPageText(const QString& content, const QString& file);

} // namespace benchloupe::page
