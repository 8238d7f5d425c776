#pragma once

#include <QString>

namespace benchloupe::loading {

/// How much of a file looksBinary() and isArchive() need.
constexpr qint64 headBytes = 4096;

/// Whether the start of a file is text in no encoding.
bool looksBinary(QByteArrayView bytes);

struct DecodedText {
    QByteArray utf8;      ///< Valid, with "\n" line ends and no byte-order mark.
    int firstBadLine = 0; ///< The first with bytes that did not decode, which became U+FFFD; 0 for none.
};
/// Decodes by the byte-order mark, or else the given encoding, or else as UTF-8. Clean UTF-8 is not copied.
DecodedText decodeText(const QByteArray& bytes, const QString& encoding = {});

/// What is wrong with the name of an encoding, or nothing.
QString encodingProblem(const QString& encoding);

} // namespace benchloupe::loading
