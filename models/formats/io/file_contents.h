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
    bool isInDoubt = false; ///< It looks like a result and was left out unasked.
};

/// One of the files that a run came from.
struct RunOrigin {
    int argument = 0; ///< The place of its path among those that were given.
    QString file;     ///< As in notes.
    QString run;      ///< As that file names it.
    /// The label of the file's last result, if nothing shows that the tool got to its end.
    QString lastOpenResult;
};

/// Some tools save each benchmark or capture by itself. Their files are joined: runs of one name are one run.
struct Part {
    QString whole; ///< The same for all files that belong together. Empty for a file that stands alone.
    /// Told each file's path and contents, before they are joined. It may name their runs and results.
    void (*arrange)(QList<LoadedFile>& files) = nullptr;
    bool spansFolders = false; ///< Files of all the folders that were given are arranged together.
};

/// A file that a tool writes beside its results. It is refused by itself, and passed over in a folder.
class CompanionFile : public FileError {
public:
    using FileError::FileError;
};

/// One whose results were all set aside, which a note then says.
class SetAsideFile : public CompanionFile {
public:
    using CompanionFile::CompanionFile;
};

/// A file that the user may yet make readable, by naming its encoding.
class EncodingQuestion : public FileError {
public:
    EncodingQuestion(const QString& name, const QString& cause) : FileError(name, cause), file(name) {}
    QString file;
};

/// For text that nothing recognises. The window offers to be shown its numbers.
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
    /// A tool printed it line by line, and no closing line shows that the tool got to its end.
    bool isOpenEnded = false;
    bool isOwnFormat = false;        ///< It is one .benchloupe file, which may be saved over.
    SourceFiles sources;             ///< The loader fills this in.
    QList<tables::TableFile> tables; ///< The files that could be read in another way.
    QList<FoundFile> found;
    QMultiHash<QString, RunOrigin> origins; ///< By the runs' keys, where the loader gives those.
    Part part;
    /// In a saved comparison, the flags with which each table was read, by its path.
    QVariantMap readings;
    /// In a saved comparison, its sources and edits. See models/document/saved_document.h.
    QVariantMap provenance;
    RunDirectory savedRuns; ///< The runs that `viewOptions` name, as they were before any correction.
    size_t fingerprint = 0; ///< Of the bytes of a saved comparison.
};

} // namespace benchloupe
