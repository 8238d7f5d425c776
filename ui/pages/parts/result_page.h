#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/analysis/view/view.h"

#include <QPointer>
#include <QWidget>

#include <optional>

class QMenu;

namespace benchloupe {

class Document;
class RowsView;

/// One tab. It shows a copy of the document's view, which it renews only while it is in sight.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    ResultPage(Document& document, QWidget* parent);

    /// Brings the page up to date with the document, if it is not.
    void catchUp();
    /// Scrolls to the top and selects nothing.
    virtual void forgetPlace();
    void focusMainControl() { m_mainControl->setFocus(); }
    void setContextActions(const QList<QAction*>& actions);

    virtual QList<ChartRef> selectedCharts() const { return {}; }
    virtual std::optional<ChartRef> currentChart() const { return std::nullopt; }
    /// By default, those of the selected charts.
    virtual QList<RowIndex> selectedRows() const;
    virtual RunIndex currentRun() const { return -1; }
    /// By default, the current chart as an image.
    virtual void copy();
    void selectAll();
    void enlargeCurrentChart();

signals:
    void selectionChanged();
    void chartRequested(RowIndex row);
    void statusMessage(const QString& message);

protected:
    virtual void showView(const View& view) = 0;
    void showEvent(QShowEvent* event) override;
    /// For a change of something other than the view.
    void showAgain();

    /// As a focus proxy, it would make the Tab key skip the controls before it.
    void setMainControl(QWidget* control) { m_mainControl = control; }
    /// A main control that also answers forgetPlace() and selectAll(), and whose Copy key calls copy().
    void setRows(RowsView* rows);
    Document& document() const { return m_document; }
    /// A menu that deletes itself when it closes.
    QMenu* newMenu();
    /// Entries that enlarge and copy the selected charts.
    void addChartEntries(QMenu& menu);
    void addContextActions(QMenu& menu) const;
    void dragSelectedCharts(const QPixmap& picture);

private:
    void openViewer(const View& view, const ChartRef& chart, const ChartSpec& spec);

    void letGo();
    void replaceView(const View& view);

    Document& m_document;
    QList<QPointer<QAction>> m_contextActions;
    QWidget* m_mainControl = this;
    RowsView* m_rows = nullptr;
    View m_shown; ///< Held here too, so that no widget is the one to free it.
    bool m_isStale = true;
};

} // namespace benchloupe
