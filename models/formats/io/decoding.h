#pragma once

#include <QByteArray>

namespace benchloupe::loading {

/// How much of a file looksBinary() and isArchive() need.
constexpr qint64 headBytes = 4096;

/// Whether the start of a file is text in none of the encodings that decodeText() knows.
bool looksBinary(QByteArrayView bytes);

/// Valid UTF-8 with "\n" line ends and no byte-order mark. Text that is like that already is not copied.
QByteArray decodeText(const QByteArray& bytes);

} // namespace benchloupe::loading
