#include "charts/report/report_font.h"

#include <QPainter>

#include <cmath>

namespace benchloupe {

ReportFont::ReportFont(int pixelSize, QFont::Weight weight)
    : m_type(pixelSize, weight), m_lineHeight(std::round(pixelSize * 1.36)) {}

QStringList ReportFont::wrapped(const QString& text, double width) const {
    QStringList lines;
    for (const QString& written : text.split('\n')) {
        const QString paragraph = written.simplified();
        for (const QString& line : brokenLines(paragraph, m_type.fontFor(paragraph), width, width)) {
            lines.append(line.trimmed());
        }
    }
    return lines;
}

void ReportFont::draw(QPainter& painter, const QStringList& lines, const QRectF& box,
                      bool alignsRight) const {
    // A sentence stays English when it begins with an Arabic or Hebrew name.
    painter.setLayoutDirection(Qt::LeftToRight);
    double baseline = box.top() + (m_lineHeight - m_type.metrics().height()) / 2 + m_type.metrics().ascent();
    for (const QString& line : lines) {
        painter.setFont(m_type.fontFor(line));
        painter.drawText(QPointF(alignsRight ? box.right() - m_type.widthOf(line) : box.left(), baseline),
                         line);
        baseline += m_lineHeight;
    }
}

} // namespace benchloupe
