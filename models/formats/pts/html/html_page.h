#pragma once

#include <QList>
#include <QString>

namespace benchloupe::html {

struct Figure {
    QString svg;
    QString heading;    ///< The last h2 before it: the test.
    QString subheading; ///< The h3 since the figure before: the options.
    QString after;      ///< The text up to the next figure.
};

/// HTML is too loose for an XML parser, and all that is needed of it is its images and its lines of text.
struct Document {
    QString title;       ///< The first h1.
    QString description; ///< The paragraph after it.
    QString prose;       ///< All text outside the figures, a line for each block.
    QList<Figure> figures;
    bool endsInFigure = false;
};

Document parseDocument(const QString& html);

} // namespace benchloupe::html
