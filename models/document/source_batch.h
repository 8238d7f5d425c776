#pragma once

#include "models/formats/loader.h"

#include <QDir>

namespace benchloupe {

/// Files that were opened or added together, and how they are read.
struct SourceBatch {
    QStringList paths;        ///< As they were given, but absolute.
    LoadSettings settings;    ///< Kept, so that reloading reads them in the same way.
    bool isRepeatable = true; ///< False for what came from the clipboard or a pipe.
    /// A random string that is hashed into each run's key, so that a file added twice gives distinct runs.
    QString origin;
    /// These three are from the latest reading.
    SourceFiles files;
    QList<tables::TableFile> tables;
    QList<FoundFile> found;

    /// Records the files and tables of `contents` in this batch, and returns its set with keys for the runs.
    ResultSet take(FileContents contents);

    /// The batch as stored in a .benchloupe file. Paths are relative to `folder`, so the files can move
    /// together.
    QVariantMap savedForm(const QDir& folder) const;
    static SourceBatch fromSaved(const QVariantMap& saved, const QDir& folder);

    bool operator==(const SourceBatch& other) const { return paths == other.paths && files == other.files; }
};
/// What was opened, then what was added to it.
using Sources = QList<SourceBatch>;

} // namespace benchloupe
