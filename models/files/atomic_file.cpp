#include "models/files/atomic_file.h"

#include "models/files/file_error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace benchloupe {

void writeAtomically(const QString& path, const QByteArray& contents) {
    const auto failure = [&](QString cause) {
        if (cause.endsWith('.')) {
            cause.chop(1);
        }
        return FileError(path, "It cannot be written: " + cause.left(1).toLower() + cause.mid(1) + ".");
    };
    const QFileInfo target(path);
    if (target.isDir()) {
        throw failure("a folder has that name");
    }
    if (target.exists() && !target.isFile()) {
        throw failure("it is a device or a pipe, not a file");
    }
    if (!target.dir().exists()) {
        throw failure("its folder does not exist");
    }
    // Unbuffered, because QSaveFile::commit() overlooks a failure to flush and would keep a cut file.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw failure(file.errorString());
    }
    for (qint64 done = 0; done < contents.size();) {
        const qint64 written = file.write(contents.constData() + done, contents.size() - done);
        if (written <= 0) {
            throw failure(file.errorString());
        }
        done += written;
    }
    if (!file.commit()) {
        // Windows does not let a file be replaced while a program such as Excel has it open.
        throw failure(file.error() == QFile::RenameError && target.exists()
                          ? "the earlier file cannot be replaced. Close it in any program that has it open"
                          : file.errorString());
    }
}

std::optional<size_t> fingerprintOfFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    return fingerprintOf(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

} // namespace benchloupe
