#pragma once

#include "models/document/edit_list.h"

/// Converts between file contents and a document's state. All of this can run on another thread.
namespace benchloupe {

using OptionChange = std::function<void(ViewOptions&)>;

/// The .benchloupe file that Save writes.
struct OwnFile {
    QString path;           ///< Empty if there is none yet.
    size_t fingerprint = 0; ///< The file's hash when this document last read or wrote it.
};

/// The complete state of a document. Its paths are absolute.
struct DocumentState {
    EditList edits;
    Settings settings;
    /// The flags with which each table was read, by its path, also from before the comparison was saved.
    QVariantMap readings;
    OwnFile file;
    SourceFiles everRead; ///< Every file read so far. None may be overwritten, even after an undo.
};

struct Opening {
    View view;
    DocumentState state;
    bool isOwnFormat = false;
    bool isPartial = false;
    bool isRecovered = false; ///< It comes from a recovery copy, and so counts as unsaved.
};

/// Builds a document's state and first view. The overrides are applied over the saved options. Throws
/// FileError.
Opening openingOf(FileContents contents, SourceBatch batch = {}, const OptionChange& overrides = {});
/// Opens a recovery copy as unsaved work. Throws FileError.
Opening recoveredOpening(const QString& copy);
/// If a file has one run and an obvious factor to compare by, compares by it. Commands do not do this.
Opening withObviousArrangement(Opening opening);

/// The contents to save at `path`. Paths within them are relative to that file.
FileContents contentsToSave(DocumentState state, const QString& path);
/// As contentsToSave(), plus the document's save path and protected files, for recoveredOpening().
FileContents contentsToRecover(const DocumentState& state, const QString& path);

} // namespace benchloupe
