#pragma once

#include "ui/export/export_actions.h"
#include "ui/pages/parts/result_page.h"

class QCheckBox;

namespace benchloupe {

class EmptyNotice;
class ResultTableModel;
class ResultTableView;
class TextLabel;

class TablePage : public ResultPage {
    Q_OBJECT

public:
    TablePage(Document& document, QWidget* parent);

    QList<ChartRef> selectedCharts() const override;
    std::optional<ChartRef> currentChart() const override;
    QList<RowIndex> selectedRows() const override;
    RunIndex currentRun() const override;
    /// Copies the selected rows, or the whole table if none is selected.
    void copy() override { copyAs(CopyAs::Spreadsheet); }

protected:
    void showView(const View& view) override;

private:
    void copyAs(CopyAs form);
    void sortBy(int column);
    void addSortEntries(QMenu& menu, int column);
    void showMenu(const QPoint& position);

    ResultTableModel* m_model;
    ResultTableView* m_table;
    TextLabel* m_legend;
    QCheckBox* m_detailed;
    EmptyNotice* m_notice;
};

} // namespace benchloupe
