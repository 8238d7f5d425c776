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
    std::optional<bool> pick; ///< Set if the user ticked or unticked the file.
    std::exception_ptr error;
    bool isSetAside = false;
    bool seemsFailed = false; ///< See seemsFailed().
};

/// Whether the file is empty or holds the output of a failed build or a crash.
bool seemsFailed(const Source& source);

/// Sets isInDoubt on each unreadable file that was probably meant to be a result: it has the extension of a
/// file that was read, and either seemsFailed() or has that file's name but for a date or counter. Example:
/// an unreadable run-3.json beside a readable run-2.json.
void doubtFailedSiblings(QList<QList<Attempt>>& folders, const QStringList& paths);

/// Decides which readable files belong to the comparison, and removes runs that are copies of another file's.
/// Returns notes about what was left out.
QList<Note> sortFoundFiles(QList<Attempt>& attempts, bool isHistory);

} // namespace benchloupe::loading
