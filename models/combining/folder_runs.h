#pragma once

#include "models/combining/merging.h"

/// Which files of a folder are one run. The folder's README has an example.
namespace benchloupe {

enum class Folders : std::uint8_t {
    Auto,      ///< Each is one run where it stands beside another argument.
    AsRuns,    ///< Even a lone folder is one run.
    AsFiles,   ///< Each file keeps its own runs.
    AsHistory, ///< As files, but those of one date with different results are one run.
};
/// As typed and saved, in the order of the enumeration.
inline const QStringList folderWords = {"auto", "runs", "files", "history"};

/// What one of the given paths stands for.
struct Argument {
    QString path;
    bool isFolder = false; ///< An archive is one too, and a result that PTS saved is not.
    QList<LoadedFile> files;
};

/// A file's path within its folder, without its extension and what only tells repeats apart: a date, a time
/// or a counter. "run2/net-2026-01-05.txt" gives "net", and "3.json" nothing, but "gcc-12.json" stays
/// "gcc-12".
QString nameWithoutCounters(const QString& relativePath);

/// The files to be merged, with one for each folder that is a run. With `pool`, all files of such a folder
/// are repeats. Throws FileError past a limit.
QList<LoadedFile> groupedFiles(QList<Argument> arguments, Folders folders, bool pool, QList<Note>& notes);

} // namespace benchloupe
