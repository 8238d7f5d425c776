#include "ui/pages/page_tab_bar.h"

#include "ui/theme/colours.h"

#include <QPainter>

namespace benchloupe {

PageTabBar::PageTabBar(QWidget* parent) : QTabBar(parent) {
    setAttribute(Qt::WA_Hover);
}

QSize PageTabBar::tabSizeHint(int index) const {
    const QFontMetrics metrics(scaledFont(font(), 1, QFont::DemiBold));
    return {metrics.horizontalAdvance(tabText(index)) + 36, metrics.height() + 16};
}

void PageTabBar::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    const QColor line = colours.theme.tint(colours.text, 0.18);
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, line);
    for (int index = 0; index < count(); ++index) {
        const QRect tab = tabRect(index);
        const bool isCurrent = index == currentIndex();
        if (isCurrent) {
            painter.fillRect(tab.adjusted(0, 0, 0, -1), colours.paper);
            painter.fillRect(tab.x(), tab.y(), tab.width(), 2, colours.accent);
        } else if (underMouse() && tab.contains(mapFromGlobal(QCursor::pos()))) {
            painter.fillRect(tab.adjusted(0, 0, 0, -1), colours.band);
        }
        QFont label = scaledFont(font(), 1, isCurrent ? QFont::DemiBold : QFont::Normal);
        label.setUnderline(isCurrent && hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
        painter.setFont(label);
        painter.setPen(isCurrent ? colours.text : palette().windowText().color());
        painter.drawText(tab, Qt::AlignCenter, tabText(index));
    }
}

} // namespace benchloupe
