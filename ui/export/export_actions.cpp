#include "ui/export/export_actions.h"

#include "charts/export/chart_text.h"
#include "models/analysis/view/published_view.h"
#include "models/document/document.h"
#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "ui/export/chart_export_dialog.h"
#include "ui/export/chart_mime_data.h"
#include "ui/export/print_progress.h"
#include "ui/export/remembered_settings.h"
#include "ui/export/report_export_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPrintDialog>

namespace benchloupe {
namespace {

void openUntilClosed(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void exportCharts(Document& document, const ChartChoice& choice, QWidget* parent) {
    openUntilClosed(new ChartExportDialog(document, choice, parent));
}

void exportReport(Document& document, QWidget* parent) {
    openUntilClosed(new ReportExportDialog(document, parent));
}

void printReport(const Document& document, QWidget* parent) {
    ExportSettings settings = rememberedSettings(document);
    settings.theme = ExportTheme::Light;
    settings.charts = ChartSet::All;
    const Report report = reportOf(document.view(), document.title(), settings);

    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(report.title);
    printer->setPageMargins(reportPageLayout().margins(), reportPageLayout().units());
    auto* dialog = new QPrintDialog(printer.get(), parent);
    // The connection keeps the printer for as long as the dialog lives.
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [report, printer, parent, sources = document.protectedFiles()] {
                         new PrintProgress(report, printer, parent, sources);
                     });
    openUntilClosed(dialog);
}

void copyChart(const Document& document, const ChartRef& chart) {
    QGuiApplication::clipboard()->setMimeData(new ChartMimeData(
        publishedView(document.view()), {chart}, rememberedSettings(document), ChartMimeData::Offer::Image));
}

std::unique_ptr<QMimeData> chartMimeData(const Document& document, const QList<ChartRef>& charts) {
    if (charts.isEmpty()) {
        return std::make_unique<QMimeData>();
    }
    return std::make_unique<ChartMimeData>(publishedView(document.view()), charts,
                                           rememberedSettings(document), ChartMimeData::Offer::ImageAndFiles);
}

void copyChartData(const View& view, const QList<ChartRef>& charts, CopyAs form) {
    QGuiApplication::clipboard()->setText(form == CopyAs::Markdown
                                              ? chartsAsMarkdown(publishedView(view), charts)
                                              : chartsForSpreadsheet(publishedView(view), charts));
}

void copyRows(const View& view, const std::optional<QList<RowIndex>>& rows, CopyAs form) {
    QGuiApplication::clipboard()->setText(form == CopyAs::Markdown ? markdownTable(resultTable(view, rows))
                                                                   : tabSeparated(view, rows));
}

} // namespace benchloupe
