#pragma once

#include "models/formats/io/file_contents.h"

namespace benchloupe {

/// Everything but the sources, as docs/benchloupe-format.md describes it.
QByteArray toBenchloupe(const FileContents& contents);

} // namespace benchloupe
