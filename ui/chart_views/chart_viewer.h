#pragma once

#include "charts/kinds/chart_ref.h"
#include "charts/paint/chart_renderer.h"

#include <QDialog>

namespace benchloupe {

class LivePlot;

/// One chart in a window of its own, where a series can be zoomed.
class ChartViewer : public QDialog {
    Q_OBJECT

public:
    ChartViewer(const View& view, const ChartRef& ref, QWidget* parent);

private:
    QLayout* makeZoomControls(LivePlot& plot);

    ChartRenderer m_renderer;
};

} // namespace benchloupe
