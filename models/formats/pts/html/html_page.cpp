#include "models/formats/pts/html/html_page.h"

#include <QSet>

#include <libxml/HTMLparser.h>
#include <memory>

namespace benchloupe::html {
namespace {

/// Moves each inline SVG into `images` and leaves <svg>INDEX</svg> in its place. The images are nearly all of
/// the page, and are parsed as XML instead.
QString withoutImages(const QString& html, QStringList& images, bool& endsInImage) {
    const QString closing = "</svg>";
    QString rest;
    qsizetype from = 0;
    for (qsizetype end = 0; (end = html.indexOf(closing, from, Qt::CaseInsensitive)) >= 0; from = end) {
        end += closing.size();
        const QStringView stretch = QStringView(html).sliced(from, end - from);
        const qsizetype start = std::max<qsizetype>(stretch.lastIndexOf(u"<svg", Qt::CaseInsensitive), 0);
        rest += stretch.first(start).toString() + QString("<svg>%1</svg>").arg(images.size());
        images.append(stretch.sliced(start).toString());
    }
    const qsizetype open = html.indexOf("<svg", from, Qt::CaseInsensitive);
    endsInImage = open >= 0;
    return rest + html.mid(from, endsInImage ? open - from : -1);
}

QString textOfHtml(const xmlChar* text) {
    return QString::fromUtf8(reinterpret_cast<const char*>(text));
}

class PageWalker {
public:
    explicit PageWalker(const QString& html) {
        const QByteArray markup = withoutImages(html, m_images, page.endsInFigure).toUtf8();
        const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> tree(
            htmlReadMemory(markup.constData(), int(markup.size()), nullptr, "UTF-8",
                           HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING),
            &xmlFreeDoc);
        walk(tree ? tree->children : nullptr, 0);
    }

    HtmlPage page;

private:
    void walk(const xmlNode* node, int depth) {
        static const QSet<QString> unseen = {"script", "style", "title", "select"};
        static const QSet<QString> inlined = {"a", "b", "i", "em", "strong", "span", "code", "sup", "small"};
        constexpr int deepest = 256;
        for (; node != nullptr && depth < deepest; node = node->next) {
            const QString name = node->type == XML_ELEMENT_NODE ? textOfHtml(node->name) : QString();
            if (node->type == XML_TEXT_NODE) {
                m_line += textOfHtml(node->content);
            } else if (name == u"svg") {
                endLine(name);
                const QString place =
                    node->children != nullptr ? textOfHtml(node->children->content) : QString();
                page.figures.append(
                    {m_images.value(place.toInt()), m_heading, std::exchange(m_subheading, {})});
            } else if (inlined.contains(name)) {
                walk(node->children, depth + 1);
            } else if (!name.isEmpty()) {
                endLine(name);
                walk(unseen.contains(name) ? nullptr : node->children, depth + 1);
                endLine('/' + name);
            }
        }
    }

    void endLine(const QString& tag) {
        const QString line = std::exchange(m_line, {}).simplified();
        if (tag == "/h1" && page.title.isEmpty()) {
            page.title = line;
            m_awaitsDescription = true;
        } else if (m_awaitsDescription && (tag == "/p" || tag == "br")) {
            page.description = (page.description + '\n' + line).trimmed();
            m_awaitsDescription = tag == "br";
        } else if (tag == "svg" || tag == "h2") {
            m_awaitsDescription = false;
        }
        m_heading = tag == "/h2" ? line : m_heading;
        m_subheading = tag == "/h3" ? line : m_subheading;
        if (!line.isEmpty()) {
            page.prose += line + '\n';
            if (!page.figures.isEmpty()) {
                page.figures.last().after += line + '\n';
            }
        }
    }

    QStringList m_images;
    QString m_line;
    QString m_heading;
    QString m_subheading;
    bool m_awaitsDescription = false;
};

} // namespace

HtmlPage parseHtmlPage(const QString& html) {
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    return PageWalker(html).page;
}

} // namespace benchloupe::html
