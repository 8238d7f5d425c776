#pragma once

#include "models/document/document.h"

/// The comparisons that were last opened or saved, kept in the user's settings.
namespace benchloupe {

struct RecentFile {
    QString title;
    SourceBatch files;

    /// "~/results/old.json and 1 more"
    QString place() const;
};

/// Newest first. Those whose files are gone are left out, but not forgotten: a disk may come back.
QList<RecentFile> recentFiles();
/// Does nothing for pasted content and the bundled examples.
void rememberRecentFile(const Document& document);
void forgetRecentFiles();

} // namespace benchloupe
