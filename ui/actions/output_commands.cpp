#include "ui/actions/output_commands.h"

#include "charts/kinds/table_charts.h"
#include "models/analysis/view/published_view.h"
#include "models/wording/sentences.h"
#include "ui/pages/result_pages.h"
#include "ui/widgets/actions.h"

namespace benchloupe {
namespace {

ChartChoice chartChoiceOf(const ResultPages& pages, const View& view) {
    if (pages.currentPage() == Tab::Systems) {
        return {.table = pages.currentChart()};
    }
    return {pages.currentChart(), pages.selectedCharts(),
            pages.currentPage() == Tab::Table ? std::optional(tableChart(view, pages.selectedRows()))
                                              : std::nullopt};
}

} // namespace

OutputCommands::OutputCommands(const CommandTargets& targets) : CommandGroup(targets) {
    exportImages =
        command("&Export charts…", QKeySequence("Ctrl+E"), "Save charts as PNG or SVG images",
                [this] { exportCharts(m_document, chartChoiceOf(m_pages, m_document.view()), m_window); });
    exportImages->setIconText("Export…");
    report =
        command("Export repor&t…", QKeySequence("Ctrl+Shift+E"), "Save this view as PDF, HTML or Markdown",
                [this] { exportReport(m_document, m_window); });
    print = command("&Print…", QKeySequence::Print, {}, [this] { printReport(m_document, m_window); });
    selectAll = command("Select &all", QKeySequence::SelectAll, {}, [this] { m_pages.selectAll(); });
    copy =
        command("&Copy", QKeySequence::Copy, "Copy a chart as an image, or rows of a table for a spreadsheet",
                [this] { m_pages.copy(); });
    copySentence = command("Copy as &sentence", QKeySequence("Ctrl+Shift+C"),
                           "Copy a line for an article about the selected results, or else the headline",
                           [this] { copyAsSentence(); });
    const QString help = "Copy the figures of the selected charts or results, or else the whole table";
    copyAs = {
        command("Copy c&hart as image", [this] { copyAsImage(); }),
        command("Copy &figures for a spreadsheet", {}, help, [this] { copyFigures(CopyAs::Spreadsheet); }),
        command("Copy figures as Mar&kdown", {}, help, [this] { copyFigures(CopyAs::Markdown); }),
    };
    nowAndOn(&m_document, &Document::opened, this, [this] {
        for (QAction* action :
             copyAs + QList<QAction*>{exportImages, report, print, copy, copySentence, selectAll}) {
            enableUnless(*action, whyClosed());
        }
    });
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
                          : m_pages.currentPage() == Tab::Table
                              ? textOfRows(view, m_pages.selectedRows(), form)
                              : textOfCharts(view, charts, form);
    copyText(text, &m_pages, [this, isWhole = charts.isEmpty()](const QString&) {
        emit statusMessage(isWhole ? "Copied the whole table" : "Copied the selected figures");
    });
}

} // namespace benchloupe
