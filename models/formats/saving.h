#pragma once

#include "models/formats/io/format.h"

#include <functional>

namespace benchloupe {

/// Everything in the reading, as docs/benchloupe-format.md describes it.
QByteArray toBenchloupe(const Reading& reading);

/// A composite.xml that PTS opens. Benchloupe reads it back as it was, but for the logs and the ids.
QByteArray toPtsXml(const ResultSet& set);

/// Saves atomically, in the format that the extension names: .benchloupe or .xml. Throws FileError, also
/// if the file is one of `sourcePaths` or was read from one. Only a .benchloupe file may be saved over
/// itself. `isStillWanted` is asked once more before the disk is touched.
void saveFile(const QString& path, const Reading& reading, const QStringList& sourcePaths,
              const std::function<bool()>& isStillWanted = {});

} // namespace benchloupe
