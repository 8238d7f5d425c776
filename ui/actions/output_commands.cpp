#include "ui/actions/output_commands.h"

#include "charts/kinds/table_charts.h"
#include "models/analysis/view/published_view.h"
#include "models/wording/sentences.h"
#include "ui/pages/result_pages.h"
#include "ui/widgets/actions.h"

namespace benchloupe {

OutputCommands::OutputCommands(Document& document, ResultPages& pages, QWidget* window)
    : QObject(window), m_document(document), m_pages(pages) {
    exportImages = makeAction(
        this, "&Export charts…",
        [this, window] {
            const ResultPages::Page page = m_pages.currentPage();
            exportCharts(
                m_document,
                page == ResultPages::Page::Systems
                    ? ChartChoice{.table = m_pages.currentChart()}
                    : ChartChoice{m_pages.currentChart(), m_pages.selectedCharts(),
                                  page == ResultPages::Page::Table
                                      ? std::optional(tableChart(m_document.view(), m_pages.selectedRows()))
                                      : std::nullopt},
                window);
        },
        QKeySequence("Ctrl+E"), "Save charts as PNG or SVG images");
    exportImages->setIconText("Export…");
    report = makeAction(
        this, "Export repor&t…", [this, window] { exportReport(m_document, window); },
        QKeySequence("Ctrl+Shift+E"), "Save this view as PDF, HTML or Markdown");
    print = makeAction(
        this, "&Print…", [this, window] { printReport(m_document, window); }, QKeySequence::Print);
    selectAll = makeAction(
        this, "Select &all", [this] { m_pages.selectAll(); }, QKeySequence::SelectAll);
    makeCopyActions();
    connect(&document, &Document::opened, this, &OutputCommands::updateActions);
    updateActions();
}

void OutputCommands::makeCopyActions() {
    copy = makeAction(
        this, "&Copy", [this] { m_pages.copy(); }, QKeySequence::Copy,
        "Copy a chart as an image, or rows of a table for a spreadsheet");
    copySentence = makeAction(
        this, "Copy as &sentence", [this] { copyAsSentence(); }, QKeySequence("Ctrl+Shift+C"),
        "Copy a line for an article about the selected results, or else the headline");
    const QString help = "Copy the figures of the selected charts or results, or else the whole table";
    copyAs = {
        makeAction(this, "Copy c&hart as image", [this] { copyAsImage(); }),
        makeAction(
            this, "Copy &figures for a spreadsheet", [this] { copyFigures(CopyAs::Spreadsheet); }, {}, help),
        makeAction(
            this, "Copy figures as Mar&kdown", [this] { copyFigures(CopyAs::Markdown); }, {}, help),
    };
}

void OutputCommands::copyAsSentence() {
    const auto write = [whole = m_document.view(), rows = m_pages.selectedRows()] {
        const View view = publishedView(whole);
        const QStringList sentences = listOf(rows, [&](RowIndex row) { return resultSentence(view, row); });
        return rows.isEmpty() ? headlineSentence(view) : sentences.join('\n');
    };
    copyText({m_document.view(), m_pages.selectedRows().size(), write}, &m_pages,
             [this](const QString& text) { emit statusMessage("Copied: " + text.left(text.indexOf('\n'))); });
}

void OutputCommands::copyAsImage() {
    if (const std::optional<ChartRef> chart = m_pages.currentChart()) {
        copyChart(m_document, *chart, &m_pages, [this] { emit statusMessage("Copied the chart"); });
    } else {
        emit statusMessage("Select a chart to copy");
    }
}

void OutputCommands::copyFigures(CopyAs form) {
    const QList<ChartRef> charts = m_pages.selectedCharts();
    const View& view = m_document.view();
    const ViewText text = charts.isEmpty() ? textOfRows(view, std::nullopt, form)
                          : m_pages.currentPage() == ResultPages::Page::Table
                              ? textOfRows(view, m_pages.selectedRows(), form)
                              : textOfCharts(view, charts, form);
    copyText(text, &m_pages, [this, isWhole = charts.isEmpty()](const QString&) {
        emit statusMessage(isWhole ? "Copied the whole table" : "Copied the selected figures");
    });
}

void OutputCommands::updateActions() {
    for (QAction* action :
         copyAs + QList<QAction*>{exportImages, report, print, copy, copySentence, selectAll}) {
        enableUnless(*action, m_document.isOpen() ? "" : "No file is open.");
    }
}

} // namespace benchloupe
