#include "models/formats/io/source.h"

#include "models/formats/io/decoding.h"

namespace benchloupe {

const QByteArray& Source::text() const {
    if (!m_text) {
        m_text = loading::looksBinary(m_bytes) ? QByteArray() : loading::decodeText(m_bytes);
    }
    return *m_text;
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
    constexpr qsizetype each = 1 << 15;
    if (!m_ends) {
        m_ends = tables::withoutEscapes(QString::fromUtf8(
            text().size() <= 2 * each ? text() : text().left(each) + '\n' + text().right(each)));
    }
    return *m_ends;
}

std::optional<Source> Source::sibling(const QString& path) const {
    const std::optional<QByteArray> found = readSibling ? readSibling(path) : std::nullopt;
    return found ? std::optional(Source(path, *found)) : std::nullopt;
}

} // namespace benchloupe
