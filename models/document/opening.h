#pragma once

#include "models/document/edit_list.h"

/// From what files hold to a document, and back. All of this can run on another thread.
namespace benchloupe {

using OptionChange = std::function<void(ViewOptions&)>;

/// The .benchloupe file that Save writes.
struct OwnFile {
    QString path;           ///< Empty if there is none yet.
    size_t fingerprint = 0; ///< Of its bytes when it was last read or written here.
};

/// All that a document is. Its paths are absolute.
struct DocumentState {
    EditList edits;
    Settings settings;
    /// The flags with which each table was read, by its path, also from before the comparison was saved.
    QVariantMap readings;
    OwnFile file;
    SourceFiles everRead; ///< They stay protected after undoing has changed the sources.
};

struct Opening {
    View view;
    DocumentState state;
    bool isOwnFormat = false;
    bool isPartial = false;
    bool isRecovered = false; ///< It is a recovery copy, and no file of the user's holds this work.
};

/// The overrides are applied over the saved options. Throws FileError.
Opening openingOf(FileContents contents, SourceBatch batch = {}, const OptionChange& overrides = {});
/// Throws FileError.
Opening recoveredOpening(const QString& copy);
/// A file of one run may plainly compare something within it. Only the window takes that for granted.
Opening withObviousArrangement(Opening opening);

/// What a file at `path` is to hold. Its paths are relative to that file.
FileContents contentsToSave(DocumentState state, const QString& path);
/// The same with the document's own file and the files that it protects, for recoveredOpening().
FileContents contentsToRecover(const DocumentState& state, const QString& path);

} // namespace benchloupe
