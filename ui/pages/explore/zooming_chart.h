#pragma once

#include "ui/chart_views/chart_widget.h"

namespace benchloupe {

/// A chart whose axes, if both are of numbers, follow the wheel, a drag and the keys. It is laid out anew for
/// each range, so labels find new places.
class ZoomingChart : public ChartWidget {
    Q_OBJECT

public:
    ZoomingChart(ChartRenderer& renderer, QWidget* parent) : ChartWidget(renderer, parent) {}

    void showChart(const View& view, const ChartSpec& spec);
    bool canZoom() const;

protected:
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// What lay at `from` comes to lie at `to`, and all around it is `factor` times as large.
    void moveAxes(const QPointF& from, const QPointF& to, double factor);

    View m_shownView;
    ChartSpec m_whole;
    QPointF m_dragged;
};

} // namespace benchloupe
