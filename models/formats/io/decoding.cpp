#include "models/formats/io/decoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace benchloupe::loading {
namespace {

/// UTF-16 or UTF-32 by the byte-order mark, or else UTF-16 by the zero bytes of two ASCII characters.
std::optional<QStringConverter::Encoding> wideEncoding(QByteArrayView bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked || bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0) ||
        (bytes[0] == 0) != (bytes[2] == 0) || (bytes[1] == 0) != (bytes[3] == 0)) {
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

/// Valid UTF-8 wins over a declaration, which editors leave as it was when they convert a file.
QByteArray inUtf8(const QByteArray& bytes) {
    if (const auto wide = wideEncoding(bytes)) {
        return QString(QStringDecoder(*wide).decode(bytes)).toUtf8();
    }
    if (bytes.isValidUtf8()) {
        return bytes.startsWith("\xef\xbb\xbf") ? bytes.sliced(3) : bytes;
    }
    // A decoder holds back a last character that the end of the file cut in two. After plain ASCII, one such
    // byte is as likely a Western letter.
    QStringDecoder utf8(QStringDecoder::Utf8);
    if (const QString whole = utf8.decode(bytes); !utf8.hasError() && whole.size() + 1 < bytes.size()) {
        return whole.toUtf8();
    }
    static const QRegularExpression declaration(
        R"(<(?:\?xml|meta)\s[^<>]*(?:encoding|charset)\s*=\s*["']?(?!utf|[\w-]*ascii|iso-?8859-1\b|latin-?1\b)([\w-]+))",
        QRegularExpression::CaseInsensitiveOption);
    QStringDecoder declared(qPrintable(declaration.match(QString::fromLatin1(bytes.left(1024))).captured(1)));
    return QString(declared.isValid() ? declared.decode(bytes) : QStringDecoder("windows-1252").decode(bytes))
        .toUtf8();
}

} // namespace

bool looksBinary(QByteArrayView bytes) {
    const QByteArray head =
        decodeText(bytes.first(std::min<qsizetype>(bytes.size(), headBytes)).toByteArray());
    const auto controls = std::ranges::count_if(
        head, [](char one) { return uchar(one) < 0x20 && (one < '\a' || one > '\r') && one != '\x1b'; });
    return (head.isEmpty() && bytes.startsWith('\0')) || (controls > 2 && controls * 50 > head.size());
}

QByteArray decodeText(const QByteArray& bytes) {
    QByteArray text = inUtf8(bytes);
    // A crash leaves zero bytes at the end of a file, and DOS tools leave Ctrl+Z.
    while (text.endsWith('\0') || text.endsWith('\x1a')) {
        text.chop(1);
    }
    // "\r\r\n" is what comes of converting "\r\n" once more.
    return text.contains('\r') ? text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n')
                               : text;
}

} // namespace benchloupe::loading
