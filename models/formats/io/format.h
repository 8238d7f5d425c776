#pragma once

#include "models/files/file_error.h"
#include "models/results/result_set.h"

#include <QVariantMap>

#include <functional>

namespace benchloupe {

/// One input, decoded.
struct Source {
    QString name; ///< As it appears in notes and errors.
    /// Valid UTF-8 with "\n" line ends and no byte-order mark, however the file was saved.
    QByteArray text;
    /// If set, a slow reader tells it the share that is done, from 0 to 1. It throws to cancel the load.
    std::function<void(double done)> progress;
};

/// What a file holds. Only a .benchloupe file has settings; the layers above interpret them.
struct Reading {
    ResultSet set;
    QVariantMap viewOptions;
    QVariantMap exportSettings;
    /// The file is cut short, so the set holds only its whole entries, with a note.
    bool isPartial = false;
};

/// One row of the registry.
struct Format {
    const char* name;     ///< "Google Benchmark JSON"
    const char* patterns; ///< For the Open dialog only: "*.json"
    /// A quick look at the content, never at the name.
    bool (*recognizes)(const Source& source);
    /// Throws FileError. A run with an empty name is named after its file by the loader.
    Reading (*read)(const Source& source);
};

} // namespace benchloupe
