#include "models/formats/pts/html/html_page.h"

#include "models/formats/pts/page/page_words.h"

#include <QHash>
#include <QSet>

namespace benchloupe::html {
namespace {

QString decodeEntities(const QString& text) {
    static const QRegularExpression entity(
        R"(&(?:#(\d{1,7})|#[xX]([0-9a-fA-F]{1,6})|(amp|lt|gt|quot|apos|nbsp));)");
    static const QHash<QString, char32_t> named = {{"amp", '&'},  {"lt", '<'},    {"gt", '>'},
                                                   {"quot", '"'}, {"apos", '\''}, {"nbsp", ' '}};
    QString decoded;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        const char32_t code = match.hasCaptured(3)   ? named.value(match.captured(3))
                              : match.hasCaptured(1) ? match.captured(1).toUInt()
                                                     : match.captured(2).toUInt(nullptr, 16);
        const bool isCharacter = code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
        decoded += text.mid(end, match.capturedStart() - end) +
                   (isCharacter ? QString::fromUcs4(&code, 1) : QString());
        end = match.capturedEnd();
    }
    return decoded + text.mid(end);
}

class DocumentScanner {
public:
    explicit DocumentScanner(const QString& html) : m_html(html) {}

    Document scan() {
        static const QRegularExpression tag(R"(<(!--|/?[a-zA-Z!?][a-zA-Z0-9]*))");
        for (qsizetype at = 0; at < m_html.size();) {
            const qsizetype open = m_html.indexOf('<', at);
            m_line += QStringView(m_html).mid(at, open < 0 ? -1 : open - at);
            if (open < 0) {
                break;
            }
            const QString name = page::matchAt(tag, m_html, open).captured(1).toLower();
            m_line += name.isEmpty() ? "<" : "";
            at = name.isEmpty() ? open + 1 : readTag(name, open);
        }
        endLine({});
        return m_document;
    }

private:
    /// Returns where the text goes on.
    qsizetype readTag(const QString& name, qsizetype open) {
        static const QSet<QString> unseen = {"script", "style", "title", "select"};
        static const QSet<QString> inlined = {"a", "b", "i", "em", "strong", "span", "code", "sup", "small"};
        const QString closing = name == "!--"                            ? "-->"
                                : name == "svg" || unseen.contains(name) ? "</" + name + '>'
                                                                         : ">";
        const qsizetype close = m_html.indexOf(closing, open, Qt::CaseInsensitive);
        if (close < 0) {
            m_document.endsInFigure = name == "svg";
            return m_html.size();
        }
        const qsizetype end = close + closing.size();
        if (!inlined.contains(name.mid(name.startsWith('/') ? 1 : 0))) {
            endLine(name);
        }
        if (name == "svg") {
            m_document.figures.append(
                {m_html.mid(open, end - open), m_heading, std::exchange(m_subheading, {})});
        }
        return end;
    }

    void endLine(const QString& tag) {
        const QString line = decodeEntities(std::exchange(m_line, {})).simplified();
        if (tag == "/h1" && m_document.title.isEmpty()) {
            m_document.title = line;
            m_awaitsDescription = true;
        } else if (m_awaitsDescription && (tag == "/p" || tag == "br")) {
            m_document.description = (m_document.description + '\n' + line).trimmed();
            m_awaitsDescription = tag == "br";
        } else if (tag == "svg" || tag == "h2") {
            m_awaitsDescription = false;
        }
        m_heading = tag == "/h2" ? line : m_heading;
        m_subheading = tag == "/h3" ? line : m_subheading;
        if (!line.isEmpty()) {
            m_document.prose += line + '\n';
            if (!m_document.figures.isEmpty()) {
                m_document.figures.last().after += line + '\n';
            }
        }
    }

    const QString& m_html;
    Document m_document;
    QString m_line;
    QString m_heading;
    QString m_subheading;
    bool m_awaitsDescription = false;
};

} // namespace

Document parseDocument(const QString& html) {
    return DocumentScanner(html).scan();
}

} // namespace benchloupe::html
