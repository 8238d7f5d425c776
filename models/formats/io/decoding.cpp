#include "models/formats/io/decoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

namespace benchloupe::loading {
namespace {

/// UTF-16 or UTF-32, by the byte-order mark or else by where the zero bytes of ASCII letters fall.
std::optional<QStringConverter::Encoding> wideEncoding(QByteArrayView bytes) {
    const QByteArrayView head = bytes.first(std::min<qsizetype>(bytes.size(), headBytes));
    if (const auto marked = QStringConverter::encodingForData(head)) {
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    qsizetype little = 0;
    qsizetype big = 0;
    for (qsizetype at = 0; at + 1 < head.size(); at += 2) {
        little += head[at] != 0 && head[at + 1] == 0 ? 1 : 0;
        big += head[at] == 0 && head[at + 1] != 0 ? 1 : 0;
    }
    if (head.size() < 4 || std::max(little, big) * 10 < head.size() / 2 * 6) {
        return std::nullopt;
    }
    return little > big ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QByteArray fromWide(QByteArrayView bytes, QStringConverter::Encoding encoding) {
    return QString(QStringDecoder(encoding).decode(bytes)).toUtf8();
}

/// A crash leaves zero bytes at the end of a file, and DOS tools leave Ctrl+Z.
qsizetype lengthWithoutPadding(QByteArrayView bytes) {
    qsizetype length = bytes.size();
    while (length > 0 && (bytes[length - 1] == '\0' || bytes[length - 1] == '\x1a')) {
        --length;
    }
    return length;
}

/// The number of bytes in the UTF-8 sequence that starts with this byte.
qsizetype sequenceLength(char first) {
    const auto byte = uchar(first);
    return byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
}

/// The length without a last character that the end of a UTF-8 file cut in two.
qsizetype lengthWithoutCutCharacter(QByteArrayView bytes) {
    for (qsizetype tail = 1; tail <= 3 && tail <= bytes.size(); ++tail) {
        const QByteArrayView before = bytes.chopped(tail);
        if (sequenceLength(bytes[before.size()]) > tail && uchar(bytes.back()) >= 0x80) {
            // One high byte after plain ASCII is as likely a Latin-1 letter.
            const bool isUtf8 = tail > 1 || std::any_of(before.begin(), before.end(),
                                                        [](char one) { return uchar(one) >= 0x80; });
            return isUtf8 && before.isValidUtf8() ? before.size() : bytes.size();
        }
    }
    return bytes.size();
}

/// The encoding that an XML declaration or an HTML meta element names, unless fromWindows1252() covers it.
std::optional<QByteArray> fromDeclaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(
        R"(<(?:\?xml|meta)\s[^<>]*(?:encoding|charset)\s*=\s*["']?([\w-]+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression covered("^(utf.*|.*ascii|iso-?8859-1|latin-?1|.*1252)?$");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(1024))).captured(1).toLower();
    if (covered.match(name).hasMatch()) {
        return std::nullopt;
    }
    QStringDecoder decoder(name.toLatin1().constData());
    return decoder.isValid() ? std::optional(QString(decoder.decode(bytes)).toUtf8()) : std::nullopt;
}

/// Windows-1252 has every printable character of Latin-1. Valid UTF-8 between the stray bytes is kept,
/// since a file that was edited by hand can hold both.
QByteArray fromWindows1252(QByteArrayView bytes) {
    static const std::array<QByteArray, 128> upperHalf = [] {
        const QStringView beyondLatin1 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
        std::array<QByteArray, 128> table;
        for (int at = 0; at < 128; ++at) {
            table[at] = QString(at < 32 ? beyondLatin1[at] : QChar(0x80 + at)).toUtf8();
        }
        return table;
    }();
    QByteArray text;
    text.reserve(bytes.size() + bytes.size() / 16);
    while (!bytes.isEmpty()) {
        qsizetype length =
            std::find_if(bytes.begin(), bytes.end(), [](char one) { return uchar(one) >= 0x80; }) -
            bytes.begin();
        length = length > 0 ? length : std::min(sequenceLength(bytes.front()), bytes.size());
        const bool isValid = bytes.first(length).isValidUtf8();
        text += isValid ? bytes.first(length) : QByteArrayView(upperHalf[uchar(bytes.front()) - 0x80]);
        bytes = bytes.sliced(isValid ? length : 1);
    }
    return text;
}

void unifyLineEnds(QByteArray& text) {
    const qsizetype first = text.indexOf('\r');
    if (first < 0) {
        return;
    }
    char* const bytes = text.data();
    const qsizetype size = text.size();
    qsizetype kept = first;
    for (qsizetype at = first; at < size; ++at) {
        // "\r\r\n" is what comes of converting "\r\n" once more.
        const bool endsLater =
            bytes[at] == '\r' && at + 1 < size &&
            (bytes[at + 1] == '\n' || (at + 2 < size && bytes[at + 1] == '\r' && bytes[at + 2] == '\n'));
        if (!endsLater) {
            bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
        }
    }
    text.truncate(kept);
}

} // namespace

bool looksBinary(QByteArrayView bytes) {
    QByteArray head = bytes.first(std::min<qsizetype>(bytes.size(), headBytes)).toByteArray();
    if (const auto wide = wideEncoding(head)) {
        head = fromWide(head, *wide);
    }
    const qsizetype length = lengthWithoutPadding(head);
    const auto controls = std::count_if(head.cbegin(), head.cbegin() + length, [](char one) {
        return uchar(one) < 0x20 && (one < '\a' || one > '\r') && one != '\x1b';
    });
    return (length == 0 && !head.isEmpty()) || (controls > 2 && controls * 50 > length);
}

QByteArray decodeText(QByteArray bytes) {
    if (const auto wide = wideEncoding(bytes)) {
        bytes = fromWide(bytes, *wide);
    }
    qsizetype marks = 0;
    while (QByteArrayView(bytes).sliced(marks).startsWith("\xef\xbb\xbf")) {
        marks += 3;
    }
    bytes.remove(0, marks);
    bytes.truncate(lengthWithoutPadding(bytes));
    bytes.truncate(lengthWithoutCutCharacter(bytes));
    // Valid UTF-8 wins over a declaration, which editors leave as it was when they convert a file.
    if (!bytes.isValidUtf8()) {
        const std::optional<QByteArray> declared = fromDeclaredEncoding(bytes);
        bytes = declared ? *declared : fromWindows1252(bytes);
    }
    unifyLineEnds(bytes);
    return bytes;
}

} // namespace benchloupe::loading
