#pragma once

#include "charts/paint/chart_renderer.h"
#include "models/items/plot_picks.h"
#include "ui/pages/parts/result_page.h"

class QComboBox;
class QGridLayout;
class QHBoxLayout;

namespace benchloupe {

class LineLabel;
class TextLabel;
class ZoomingChart;

class ExplorePage : public ResultPage {
    Q_OBJECT

public:
    ExplorePage(Document& document, QWidget* parent);
    ~ExplorePage() override;

    /// All panels of the plot or, if a chart below the panels has the focus, only that chart.
    QList<ChartRef> selectedCharts() const override;
    std::optional<ChartRef> currentChart() const override;

protected:
    void showView(const View& view) override;

private:
    void showControls(const View& view);
    void showCharts(const View& view);
    ZoomingChart* addChart();
    QWidget* makeFormulaButton();

    ChartRenderer m_renderer;
    QList<PlotControl> m_controls;
    /// The labelled combo boxes: row 0 for what the plot draws, row 1 for the factors that it does not draw.
    /// They are reused from view to view, so that the focus is not lost.
    std::array<QList<std::pair<LineLabel*, QComboBox*>>, 2> m_boxes;
    std::array<QHBoxLayout*, 2> m_rows{};
    TextLabel* m_problemLine;
    QGridLayout* m_grid = nullptr;
    QList<ChartRef> m_charts;
    QList<ZoomingChart*> m_widgets;
};

} // namespace benchloupe
