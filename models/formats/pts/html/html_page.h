#pragma once

#include <QList>
#include <QString>

namespace benchloupe::html {

struct EmbeddedSvg {
    QString svg;
    QString heading;    ///< The last h2 before it: the test.
    QString subheading; ///< The last h3 since the previous figure: the options.
    QString after;      ///< The text up to the next figure.
};

/// All that is needed of an HTML page: its images and its lines of text.
struct HtmlPage {
    QString title;       ///< The first h1.
    QString description; ///< The paragraph after it.
    QString prose;       ///< All text outside the figures, a line for each block.
    QList<EmbeddedSvg> figures;
    bool endsInFigure = false;
};

HtmlPage parseHtmlPage(const QString& html);

} // namespace benchloupe::html
