#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/analysis/options/option_tabs.h"

#include <QTabWidget>

#include <optional>

namespace benchloupe {

class ArticlePage;
class ChartsPage;
class Document;
class ResultPage;

/// The tabs over a document. They follow it by themselves. What is said to be selected or current is
/// that of the tab in sight, and refers to the document's present view.
class ResultPages : public QTabWidget {
    Q_OBJECT

public:
    using Page = Tab;

    explicit ResultPages(Document& document, QWidget* parent = nullptr);
    ~ResultPages() override;

    Page currentPage() const;
    void showPage(Page page);
    /// For a file that was just opened: every tab at its top with nothing selected, and in sight the
    /// Overview, with one run the Charts, or for a plain history that.
    void showOpeningPage();
    /// Selects the chart of a row of the view in the Charts tab.
    void showChartOf(RowIndex row);
    /// In the tab that has it.
    void showChart(const ChartRef& chart);
    ArticlePage& article() const { return *m_article; }

    /// In the table, the charts of the selected results.
    QList<ChartRef> selectedCharts() const;
    /// The selected chart that has the cursor, or else the first one in sight.
    std::optional<ChartRef> currentChart() const;
    /// Rows of the view, ascending.
    QList<RowIndex> selectedRows() const;
    /// That of the table's column with the cursor, or none.
    RunIndex currentRun() const;

    /// A chart as an image; rows of a table as cells for a spreadsheet.
    void copy();
    void selectAll();
    void enlargeCurrentChart();

    /// These follow each tab's own entries in the context menus of charts and results.
    void setContextActions(const QList<QAction*>& actions);

signals:
    /// Also when another tab comes into sight.
    void selectionChanged();
    /// For a window of its own.
    void comparisonRequested(const benchloupe::ResultSet& set);
    /// The Overview of a single run invites the user to add more.
    void moreRunsRequested();
    /// The samples of the selected result are the evidence for something.
    void samplesRequested();
    /// A few words for the status bar, such as what was copied.
    void statusMessage(const QString& message);

private:
    Page openingPage() const;
    ResultPage& page(int index) const;
    ResultPage& pageInSight() const;

    Document& m_document;
    ChartsPage* m_charts = nullptr;
    ArticlePage* m_article = nullptr;
};

} // namespace benchloupe
