#pragma once

#include "models/combining/merging.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/io/source.h"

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
    bool isSetAside = false;
    bool seemsFailed = false; ///< It is empty, or holds what a failed build or a crash prints.
};

/// Whether the text is what a benchmark leaves that never ran.
bool seemsFailed(const Source& source);

/// Marks as in doubt each file that is no result but should have been one: it has the extension of one that
/// was read, and also its name but for a date or a counter, or it seems to have failed.
void doubtFailedSiblings(QList<QList<Attempt>>& folders, const QStringList& paths);

/// Decides which of the files that could be read belong to the comparison, and says so of all others.
/// Those that are opened afterwards hold no copied runs.
QList<Note> sortFoundFiles(QList<Attempt>& attempts, bool isHistory);

} // namespace benchloupe::loading
