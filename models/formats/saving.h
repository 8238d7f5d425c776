#pragma once

#include "models/formats/io/file_contents.h"

namespace benchloupe {

/// The bytes of the format that the extension names: .benchloupe or .xml. Throws FileError, also if the file
/// is one of the sources.
QByteArray bytesToSave(const QString& path, const FileContents& contents);

} // namespace benchloupe
