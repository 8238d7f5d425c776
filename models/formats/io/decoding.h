#pragma once

#include <QString>

namespace benchloupe::loading {

/// How much of a file looksBinary() and isArchive() need.
constexpr qint64 headBytes = 4096;

/// Whether the start of a file looks like binary data rather than text in any encoding.
bool looksBinary(QByteArrayView bytes);

struct DecodedText {
    QByteArray utf8;      ///< Valid, with "\n" line ends and no byte-order mark.
    int firstBadLine = 0; ///< The first line with undecodable bytes (replaced by U+FFFD), or 0.
};
/// Decodes by the byte-order mark, or else the given encoding, or else as UTF-8. Clean UTF-8 is not copied.
DecodedText decodeText(const QByteArray& bytes, const QString& encoding = {});

/// An error message if the encoding's name is unusable, or else an empty string.
QString encodingProblem(const QString& encoding);

} // namespace benchloupe::loading
