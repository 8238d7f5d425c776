#pragma once

#include "charts/kinds/chart_ref.h"
#include "charts/paint/chart_renderer.h"

#include <QBoxLayout>
#include <QDialog>

namespace benchloupe {

class LivePlot;

/// One chart in a window of its own, where a series can be zoomed.
class ChartViewer : public QDialog {
    Q_OBJECT

public:
    ChartViewer(const View& view, const ChartRef& ref, const ChartSpec& spec, QWidget* parent);

signals:
    /// The user wants to remove the frames of `runs` that end within `seconds`.
    void trimRequested(const QList<benchloupe::RunId>& runs, benchloupe::Interval seconds);

private:
    QLayout* makeZoomControls(LivePlot& plot);
    void addTrimButton(QBoxLayout& row, LivePlot& plot, const View& view);

    ChartRenderer m_renderer;
};

} // namespace benchloupe
