#pragma once

#include "models/files/source_files.h"
#include "models/formats/io/archives.h"
#include "models/formats/io/source.h"
#include "models/results/result_set.h"

namespace benchloupe::loading {

/// One file to be read.
struct Input {
    QString name; ///< For notes and errors.
    QString path; ///< Unnamed runs and untitled results are named after it. It need not exist.
    std::function<QByteArray()> read;
    QList<Member> logs;
    Source::SiblingReader readSibling;
    /// It was found in a folder or an archive, so it is passed over if it holds no results.
    bool wasFound = false;
    bool isNested = false; ///< In a folder below the one that was opened.
};

/// What one path stands for: a file, or the files in a folder or an archive.
struct Inputs {
    QString name;
    QString path; ///< Absolute. An archive's extension is removed.
    QList<Input> files;
    QList<Note> notes;
    SourceFiles sources;
};

/// For each path, how many trailing components make it unique: 2 for old/out.json beside new/out.json.
QList<int> partsToTellApart(const QStringList& paths);

/// The files at a path, or in bytes already in memory, with archives unpacked. File names start with the last
/// `nameParts` components of the path. Both throw FileError.
Inputs inputsAt(const QString& path, int nameParts, const Heartbeat& heartbeat);
Inputs inputsIn(QByteArray bytes, const QString& name, const Heartbeat& heartbeat);

} // namespace benchloupe::loading
