#pragma once

#include "models/combining/merging.h"

/// Which files of a folder are one run. The folder's README has an example.
namespace benchloupe {

enum class Folders : std::uint8_t {
    Auto,      ///< A folder is one run if other paths are given with it.
    AsRuns,    ///< Even a lone folder is one run.
    AsFiles,   ///< Each file keeps its own runs.
    AsHistory, ///< As AsFiles, but files of one date with different results are one run.
};
/// The names of the Folders values in flags and saved files, in the same order.
inline const QStringList folderWords = {"auto", "runs", "files", "history"};

/// One path that the user gave, with the files that were read from it.
struct Argument {
    QString path;
    bool isFolder = false; ///< True for an archive too. False for a PTS result folder.
    QList<LoadedFile> files;
};

/// A file's path within its folder, without its extension and what only tells repeats apart: a date, a time
/// or a counter. "run2/net-2026-01-05.txt" gives "net", and "3.json" nothing, but "gcc-12.json" stays
/// "gcc-12".
QString nameWithoutCounters(const QString& relativePath);

/// Returns the files to merge, after joining each folder that is a run into one file. With `pool`, all files
/// of such a folder are repeats. Throws FileError past a limit.
QList<LoadedFile> groupedFiles(QList<Argument> arguments, Folders folders, bool pool, QList<Note>& notes);

} // namespace benchloupe
