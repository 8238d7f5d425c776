#pragma once

#include "ui/chart_views/drawn_chart.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace benchloupe {

/// A widget that shows one chart, with tooltips. Its height follows from its width.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    ChartWidget(ChartRenderer& renderer, QWidget* parent);
    ~ChartWidget() override;

    void setChart(const View& view, ChartSpec spec);
    void clear();
    const ChartSpec& spec() const { return m_chart->spec(); }
    ChartTarget targetAt(const QPoint& point) const { return m_chart->targetAt(rect(), point); }
    /// Where `isClickable` returns true, the pointer becomes a hand and a click emits targetClicked().
    void setClickable(std::function<bool(const ChartTarget&)> isClickable);

    int heightForWidth(int width) const override { return m_chart->heightFor(width); }

signals:
    void targetClicked(const benchloupe::ChartTarget& target);
    void dragStarted();

protected:
    const View& view() const { return m_view; }
    DrawnChart& chart() const { return *m_chart; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    ChartRenderer& m_renderer;
    View m_view;
    std::unique_ptr<DrawnChart> m_chart;
    std::function<bool(const ChartTarget&)> m_isClickable;
    std::optional<QPoint> m_pressedAt;
};

} // namespace benchloupe
