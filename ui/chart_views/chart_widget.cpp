#include "ui/chart_views/chart_widget.h"

#include "models/document/document.h"
#include "models/items/item_roles.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <utility>

namespace benchloupe {

ChartWidget::ChartWidget(ChartRenderer& renderer, QWidget* parent) : QWidget(parent), m_renderer(renderer) {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::StrongFocus);
    clear();
}

ChartWidget::~ChartWidget() {
    if (m_view.set) {
        letGoOf(std::move(m_view));
    }
}

void ChartWidget::setChart(const View& view, ChartSpec spec) {
    m_view = view;
    setAccessibleName("Chart: " + spec.title);
    setAccessibleDescription(altText(spec));
    m_chart = std::make_unique<DrawnChart>(m_renderer, std::move(spec));
    updateGeometry();
    update();
}

void ChartWidget::clear() {
    m_view = {};
    m_chart = std::make_unique<DrawnChart>(m_renderer, ChartSpec());
}

void ChartWidget::setClickable(std::function<bool(const ChartTarget&)> isClickable) {
    m_isClickable = std::move(isClickable);
    setMouseTracking(true);
}

bool ChartWidget::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipOf(m_chart->detailsOf(m_view, targetAt(help->pos()))), this);
    return true;
}

void ChartWidget::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    m_chart->paint(painter, rect(), event->rect(), palette());
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

void ChartWidget::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
}

void ChartWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt && (event->pos() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_pressedAt.reset();
        emit dragStarted();
    } else if (m_isClickable) {
        setCursor(m_isClickable(targetAt(event->pos())) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void ChartWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_pressedAt, std::nullopt) && m_isClickable) {
        if (const ChartTarget target = targetAt(event->pos()); m_isClickable(target)) {
            emit targetClicked(target);
        }
    }
}

} // namespace benchloupe
