#pragma once

#include "models/formats/io/file_contents.h"

namespace benchloupe {

/// Serialises the contents as .benchloupe or .xml, by the path's extension. Throws FileError for any other
/// extension, or if the path is a file that the contents were read from.
QByteArray bytesToSave(const QString& path, const FileContents& contents);

} // namespace benchloupe
