#pragma once

#include "models/formats/loader.h"

#include <QDir>

namespace benchloupe {

/// Files that were opened or added together, and how they are read.
struct SourceBatch {
    QStringList paths;        ///< As they were given, but absolute.
    LoadSettings settings;    ///< Kept, so that reloading reads them in the same way.
    bool isRepeatable = true; ///< False for what came from the clipboard or a pipe.
    /// A random word that is part of each run's key, so that a file which is added twice gives other runs.
    QString origin;
    /// These three are from the latest reading.
    SourceFiles files;
    QList<tables::TableFile> tables;
    QList<FoundFile> found;

    /// Notes what a reading found, and returns its set with the runs' keys.
    ResultSet take(FileContents contents);

    /// For a saved file in that folder. Paths are relative to it, so the two can move together.
    QVariantMap savedForm(const QDir& folder) const;
    static SourceBatch fromSaved(const QVariantMap& saved, const QDir& folder);

    bool operator==(const SourceBatch& other) const { return paths == other.paths && files == other.files; }
};
/// What was opened, then what was added to it.
using Sources = QList<SourceBatch>;

} // namespace benchloupe
