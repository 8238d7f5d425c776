#include "models/formats/saving.h"

#include "models/files/atomic_file.h"
#include "models/files/file_error.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"

#include <algorithm>

namespace benchloupe {
namespace {} // namespace

void saveFile(const QString& path, const FileContents& contents, const std::function<bool()>& isStillWanted) {
    const bool isNative = path.endsWith(".benchloupe", Qt::CaseInsensitive);
    if (!isNative && !path.endsWith(".xml", Qt::CaseInsensitive)) {
        throw FileError(path, "Its name must end in .benchloupe or .xml, which chooses the format.");
    }
    contents.sources.refuseToOverwrite(path);
    const QByteArray bytes = isNative ? toBenchloupe(contents) : toPtsXml(contents.set);
    if (!isStillWanted || isStillWanted()) {
        writeAtomically(path, bytes);
    }
}

} // namespace benchloupe
