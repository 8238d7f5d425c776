#pragma once

#include "models/formats/io/format.h"

namespace benchloupe {

/// Every format that can be read, in the order in which they are tried.
const QList<const Format*>& formats();

/// Reads with the first format that recognizes the content. Throws FileError.
FileContents readSource(const Source& source);

/// Whether any format recognises the source, including formats that only throw advice on what to open
/// instead.
bool looksLikeResult(const Source& source);

} // namespace benchloupe
