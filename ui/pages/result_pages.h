#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/analysis/options/option_tabs.h"
#include "ui/pages/parts/result_page.h"

#include <QTabWidget>

#include <optional>

namespace benchloupe {

class ArticlePage;
class ChartsPage;
class Document;

/// The tab widget of a document. The pages follow the document by themselves. The selected and current items
/// below are those of the visible tab, and refer to the document's present view.
class ResultPages : public QTabWidget {
    Q_OBJECT

public:
    using Page = Tab;

    explicit ResultPages(Document& document, QWidget* parent = nullptr);
    ~ResultPages() override;

    Page currentPage() const { return Page(currentIndex()); }
    void showPage(Page page);
    /// Resets every tab's scroll position and selection, and shows the tab that suits a newly opened file:
    /// History if the runs are clearly a history, Explore for a saved plot or a sweep (see isSweep()), Charts
    /// for one run, or else Overview.
    void showOpeningPage();
    /// Selects the chart of a row of the view in the Charts tab.
    void showChartOf(RowIndex row);
    /// Switches to the tab that has this chart. In the Charts tab it also selects the chart.
    void showChart(const ChartRef& chart);
    ArticlePage& article() const { return *m_article; }

    /// The selected charts. In the Table tab, the charts of the selected results.
    QList<ChartRef> selectedCharts() const { return pageInSight().selectedCharts(); }
    /// The selected chart that has the cursor, or else the first one in sight.
    std::optional<ChartRef> currentChart() const { return pageInSight().currentChart(); }
    /// The selected results as rows of the view, ascending.
    QList<RowIndex> selectedRows() const { return pageInSight().selectedRows(); }
    /// The run of the table column that has the cursor, or -1.
    RunIndex currentRun() const { return pageInSight().currentRun(); }

    /// Copies the selection: a chart as an image, or table rows as cells for a spreadsheet.
    void copy() { pageInSight().copy(); }
    void selectAll() { pageInSight().selectAll(); }
    void enlargeCurrentChart() { pageInSight().enlargeCurrentChart(); }

    /// Sets the actions that are appended to the context menus of charts and results.
    void setContextActions(const QList<QAction*>& actions);

signals:
    /// Also emitted when the user switches tabs.
    void selectionChanged();
    /// Asks for `set` to be opened in a new window.
    void comparisonRequested(const benchloupe::ResultSet& set);
    /// The user clicked "Add runs…" in the Overview of a single run.
    void moreRunsRequested();
    /// Asks for the samples pane, because the user followed a finding about the selected result's samples.
    void samplesRequested();
    /// A few words for the status bar, such as what was copied.
    void statusMessage(const QString& message);

private:
    Page openingPage() const;
    ResultPage& page(int index) const { return *static_cast<ResultPage*>(widget(index)); }
    ResultPage& pageInSight() const;

    Document& m_document;
    ChartsPage* m_charts = nullptr;
    ArticlePage* m_article = nullptr;
};

} // namespace benchloupe
