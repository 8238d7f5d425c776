#include "models/formats/loading/disk.h"

#include "models/formats/io/archives.h"
#include "models/formats/io/decoding.h"
#include "models/formats/loading/logs.h"
#include "models/results/limits.h"
#include "models/system/system.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QSet>
#include <QStringDecoder>

#include <algorithm>
#include <cstdio>
#include <filesystem>

namespace benchloupe::loading {
namespace {

constexpr qint64 blockBytes = qint64(1) << 18;

constexpr int mostLogFiles = 100'000;

FileError unreadable(const QString& name, const QString& cause) {
    return {name, "It cannot be read: " + cause.left(1).toLower() + cause.mid(1) + "."};
}

/// Reads in blocks, so that the load can be cancelled and a binary file is not read whole.
QByteArray readOpenFile(QFile& file, const QString& name, const Heartbeat& heartbeat) {
    if (file.size() > limits::fileBytes) {
        throw fileTooLarge(name);
    }
    QByteArray bytes = file.read(headBytes);
    if (!isArchive(bytes) && looksBinary(bytes)) {
        return bytes;
    }
    bytes.reserve(file.size() + blockBytes);
    for (qint64 count = 1; count > 0; heartbeat()) {
        const qsizetype filled = bytes.size();
        bytes.resize(filled + blockBytes);
        count = file.read(bytes.data() + filled, blockBytes);
        bytes.resize(filled + std::max<qint64>(count, 0));
        if (bytes.size() > limits::fileBytes) {
            throw fileTooLarge(name);
        }
    }
    if (file.error() != QFile::NoError) {
        throw unreadable(name, file.errorString());
    }
    return bytes;
}

Member fileMember(const QDir& root, const QString& path) {
    return {root.relativeFilePath(path),
            [path](qint64 most) {
                QFile file(path);
                if (!file.open(QIODevice::ReadOnly)) {
                    throw unreadable(path, file.errorString());
                }
                if (std::min(most, file.size()) > limits::fileBytes) {
                    throw fileTooLarge(path);
                }
                return file.read(std::min(most, file.size()));
            },
            path};
}

/// Qt does not list files whose names are not UTF-8. Adds a member for each, which throws when read.
void addUnlistedNames(const QDir& root, const QDir& folder, QList<Member>& members) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end;
         !error && entry != end; entry.increment(error)) {
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        const QString name = decoder(storedNameOf(entry->path()));
        if (const QString path = root.relativeFilePath(folder.filePath(name)); decoder.hasError()) {
            members.append({path, [path](qint64) -> QByteArray {
                                throw FileError(
                                    path,
                                    "Its name is not UTF-8, so it cannot be opened until it is renamed.");
                            }});
        }
    }
}

/// Adds a saved result's logs, but no links: a folder from someone else must not pull this computer's files
/// into a saved copy.
void addLogFiles(const QDir& root, const QDir& result, QList<Member>& members) {
    for (const QString& kind : logFolderNames) {
        const QFileInfo folder(result.filePath(kind));
        const QFileInfo zip(result.filePath(kind + ".zip"));
        if (folder.isDir() && !folder.isSymLink()) {
            QDirIterator files(folder.filePath(), QDir::Files | QDir::NoSymLinks,
                               QDirIterator::Subdirectories);
            while (files.hasNext() && members.size() < mostLogFiles) {
                members.append(fileMember(root, files.next()));
            }
        } else if (zip.isFile() && !zip.isSymLink()) {
            members.append(fileMember(root, zip.filePath()));
        }
    }
}

} // namespace

FileError fileTooLarge(const QString& name) {
    return {name,
            QString("It is larger than %1 GiB, which is Benchloupe's limit.").arg(limits::fileBytes >> 30)};
}

QByteArray readPath(const QString& path, const Heartbeat& heartbeat) {
    QFile file;
    if (path == "-") {
        if (!file.open(fileno(stdin), QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            throw unreadable("standard input", file.errorString());
        }
        return readOpenFile(file, "standard input", heartbeat);
    }
    // The bundled examples are Qt resources, which the file system does not know.
    if (QFile example(path); path.startsWith(":/") && example.open(QIODevice::ReadOnly)) {
        return example.readAll();
    }
    std::error_code error;
    const auto type = std::filesystem::status(QFileInfo(path).filesystemFilePath(), error).type();
    if (type == std::filesystem::file_type::not_found) {
        throw FileError(path, "There is no such file or folder.");
    }
    if (error) {
        throw unreadable(path, QString::fromStdString(error.message()));
    }
    if (type != std::filesystem::file_type::regular && type != std::filesystem::file_type::fifo) {
        throw FileError(path, "It is a device or a socket, not a file.");
    }
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw unreadable(path, file.errorString());
    }
    return readOpenFile(file, path, heartbeat);
}

QList<Member> logsInFolder(const QString& folder) {
    const QDir root(QDir(folder).absolutePath());
    QList<Member> members;
    addLogFiles(root, root, members);
    return members;
}

QList<Member> membersOfFolder(const QString& folder, SourceFiles& searched, QList<Note>& notes,
                              const Heartbeat& heartbeat) {
    const QDir root(QDir(folder).absolutePath());
    if (!root.isReadable()) {
        throw unreadable(folder, "permission denied");
    }
    QList<Member> members;
    QSet<QString> seen;
    QStringList unsearched;
    QList<std::pair<QString, int>> pending = {{root.path(), 0}};
    for (qsizetype next = 0; next < pending.size(); ++next) {
        heartbeat();
        const QDir one(pending[next].first);
        const int depth = pending[next].second;
        if (depth > limits::folderDepth || !one.isReadable()) {
            unsearched.append(root.relativeFilePath(one.path()));
            continue;
        }
        if (seen.contains(one.canonicalPath())) {
            continue;
        }
        seen.insert(one.canonicalPath());
        const bool isSavedResult = QFileInfo(one.filePath(compositeName)).isFile();
        if (isSavedResult) {
            members.append(fileMember(root, one.filePath(compositeName)));
            addLogFiles(root, one, members);
        } else {
            searched.add(one.path());
            addUnlistedNames(root, one, members);
            for (const QString& name : one.entryList(QDir::Files)) {
                members.append(fileMember(root, one.filePath(name)));
            }
        }
        for (const QString& name : one.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            // Within a saved PTS result, search only the subfolders that are saved results too.
            if (!isDependencyFolder(name) &&
                (!isSavedResult || QFileInfo::exists(one.filePath(name + '/' + compositeName)))) {
                pending.append({one.filePath(name), depth + 1});
            }
        }
        if (members.size() + pending.size() > limits::folderEntries) {
            throw FileError(folder, "It holds more than " + counted(limits::folderEntries, "file") +
                                        ", which is Benchloupe's limit. Open a folder within it.");
        }
    }
    if (!unsearched.isEmpty()) {
        notes.append({NoteKind::Unread,
                      QString("Folders that are closed or more than %1 deep were not searched:")
                          .arg(limits::folderDepth),
                      unsearched});
    }
    return members;
}

bool isDependencyFolder(const QString& name) {
    static const QStringList names = {
        "node_modules",  "bower_components", "vendor",     "third_party", "third-party", "_deps", "venv",
        "site-packages", "__pycache__",      "CMakeFiles", "CVS",         ".git",        ".hg",   ".svn",
        "__MACOSX"};
    return names.contains(name);
}

} // namespace benchloupe::loading
