#include "ui/widgets/line_label.h"

#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace benchloupe {

LineLabel::LineLabel(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setText(text.simplified());
}

bool LineLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), asPlainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(m_tone == Tone::Quiet ? quietTextColour(palette())
                                         : palette().color(QPalette::WindowText));
    const QRect area = contentsRect();
    // Widths are rounded, so text that just fits would be shortened without the spare pixel.
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1);
    painter.drawText(area, int(alignment()) | Qt::TextSingleLine, shown);
}

LineLabel* boldLine(const QString& text, double scale) {
    auto* label = new LineLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* plainParagraph(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setText(text);
    return label;
}

} // namespace benchloupe
