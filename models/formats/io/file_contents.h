#pragma once

#include "models/files/source_files.h"
#include "models/results/result_set.h"

#include "models/combining/merging.h"
#include "models/formats/io/table_choices.h"
#include "models/results/keys.h"

#include <QVariantMap>

namespace benchloupe {

/// What became of a file that was found in a folder or an archive.
struct FoundFile {
    QString name;
    QString account; ///< "3 runs, 12 results", or why it was left out.
    bool isOpened = false;
    bool canOpen = true;
    bool isInDoubt = false; ///< It looks like a result, but was left out without the user asking.
};

/// One of the files that a run came from.
struct RunOrigin {
    int argument = 0; ///< Index of the given path that led to the file.
    QString file;     ///< The file's name as notes show it.
    QString run;      ///< The run's name within that file.
    /// The label of the file's last result if the file is open-ended (see FileContents), or else empty.
    QString lastOpenResult;
};

/// Marks a file as one part of a larger result, for tools that save each benchmark or capture separately. The
/// loader joins the parts, and runs with the same name become one run.
struct Part {
    QString whole; ///< The same for all files that belong together. Empty for a file that stands alone.
    /// Called with all the parts before they are joined. It may rename their runs and results.
    void (*arrange)(QList<LoadedFile>& files) = nullptr;
    bool spansFolders = false; ///< Join parts across all the given folders, not within each.
};

/// Thrown for an auxiliary file that a tool writes beside its results. Opening it directly is an error; in a
/// folder it is skipped silently.
class CompanionFile : public FileError {
public:
    using FileError::FileError;
};

/// Thrown for a file with no usable result, such as an outdated asv file. In a folder it is skipped with a
/// note.
class SetAsideFile : public CompanionFile {
public:
    using CompanionFile::CompanionFile;
};

/// Thrown for a file that may become readable if the user names its encoding.
class EncodingQuestion : public FileError {
public:
    EncodingQuestion(const QString& name, const QString& cause) : FileError(name, cause), file(name) {}
    QString file;
};

/// Thrown for text that no format recognises. The window then lets the user click its numbers to teach a
/// recipe.
class UnknownText : public FileError {
public:
    UnknownText(const QString& name, const QString& cause, QByteArray bytes)
        : FileError(name, cause), file(name), text(std::move(bytes)) {}
    QString file;
    QByteArray text;
};

/// What a file holds, or several together. Only a .benchloupe file has settings; the layers above interpret
/// them.
struct FileContents {
    ResultSet set;
    QVariantMap viewOptions;
    QVariantMap exportSettings;
    /// The file is cut short, so the set holds only its whole entries, with a note.
    bool isPartial = false;
    /// The file is console output without a closing line, so the tool may not have finished.
    bool isOpenEnded = false;
    bool isOwnFormat = false;        ///< It is one .benchloupe file, which may be saved over.
    SourceFiles sources;             ///< The loader fills this in.
    QList<tables::TableFile> tables; ///< Table files, kept so that they can be re-read with other choices.
    QList<FoundFile> found;
    QMultiHash<QString, RunOrigin> origins; ///< By run key. Filled only with LoadSettings::givesKeys.
    Part part;
    /// In a saved comparison, the flags with which each table was read, by its path.
    QVariantMap readings;
    /// In a saved comparison, its sources and edits. See models/document/saved_document.h.
    QVariantMap provenance;
    RunDirectory savedRuns; ///< The runs that `viewOptions` name, as they were before any correction.
    size_t fingerprint = 0; ///< Of the bytes of a saved comparison.
};

} // namespace benchloupe
