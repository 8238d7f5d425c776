#pragma once

#include "charts/paint/chart_renderer.h"

#include <QDialog>

namespace benchloupe {

class ZoomableChart;

/// One chart in a window of its own, where a series can be zoomed.
class ChartViewer : public QDialog {
    Q_OBJECT

public:
    ChartViewer(const View& view, const ChartRef& ref, QWidget* parent);

private:
    QLayout* makeZoomControls();

    ChartRenderer m_renderer;
    ZoomableChart* m_chart;
};

} // namespace benchloupe
