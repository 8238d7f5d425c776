#pragma once

#include "charts/layout/typeface.h"

#include <QStringList>

class QPainter;

namespace benchloupe {

/// A font for paged reports, measured in the page's own units whatever the device.
class ReportFont {
public:
    explicit ReportFont(int pixelSize, QFont::Weight weight = QFont::Normal);

    double lineHeight() const { return m_lineHeight; }
    /// At least one line. A word that is too long is broken.
    QStringList wrapped(const QString& text, double width) const;
    /// In the painter's pen, from the top of `box`.
    void draw(QPainter& painter, const QStringList& lines, const QRectF& box, bool alignsRight = false) const;

private:
    Typeface m_type;
    double m_lineHeight;
};

} // namespace benchloupe
