#include "ui/panel/fold.h"

#include "ui/theme/colours.h"
#include "ui/widgets/layouts.h"

#include <QPainter>
#include <QScrollArea>
#include <QStyleOption>
#include <QTimer>

#include <algorithm>

namespace benchloupe {
namespace {

/// The clickable heading of a Fold. The remark is stored as its accessible description.
class FoldHeading : public QAbstractButton {
public:
    QSize sizeHint() const override { return {0, fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect area = rect().adjusted(4, 0, -4, 0);
        painter.setPen(Colours(palette()).quiet);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, accessibleDescription());

        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(QPen(palette().color(QPalette::WindowText), 1.5));
        painter.drawText(area.adjusted(16, 0, 0, 0), Qt::AlignVCenter, text());
        const QPolygonF chevron({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
        const QTransform place = QTransform().translate(9, height() / 2.0).rotate(isChecked() ? 90 : 0);
        painter.drawPolyline(place.map(chevron));

        if (hasFocus()) {
            QStyleOptionFocusRect focus;
            focus.initFrom(this);
            style()->drawPrimitive(QStyle::PE_FrameFocusRect, &focus, &painter, this);
        }
    }
};

} // namespace

Fold::Fold(const QString& title, std::function<QWidget*()> makeContent)
    : m_makeContent(std::move(makeContent)), m_heading(new FoldHeading) {
    m_heading->setText(title);
    m_heading->setCheckable(true);
    m_heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* column = newLayout<QVBoxLayout>(this, {.spacing = 2});
    column->addWidget(m_heading);
    connect(m_heading, &QAbstractButton::toggled, this, &Fold::setUnfolded);
    connect(m_heading, &QAbstractButton::clicked, this, [this](bool isUnfolded) {
        if (isUnfolded) {
            // Wait for the layouts to run: until then the panel has not grown and cannot scroll that far.
            QTimer::singleShot(50, this, &Fold::scrollIntoSight);
        }
    });
}

void Fold::setRemark(qsizetype count, const QString& words) {
    const QString remark = count == 0 ? QString() : QString::number(count) + ' ' + words;
    if (remark != m_heading->accessibleDescription()) {
        m_heading->setAccessibleDescription(remark);
        m_heading->update();
    }
}

void Fold::setUnfolded(bool isUnfolded) {
    if (m_content == nullptr) {
        m_content = m_makeContent();
        layout()->addWidget(m_content);
        // Put the new controls after their heading in the tab order. Qt would add them at its end.
        QWidget* previous = m_heading;
        for (QWidget* control : m_content->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (control->focusPolicy() != Qt::NoFocus) {
                setTabOrder(previous, control);
                previous = control;
            }
        }
    }
    m_content->setVisible(isUnfolded);
}

void Fold::scrollIntoSight() {
    for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(outer)) {
            const int reach = std::min(height(), scroller->height() / 2);
            scroller->ensureVisible(0, mapTo(scroller->widget(), QPoint(0, reach)).y(), 0, 0);
        }
    }
}

} // namespace benchloupe
