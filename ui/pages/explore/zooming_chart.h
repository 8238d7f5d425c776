#pragma once

#include "ui/chart_views/chart_widget.h"

namespace benchloupe {

/// A chart that the wheel, dragging and the keys can zoom and pan, if it is a scatter plot with two numeric
/// axes. It is laid out again for each range, so that its labels are placed afresh.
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
    /// Pans so that the data under `from` moves to `to`, and zooms by `factor` around that point.
    void moveAxes(const QPointF& from, const QPointF& to, double factor);

    ChartSpec m_whole;
    QPointF m_dragged;
};

} // namespace benchloupe
