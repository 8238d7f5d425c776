#pragma once

#include "ui/chart_views/chart_widget.h"

class QRubberBand;

namespace benchloupe {

/// Zooms into a series by the wheel, a drag or the keyboard. Any other chart behaves as in ChartWidget.
class ZoomableChart : public ChartWidget {
    Q_OBJECT

public:
    ZoomableChart(ChartRenderer& renderer, QWidget* parent);

    /// None for a chart that cannot be zoomed.
    std::optional<ZoomArea> zoomArea() const { return chart().zoomArea(rect()); }
    /// `pivot` stays where it is: 0 is the left edge and 1 the right.
    void zoomBy(double factor, double pivot = 0.5);
    void showWhole();

signals:
    void zoomChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void panBy(double share);
    void showReadings(const ZoomArea& area, double low, double span);

    QRubberBand* m_band;
    QRect m_dragArea;
    int m_dragStart = 0;
};

} // namespace benchloupe
