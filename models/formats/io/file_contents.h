#pragma once

#include "models/files/source_files.h"
#include "models/results/result_set.h"

#include <QVariantMap>

namespace benchloupe {

/// What a file holds, or several together. Only a .benchloupe file has settings; the layers above interpret
/// them.
struct FileContents {
    ResultSet set;
    QVariantMap viewOptions;
    QVariantMap exportSettings;
    /// The file is cut short, so the set holds only its whole entries, with a note.
    bool isPartial = false;
    bool isOwnFormat = false; ///< It is one .benchloupe file, which may be saved over.
    SourceFiles sources;      ///< The loader fills this in.
};

} // namespace benchloupe
