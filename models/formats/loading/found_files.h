#pragma once

#include "models/combining/merging.h"
#include "models/formats/io/file_contents.h"

#include <exception>

namespace benchloupe::loading {

/// One attempt to read a file of a folder or an archive.
struct Attempt {
    FoundFile file;
    QString path;
    FileContents contents;
    bool isNested = false;
    std::optional<bool> pick; ///< The user's tick.
    std::exception_ptr error;
};

/// Decides which of the files that could be read belong to the comparison, and says so of all others.
/// Those that are opened afterwards hold no copied runs.
QList<Note> sortFoundFiles(QList<Attempt>& attempts);

} // namespace benchloupe::loading
