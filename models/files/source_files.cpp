#include "models/files/source_files.h"

#include "models/files/file_error.h"

#include <QDateTime>
#include <QDir>

#include <filesystem>

namespace benchloupe {

SourceFiles::Stamp SourceFiles::stampOf(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        QStringList names = QDir(path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        names.removeIf(isPictureName);
        return {names.size(), qint64(qHash(names))};
    }
    // Tools such as `cp -p` preserve the modification time, so the time of the metadata change is used too.
    return info.exists() ? Stamp(info.size(),
                                 std::max(info.metadataChangeTime(), info.lastModified()).toMSecsSinceEpoch())
                         : Stamp(-1, 0);
}

void SourceFiles::add(const SourceFiles& others) {
    m_stamps.insert(others.m_stamps);
    m_unwatched.unite(others.m_unwatched);
}

void SourceFiles::remove(const QStringList& paths) {
    for (const QString& path : paths) {
        m_stamps.remove(path);
    }
}

SourceFiles SourceFiles::restamped() const {
    SourceFiles now = *this;
    for (const QString& path : watchedPaths()) {
        now.add(path);
    }
    return now;
}

void SourceFiles::refuseToOverwrite(const QString& path) const {
    const QFileInfo target(path);
    const auto isTarget = [&](const QString& source) {
        std::error_code absent;
        return std::filesystem::equivalent(target.filesystemFilePath(),
                                           QFileInfo(source).filesystemFilePath(), absent);
    };
    if (target.isFile() && std::ranges::any_of(allPaths(), isTarget)) {
        throw FileError(path, "It is a source file, and those are never overwritten. Choose another name.");
    }
}

bool isPictureName(const QString& name) {
    return QStringList{"png", "svg", "pdf"}.contains(name.section('.', -1), Qt::CaseInsensitive);
}

} // namespace benchloupe
