#pragma once

#include <QByteArray>
#include <QString>

namespace benchloupe {

/// Writes the whole file or nothing: after a failure, an earlier file of that name is as it was.
/// Throws FileError.
void writeAtomically(const QString& path, const QByteArray& contents);

} // namespace benchloupe
