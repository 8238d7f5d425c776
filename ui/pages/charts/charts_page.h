#pragma once

#include "ui/pages/parts/result_page.h"

class QSplitter;

namespace benchloupe {

class EmptyNotice;
class GalleryModel;
class GalleryView;
class JumpList;

/// The gallery with its jump list.
class ChartsPage : public ResultPage {
    Q_OBJECT

public:
    ChartsPage(Document& document, QWidget* parent);

    void selectChartOf(RowIndex viewRow);
    void selectChart(const ChartRef& chart);

    QList<ChartRef> selectedCharts() const override;
    std::optional<ChartRef> currentChart() const override;

protected:
    void showView(const View& view) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitJumpList();
    void markTestInSight();
    void selectRow(int row);
    void toggleRows(const QList<int>& rows);

    GalleryModel* m_model;
    JumpList* m_jumpList;
    GalleryView* m_gallery;
    EmptyNotice* m_notice;
    QSplitter* m_splitter;
    int m_neededListWidth = 0;
    bool m_isListWidthChosen = false;
    int m_leadingRow = -1;
};

} // namespace benchloupe
