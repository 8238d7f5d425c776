#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QString>

#include <optional>

namespace benchloupe {

/// Writes the whole file or nothing: after a failure, an earlier file of that name is as it was.
/// Throws FileError.
void writeAtomically(const QString& path, const QByteArray& contents);

/// Tells a file's content from another, to notice that someone else has written it. Not for saving: another
/// computer may give another number.
inline size_t fingerprintOf(const QByteArray& contents) {
    return qHashBits(contents.constData(), size_t(contents.size()));
}
/// Nothing where there is no such file.
std::optional<size_t> fingerprintOfFile(const QString& path);

} // namespace benchloupe
