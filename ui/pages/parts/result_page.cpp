#include "ui/pages/parts/result_page.h"

#include "models/document/document.h"
#include "models/text/phrases.h"
#include "ui/chart_views/chart_viewer.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_actions.h"
#include "ui/widgets/rows_view.h"

#include <QClipboard>
#include <QDrag>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

#include <algorithm>
#include <utility>

namespace benchloupe {

ResultPage::ResultPage(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    // Mark the page stale before viewChanged(): another receiver of that signal may run first and ask this
    // page for its selection.
    connect(&document, &Document::viewAboutToChange, this, [this] { m_isStale = true; });
    connect(&document, &Document::viewChanged, this, [this] {
        if (isVisible()) {
            catchUp();
            emit selectionChanged();
        }
    });
    connect(&document, &Document::opened, this, &ResultPage::releasePreviousFile);
}

void ResultPage::catchUp() {
    if (std::exchange(m_isStale, false)) {
        const QSignalBlocker noSignals(this);
        replaceView(m_document.view());
    }
}

void ResultPage::replaceView(const View& view) {
    showView(view);
    letGoOf(std::exchange(m_shown, view));
}

/// Called when the document opens or closes a comparison. A hidden page switches to an empty view, so that it
/// does not keep the previous file in memory.
void ResultPage::releasePreviousFile() {
    const QSignalBlocker noSignals(this);
    if (m_isStale) {
        replaceView(derive(ResultSet()));
    }
    forgetPlace();
}

void ResultPage::showAgain() {
    m_isStale = true;
    if (isVisible()) {
        catchUp();
    }
}

void ResultPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    catchUp();
}

void ResultPage::setRows(RowsView* rows) {
    m_rows = rows;
    setMainControl(rows);
    connect(rows, &RowsView::copyRequested, this, &ResultPage::copy);
}

void ResultPage::forgetPlace() {
    if (m_rows != nullptr) {
        m_rows->forgetPlace();
    }
}

void ResultPage::selectAll() {
    if (m_rows != nullptr) {
        m_rows->selectAll();
    }
}

void ResultPage::setContextActions(const QList<QAction*>& actions) {
    m_contextActions = {actions.begin(), actions.end()};
}

QList<RowIndex> ResultPage::selectedRows() const {
    QList<RowIndex> rows;
    for (const ChartRef& chart : selectedCharts()) {
        rows += chartRows(chart);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void ResultPage::copy() {
    if (const QList<ChartRef> charts = selectedCharts(); charts.size() > 1) {
        QGuiApplication::clipboard()->setMimeData(chartMimeData(m_document, charts).release());
        emit statusMessage("Copied " + counted(charts.size(), "chart") + " as image files.");
    } else if (const std::optional<ChartRef> chart = currentChart()) {
        copyChart(m_document, *chart, this, [this, title = chartHeading(m_document.view(), *chart).title] {
            emit statusMessage("Copied the chart " + quoted(title) + '.');
        });
    }
}

QMenu* ResultPage::newMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The menu's entries refer to rows of the present view, so it closes when the view changes.
    connect(&m_document, &Document::viewAboutToChange, menu, &QMenu::close);
    return menu;
}

void ResultPage::addChartEntries(QMenu& menu) {
    const QList<ChartRef> charts = selectedCharts();
    menu.addAction("En&large", this, &ResultPage::enlargeCurrentChart);
    menu.addSeparator();
    menu.addAction(charts.size() > 1 ? "&Copy charts" : "&Copy chart", this, &ResultPage::copy);
    for (const CopyAs form : {CopyAs::Spreadsheet, CopyAs::Markdown}) {
        menu.addAction(form == CopyAs::Markdown ? "Copy figures as Mar&kdown"
                                                : "Copy &figures for a spreadsheet",
                       this, [this, form] {
                           copyText(textOfCharts(m_document.view(), selectedCharts(), form), this,
                                    [this](const QString&) { emit statusMessage("Copied the figures."); });
                       });
    }
}

void ResultPage::addContextActions(QMenu& menu) const {
    menu.addSeparator();
    for (const QPointer<QAction>& action : m_contextActions) {
        if (action != nullptr) {
            menu.addAction(action);
        }
    }
}

void ResultPage::popUpChartMenu(QMenu& menu, const QPoint& position) {
    addChartEntries(menu);
    addContextActions(menu);
    menu.popup(position);
}

void ResultPage::enlargeCurrentChart() {
    if (const std::optional<ChartRef> chart = currentChart()) {
        workOn(m_document.view(), this, "Drawing the chart…", [this, view = m_document.view(), ref = *chart] {
            return [this, view, ref, spec = buildChart(view, ref)] { openViewer(view, ref, spec); };
        });
    }
}

void ResultPage::openViewer(const View& view, const ChartRef& chart, const ChartSpec& spec) {
    auto* viewer = new ChartViewer(view, chart, spec, this);
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    if (!isSummary(chart)) {
        connect(viewer, &ChartViewer::trimRequested, this,
                [this, view, chart](const QList<RunId>& runs, Interval seconds) {
                    m_document.edit(editOfFrames(view, view.result(chart.row).id, runs, seconds));
                });
    }
    viewer->open();
}

void ResultPage::dragSelectedCharts(const QPixmap& picture) {
    const QList<ChartRef> charts = selectedCharts();
    if (charts.isEmpty()) {
        return;
    }
    auto* drag = new QDrag(this);
    drag->setMimeData(chartMimeData(m_document, charts).release());
    const int side = qRound(280 * picture.devicePixelRatio());
    drag->setPixmap(picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    drag->exec(Qt::CopyAction);
}

} // namespace benchloupe
