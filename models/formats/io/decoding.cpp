#include "models/formats/io/decoding.h"

#include "models/system/system.h"
#include "models/text/phrases.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

#include <algorithm>

namespace benchloupe::loading {
namespace {

/// Decodes by the byte-order mark, or else `encoding`, or else the encoding that XML or HTML declares, or
/// else as UTF-8. The flag says that some bytes may not have decoded.
std::pair<QString, bool> decodedWithFlag(const QByteArray& bytes, const QString& encoding) {
    const auto by = [&](QStringDecoder decoder) {
        const QString text = decoder.decode(bytes);
        return std::pair(text, decoder.hasError());
    };
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return by(QStringDecoder(*marked));
    }
    QXmlStreamReader xml(bytes.left(256));
    xml.readNext();
    const QString name = encoding.isEmpty() ? xml.documentEncoding().toString() : encoding;
    if (const std::optional<QString> text = decodedBySystem(bytes, name)) {
        return {*text, true};
    }
    QStringDecoder named =
        name.isEmpty() ? QStringDecoder::decoderForHtml(bytes) : QStringDecoder(qPrintable(name));
    return by(named.isValid() ? std::move(named) : QStringDecoder(QStringDecoder::Utf8));
}

} // namespace

bool looksBinary(QByteArrayView bytes) {
    QByteArray head = bytes.first(std::min<qsizetype>(bytes.size(), headBytes)).toByteArray();
    // Count only pairs of zero bytes, as UTF-16 has single ones. Ignore any that a crash left at the end.
    while (head.endsWith('\0')) {
        head.chop(1);
    }
    const auto controls = head.count(QByteArray(2, 0)) + std::ranges::count_if(head, [](char one) {
                              return one > 0 && one < 0x20 && (one < '\a' || one > '\r') && one != '\x1b';
                          });
    return !QStringConverter::encodingForData(head) &&
           ((head.isEmpty() && !bytes.isEmpty()) || (controls > 2 && controls * 50 > head.size()));
}

DecodedText decodeText(const QByteArray& bytes, const QString& encoding) {
    DecodedText text{bytes};
    if (!encoding.isEmpty() || bytes.startsWith("\xef\xbb\xbf") || !bytes.isValidUtf8()) {
        const auto [decoded, hasError] = decodedWithFlag(bytes, encoding);
        const qsizetype bad = hasError ? decoded.indexOf(QChar::ReplacementCharacter) : -1;
        text = {decoded.toUtf8(), bad < 0 ? 0 : 1 + int(QStringView(decoded).first(bad).count(u'\n'))};
    }
    // A crash leaves zero bytes at the end of a file, and DOS tools leave Ctrl+Z.
    while (text.utf8.endsWith('\0') || text.utf8.endsWith('\x1a')) {
        text.utf8.chop(1);
    }
    if (text.utf8.contains('\r')) {
        // "\r\r\n" is what comes of converting "\r\n" once more.
        text.utf8.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }
    return text;
}

QString encodingProblem(const QString& encoding) {
    return (QStringDecoder(qPrintable(encoding)).isValid() || decodedBySystem({}, encoding)) &&
                   !encoding.isEmpty()
               ? QString()
               : "--encoding takes a name such as windows-1252, UTF-16LE or Shift_JIS, not " +
                     quoted(encoding) + '.';
}

} // namespace benchloupe::loading
