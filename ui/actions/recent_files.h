#pragma once

#include "models/document/document.h"

/// The comparisons that were last opened or saved, kept in the user's settings.
namespace benchloupe {

struct RecentFile {
    QString title;
    SourceBatch files;

    /// Where the files are, for a menu entry. Example: "~/results/old.json and 1 more".
    QString place() const;
};

/// The recent comparisons, newest first. An entry whose files are missing is skipped but stays in the
/// settings, because its disk may be mounted again.
QList<RecentFile> recentFiles();
/// Puts the document at the top of the recent list, unless it is pasted content or a bundled example.
void rememberRecentFile(const Document& document);
void forgetRecentFiles();

} // namespace benchloupe
