#pragma once

#include "models/items/history_table_model.h"
#include "ui/pages/parts/result_page.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace benchloupe {

class LivePlot;

class HistoryPage : public ResultPage {
    Q_OBJECT

public:
    HistoryPage(Document& document, QWidget* parent);

    void forgetPlace() override;
    QList<ChartRef> selectedCharts() const override;
    std::optional<ChartRef> currentChart() const override;

signals:
    void comparisonRequested(const benchloupe::ResultSet& set);

protected:
    void showView(const View& view) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeading();
    QWidget* makeEvents();
    QLayout* makeStepRow();
    QLayout* makeTable();
    void fillMenu(QMenu& menu);
    void showEvents();
    void showTable();
    void showResult();

    /// The table's current row as a row of m_model (that is, unsorted), or -1.
    int currentLine() const;
    const HistoryEvent* currentEvent() const;
    /// The current result's step, as a HistoryEvent whose only member is that result.
    std::optional<HistoryEvent> currentStep() const;

    View m_view;
    QList<HistoryEvent> m_events;
    HistoryTableModel* m_model = new HistoryTableModel(this);
    QSortFilterProxyModel* m_sorted = new QSortFilterProxyModel(this);
    TextLabel* m_title = new TextLabel(Tone::Title, "historyTitle");
    TextLabel* m_detail = new TextLabel(Tone::Muted, "historyDetail");
    QComboBox* m_machines = new QComboBox;
    QComboBox* m_orders = new QComboBox;
    QComboBox* m_lastRuns = new QComboBox;
    QWidget* m_eventColumn = new QWidget;
    QListWidget* m_eventList = new QListWidget;
    LineLabel* m_resultName = boldLine({}, 1.1);
    LivePlot* m_plot;
    TextLabel* m_footer = new TextLabel(Tone::Footnote, "historyFooter");
    LineLabel* m_range = new LineLabel;
    QPushButton* m_compare = new QPushButton("Compare before and after");
    QPushButton* m_copyRange = new QPushButton("Copy the range");
    QComboBox* m_scope = new QComboBox;
    QTableView* m_table = new QTableView;
    std::optional<ResultId> m_keptResult; ///< The result to select again after the view changes.
    QString m_keptEvent;
};

} // namespace benchloupe
