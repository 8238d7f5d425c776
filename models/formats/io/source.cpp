#include "models/formats/io/source.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr qsizetype endBytes = 1 << 15;

/// Removes what a CI system or docker compose put before every line of a log: "2026-03-01T10:11:12.1234567Z
/// ", "[2026-03-01T10:11:12.123Z] " or "bench-1  | ". The first three lines must have it, which a table's
/// headings do not. Only a name on two thirds of the lines goes; others tell services or rows apart.
QByteArray withoutLogPrefixes(const QByteArray& text) {
    static const QRegularExpression prefix(
        R"(^(?:\[?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z\]?|([\w.-]+[-_]\d+) +\|)(?: |$))",
        QRegularExpression::MultilineOption);
    const QStringList start = QString::fromUtf8(text.left(2000)).split('\n', Qt::SkipEmptyParts).mid(0, 3);
    if (start.filter(prefix).size() < 3) {
        return text;
    }
    QString log = QString::fromUtf8(text);
    QMap<QString, qsizetype> lines;
    qsizetype all = 0;
    for (const QRegularExpressionMatch& match : prefix.globalMatch(log)) {
        ++lines[match.captured(1).isEmpty() ? QString() : match.captured().trimmed()];
        ++all;
    }
    const auto commonest = std::max_element(lines.cbegin(), lines.cend());
    const QRegularExpression ofService('^' + QRegularExpression::escape(commonest.key()) + " ?",
                                       QRegularExpression::MultilineOption);
    return *commonest * 3 < all * 2 ? text
                                    : log.remove(commonest.key().isEmpty() ? prefix : ofService).toUtf8();
}

} // namespace

const QByteArray& Source::text() const {
    if (!m_text) {
        // Benchloupe's own files are UTF-8, whatever the files beside them are.
        m_text = loading::looksBinary(m_bytes)
                     ? loading::DecodedText()
                     : loading::decodeText(m_bytes, m_name.endsWith(".benchloupe") ? QString() : m_encoding);
        m_text->utf8 = withoutLogPrefixes(m_text->utf8);
    }
    return m_text->utf8;
}

QString Source::encodingAdvice() const {
    return "Some bytes are not " + (m_encoding.isEmpty() ? "UTF-8" : m_encoding) +
           " text, so names and units may be misread. Name the file's encoding, as in --encoding "
           "windows-1252.";
}

const json_input::Parsed& Source::json() const {
    if (!m_json) {
        const QByteArrayView start = QByteArrayView(text()).trimmed();
        m_json =
            start.startsWith('{') || start.startsWith('[') ? json_input::parse(text()) : json_input::Parsed();
    }
    return *m_json;
}

std::optional<Source> Source::nextDocument() const {
    if (json().nextDocument < 0) {
        return std::nullopt;
    }
    Source next(m_name, {});
    next.recipes = recipes;
    next.m_ends = QString::fromUtf8(json().text.mid(json().nextDocument, endBytes));
    next.m_json = json_input::parse(json().text, json().nextDocument);
    return next;
}

const QList<tables::Row>& Source::firstRows() const {
    if (!m_firstRows) {
        m_firstRows = tables::splitTableStart(text()).rows;
    }
    return *m_firstRows;
}

const QString& Source::ends() const {
    if (!m_ends) {
        m_ends = tables::withoutEscapes(QString::fromUtf8(
            text().size() <= 2 * endBytes ? text() : text().left(endBytes) + '\n' + text().right(endBytes)));
    }
    return *m_ends;
}

std::optional<Source> Source::sibling(const QString& path) const {
    const std::optional<QByteArray> found = readSibling ? readSibling(path) : std::nullopt;
    return found ? std::optional(Source(path, *found, m_encoding)) : std::nullopt;
}

} // namespace benchloupe
