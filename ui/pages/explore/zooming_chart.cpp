#include "ui/pages/explore/zooming_chart.h"

#include <QWheelEvent>

#include <cmath>

namespace benchloupe {

void ZoomingChart::showChart(const View& view, const ChartSpec& spec) {
    m_whole = spec;
    setChart(view, spec);
    setAccessibleDescription(accessibleDescription() +
                             (canZoom() ? " Plus and minus zoom, the arrows move, and 0 shows all." : ""));
}

bool ZoomingChart::canZoom() const {
    const auto* plot = std::get_if<ScatterPlot>(&m_whole.plot);
    return plot != nullptr && plot->across.range && plot->upright.range;
}

void ZoomingChart::moveAxes(const QPointF& from, const QPointF& to, double factor) {
    const QRectF area = chart().plotArea(rect());
    ChartSpec moved = spec();
    auto& plot = std::get<ScatterPlot>(moved.plot);
    const auto& whole = std::get<ScatterPlot>(m_whole.plot);
    if (!area.isEmpty()) {
        plot.across = plot.across.zoomed((from.x() - area.left()) / area.width(),
                                         (to.x() - area.left()) / area.width(), factor, whole.across);
        plot.upright = plot.upright.zoomed((area.bottom() - from.y()) / area.height(),
                                           (area.bottom() - to.y()) / area.height(), factor, whole.upright);
        setChart(view(), moved);
    }
}

void ZoomingChart::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const auto* plot = canZoom() ? std::get_if<ScatterPlot>(&spec().plot) : nullptr;
    // When fully zoomed out, leave further zooming out to the parent, which scrolls the page.
    if (plot == nullptr || (event->angleDelta().y() <= 0 &&
                            plot->across.range == std::get<ScatterPlot>(m_whole.plot).across.range)) {
        event->ignore();
    } else {
        moveAxes(event->position(), event->position(), std::pow(1.25, event->angleDelta().y() / notch));
    }
}

void ZoomingChart::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> moves = {
        {Qt::Key_Left, {80, 0}}, {Qt::Key_Right, {-80, 0}}, {Qt::Key_Up, {0, 60}}, {Qt::Key_Down, {0, -60}}};
    static const QHash<int, double> factors = {
        {Qt::Key_Plus, 1.5}, {Qt::Key_Equal, 1.5}, {Qt::Key_Minus, 1 / 1.5}, {Qt::Key_0, 0}};
    if (canZoom() && (moves.contains(event->key()) || factors.contains(event->key()))) {
        moveAxes(rect().center(), rect().center() + moves.value(event->key()),
                 factors.value(event->key(), 1));
    } else {
        ChartWidget::keyPressEvent(event);
    }
}

void ZoomingChart::mousePressEvent(QMouseEvent* event) {
    m_dragged = event->position();
    ChartWidget::mousePressEvent(event);
}

void ZoomingChart::mouseMoveEvent(QMouseEvent* event) {
    ChartWidget::mouseMoveEvent(event);
    if (canZoom() && event->buttons().testFlag(Qt::LeftButton)) {
        moveAxes(std::exchange(m_dragged, event->position()), event->position(), 1);
    }
}

} // namespace benchloupe
