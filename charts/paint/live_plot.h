#pragma once

#include "charts/spec/chart_spec.h"

#include <QWidget>

#include <functional>

class QCPAbstractItem;
class QCPItemText;
class QCPItemTracer;
class QCustomPlot;

namespace benchloupe {

/// Whether the chart is of series or of a history, which are worth zooming into.
bool isZoomable(const ChartSpec& spec);

/// Series in a live QCustomPlot: drag to move, turn the wheel to zoom, and point to read a value.
class LivePlot : public QWidget {
public:
    explicit LivePlot(QWidget* parent = nullptr);

    /// For a chart that isZoomable().
    void setChart(const ChartSpec& spec);
    Interval shown() const;
    bool isZoomed() const { return shown() != m_whole; }
    void zoomBy(double factor);
    void showWhole();
    /// The dot of a history that was last pointed at, or -1.
    qsizetype tracedDot() const { return m_tracedDot; }

    std::function<void()> onZoom;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyTheme();
    void followRange();
    void trace(const QPointF& point);
    void traceDot(qsizetype dot);
    void addHistory(const HistoryPlot& plot);
    void placeLabels();
    const HistoryPlot* history() const { return std::get_if<HistoryPlot>(&m_spec.plot); }

    QCustomPlot* m_plot;
    QCPItemTracer* m_tracer;
    QCPItemText* m_readout;
    ChartSpec m_spec;
    Interval m_whole;
    QList<QCPAbstractItem*> m_marks; ///< The items that draw a history's bands and levels.
    QList<QCPItemText*> m_labels;    ///< The bands' labels, largest step first.
    qsizetype m_tracedDot = -1;
};

} // namespace benchloupe
