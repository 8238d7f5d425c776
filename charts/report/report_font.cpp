#include "charts/report/report_font.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace benchloupe {

ReportFont::ReportFont(int pixelSize, QFont::Weight weight)
    : m_type(pixelSize, weight), m_lineHeight(std::round(pixelSize * 1.36)) {}

double ReportFont::widthOf(const QString& text) const {
    constexpr char16_t firstComplexScript = 0x300;
    double width = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= firstComplexScript && !letter.isSymbol() && !letter.isPunct()) {
            return m_type.widthOf(text);
        }
        auto known = m_advances.find(letter);
        if (known == m_advances.end()) {
            known = m_advances.insert(letter, m_type.metrics().horizontalAdvance(letter));
        }
        width += *known;
    }
    return width;
}

QStringList ReportFont::wrapped(const QString& text, double width) const {
    QStringList lines;
    for (const QString& written : text.split('\n')) {
        const QString paragraph = written.simplified();
        if (widthOf(paragraph) <= width) {
            lines.append(paragraph);
            continue;
        }
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        QTextLayout layout(paragraph, m_type.fontFor(paragraph));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines.append(paragraph.mid(line.textStart(), line.textLength()).trimmed());
        }
        layout.endLayout();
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
        painter.drawText(QPointF(alignsRight ? box.right() - widthOf(line) : box.left(), baseline), line);
        baseline += m_lineHeight;
    }
}

} // namespace benchloupe
