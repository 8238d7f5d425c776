#include "models/formats/saving.h"

#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"

namespace benchloupe {

QByteArray bytesToSave(const QString& path, const FileContents& contents) {
    const bool isNative = path.endsWith(".benchloupe", Qt::CaseInsensitive);
    if (!isNative && !path.endsWith(".xml", Qt::CaseInsensitive)) {
        throw FileError(path, "Its name must end in .benchloupe or .xml, which chooses the format.");
    }
    contents.sources.refuseToOverwrite(path);
    return isNative ? toBenchloupe(contents) : toPtsXml(contents.set);
}

} // namespace benchloupe
