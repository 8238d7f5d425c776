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

/// The base class of the tabs. A page shows a copy of the document's view, and updates it only while the page
/// is visible.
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
    /// The selected results. By default, the rows that the selected charts show.
    virtual QList<RowIndex> selectedRows() const;
    virtual RunIndex currentRun() const { return -1; }
    /// Copies to the clipboard. By default: several selected charts as files, or else the current chart as an
    /// image.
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
    /// Refreshes the page although the view is unchanged, for example after a change of export settings.
    void showAgain();

    /// Sets the widget that focusMainControl() focuses. It is not the focus proxy, because the Tab key would
    /// then skip the controls before it.
    void setMainControl(QWidget* control) { m_mainControl = control; }
    /// Makes `rows` the main control, forwards forgetPlace() and selectAll() to it, and connects its Copy key
    /// to copy().
    void setRows(RowsView* rows);
    Document& document() const { return m_document; }
    /// A menu that deletes itself when it closes.
    QMenu* newMenu();
    /// Entries that enlarge and copy the selected charts.
    void addChartEntries(QMenu& menu);
    void addContextActions(QMenu& menu) const;
    /// Appends the chart entries and the context actions to the menu, and opens it.
    void popUpChartMenu(QMenu& menu, const QPoint& position);
    void dragSelectedCharts(const QPixmap& picture);

private:
    void openViewer(const View& view, const ChartRef& chart, const ChartSpec& spec);

    void releasePreviousFile();
    void replaceView(const View& view);

    Document& m_document;
    QList<QPointer<QAction>> m_contextActions;
    QWidget* m_mainControl = this;
    RowsView* m_rows = nullptr;
    /// Holds the shown view until it is passed to letGoOf(), which frees a large one on another thread.
    /// Otherwise a child widget might hold the last copy, and free it on the GUI thread.
    View m_shown;
    bool m_isStale = true;
};

} // namespace benchloupe
