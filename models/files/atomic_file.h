#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QString>

#include <optional>

namespace benchloupe {

/// Writes the whole file or nothing: after a failure, an earlier file of that name is as it was.
/// Throws FileError.
void writeAtomically(const QString& path, const QByteArray& contents);

/// A hash of a file's contents, to notice that another program has written the file. It is not portable:
/// another computer may give another number.
inline size_t fingerprintOf(const QByteArray& contents) {
    return qHashBits(contents.constData(), size_t(contents.size()));
}
/// The fingerprint of the file on disk, or nothing if there is no such file.
std::optional<size_t> fingerprintOfFile(const QString& path);

} // namespace benchloupe
