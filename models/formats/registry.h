#pragma once

#include "models/formats/io/format.h"

namespace benchloupe {

/// Every format that can be read, in the order in which they are tried.
const QList<const Format*>& formats();

/// Reads with the first format that recognizes the content. Throws FileError.
FileContents readSource(const Source& source);

/// Whether any reader, or any advice, is meant for it.
bool looksLikeResult(const Source& source);

} // namespace benchloupe
