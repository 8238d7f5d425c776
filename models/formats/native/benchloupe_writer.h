#pragma once

#include "models/formats/io/file_contents.h"

namespace benchloupe {

/// Serialises the contents, except `sources`, as docs/benchloupe-format.md describes.
QByteArray toBenchloupe(const FileContents& contents);

} // namespace benchloupe
