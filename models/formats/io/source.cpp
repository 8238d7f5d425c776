#include "models/formats/io/source.h"

namespace benchloupe {
namespace {

constexpr qsizetype endBytes = 1 << 15;

} // namespace

const QByteArray& Source::text() const {
    if (!m_text) {
        // Benchloupe's own files are UTF-8, whatever the files beside them are.
        m_text = loading::looksBinary(m_bytes)
                     ? loading::DecodedText()
                     : loading::decodeText(m_bytes, m_name.endsWith(".benchloupe") ? QString() : m_encoding);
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
