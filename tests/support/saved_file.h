#pragma once

#include "models/files/atomic_file.h"
#include "models/formats/saving.h"

namespace benchloupe {

inline void saveFile(const QString& path, const FileContents& contents) {
    writeAtomically(path, bytesToSave(path, contents));
}

} // namespace benchloupe
