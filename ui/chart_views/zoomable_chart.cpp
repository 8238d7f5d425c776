#include "ui/chart_views/zoomable_chart.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRubberBand>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

double readingsIn(const Interval& interval) {
    return interval.high - interval.low;
}

double allowedSpan(const ZoomArea& area, double span) {
    constexpr double fewestReadings = 4;
    return std::min(std::max(span, fewestReadings), readingsIn(area.whole));
}

double shareAcross(const ZoomArea& area, double x) {
    return std::clamp((x - area.rect.left()) / area.rect.width(), 0.0, 1.0);
}

} // namespace

ZoomableChart::ZoomableChart(ChartRenderer& renderer, QWidget* parent)
    : ChartWidget(renderer, parent), m_band(new QRubberBand(QRubberBand::Rectangle, this)) {
    m_band->hide();
}

void ZoomableChart::showReadings(const ZoomArea& area, double low, double span) {
    span = allowedSpan(area, span);
    low = std::max(std::min(low, area.whole.high - span), area.whole.low);
    chart().setZoom(span < readingsIn(area.whole) ? std::optional(Interval{low, low + span}) : std::nullopt);
    update();
    emit zoomChanged();
}

void ZoomableChart::zoomBy(double factor, double pivot) {
    if (const auto area = zoomArea()) {
        const double span = allowedSpan(*area, readingsIn(area->shown) / factor);
        showReadings(*area, area->shown.low + pivot * (readingsIn(area->shown) - span), span);
    }
}

void ZoomableChart::panBy(double share) {
    if (const auto area = zoomArea()) {
        showReadings(*area, area->shown.low + share * readingsIn(area->shown), readingsIn(area->shown));
    }
}

void ZoomableChart::showWhole() {
    if (const auto area = zoomArea()) {
        showReadings(*area, area->whole.low, readingsIn(area->whole));
    }
}

void ZoomableChart::keyPressEvent(QKeyEvent* event) {
    switch (zoomArea() ? event->key() : Qt::Key_unknown) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomBy(2);
        break;
    case Qt::Key_Minus:
        zoomBy(0.5);
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        panBy(event->key() == Qt::Key_Left ? -0.25 : 0.25);
        break;
    case Qt::Key_0:
    case Qt::Key_Home:
        showWhole();
        break;
    default:
        ChartWidget::keyPressEvent(event);
    }
}

void ZoomableChart::wheelEvent(QWheelEvent* event) {
    const auto area = zoomArea();
    if (!area || !area->rect.contains(event->position())) {
        event->ignore();
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y())) {
        panBy(-0.1 * notches.x());
    } else {
        zoomBy(std::pow(1.3, notches.y()), shareAcross(*area, event->position().x()));
    }
}

void ZoomableChart::mousePressEvent(QMouseEvent* event) {
    if (const auto area = zoomArea();
        area && event->button() == Qt::LeftButton && area->rect.contains(event->position())) {
        m_dragArea = area->rect.toRect();
        m_dragStart = event->pos().x();
        m_band->setGeometry(m_dragStart, m_dragArea.top(), 1, m_dragArea.height());
        m_band->show();
    }
}

void ZoomableChart::mouseMoveEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    m_band->setGeometry(m_dragArea & QRect(std::min(x, m_dragStart), 0, std::abs(x - m_dragStart), height()));
}

void ZoomableChart::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDragged =
        m_band->isVisible() && std::abs(event->pos().x() - m_dragStart) >= QApplication::startDragDistance();
    m_band->hide();
    if (const auto area = zoomArea(); area && wasDragged) {
        const double from = shareAcross(*area, m_dragStart);
        const double to = shareAcross(*area, event->pos().x());
        const double span = readingsIn(area->shown);
        showReadings(*area, area->shown.low + std::min(from, to) * span, std::abs(to - from) * span);
    }
}

void ZoomableChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showWhole();
}

} // namespace benchloupe
