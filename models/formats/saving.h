#pragma once

#include "models/formats/io/file_contents.h"

#include <functional>

namespace benchloupe {

/// Saves atomically, in the format that the extension names: .benchloupe or .xml. Throws FileError, also
/// if the file is one of the sources. `isStillWanted` is asked once more before the disk is touched.
void saveFile(const QString& path, const FileContents& contents,
              const std::function<bool()>& isStillWanted = {});

} // namespace benchloupe
