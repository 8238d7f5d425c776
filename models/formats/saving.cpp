#include "models/formats/saving.h"

#include "models/files/atomic_file.h"
#include "models/formats/io/decoding.h"
#include "models/formats/loading/disk.h"
#include "models/formats/native/benchloupe_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace benchloupe {
namespace {

/// By identity, so that neither a link nor another spelling of the path gets past it.
bool isSameFile(const QString& left, const QString& right) {
    std::error_code absent;
    return std::filesystem::equivalent(QFileInfo(left).filesystemFilePath(),
                                       QFileInfo(right).filesystemFilePath(), absent);
}

bool isPartOfSource(const QString& path, const QString& source) {
    if (!QFileInfo(source).isDir()) {
        return isSameFile(path, source == "-" ? "/dev/stdin" : source);
    }
    const QList<loading::Member> members = loading::membersOfFolder(source, [] {});
    return std::any_of(members.begin(), members.end(), [&](const loading::Member& member) {
        return isSameFile(path, QDir(source).filePath(member.path));
    });
}

bool holdsBenchloupeFormat(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           benchloupe_file::format.recognizes({.text = loading::decodeText(file.read(loading::headBytes))});
}

} // namespace

void saveFile(const QString& path, const Reading& reading, const QStringList& sourcePaths,
              const std::function<bool()>& isStillWanted) {
    const bool isNative = path.endsWith(".benchloupe", Qt::CaseInsensitive);
    if (!isNative && !path.endsWith(".xml", Qt::CaseInsensitive)) {
        throw FileError(path, "Its name must end in .benchloupe or .xml, which chooses the format.");
    }
    const bool isSource = QFileInfo::exists(path) &&
                          std::any_of(sourcePaths.begin(), sourcePaths.end(),
                                      [&](const QString& source) { return isPartOfSource(path, source); });
    if (isSource && !(isNative && holdsBenchloupeFormat(path))) {
        throw FileError(path, "The results were read from this file, and Benchloupe never overwrites a "
                              "source. Choose another name.");
    }
    const QByteArray contents = isNative ? toBenchloupe(reading) : toPtsXml(reading.set);
    if (!isStillWanted || isStillWanted()) {
        writeAtomically(path, contents);
    }
}

} // namespace benchloupe
