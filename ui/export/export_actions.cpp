#include "ui/export/export_actions.h"

#include "charts/export/chart_artist.h"
#include "charts/export/chart_text.h"
#include "models/analysis/view/published_view.h"
#include "models/document/document.h"
#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "models/output/result_table.h"
#include "ui/dialogs/prompts.h"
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

void askForPrinter(const Report& report, const SourceFiles& sources, QWidget* parent) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(report.title);
    printer->setPageMargins(reportPageLayout().margins(), reportPageLayout().units());
    auto* dialog = new QPrintDialog(printer.get(), parent);
    // The connection keeps the printer for as long as the dialog lives.
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { new PrintProgress(report, printer, parent, sources); });
    openUntilClosed(dialog);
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
    const auto outline =
        [=, view = document.view(), title = document.title(),
         sources = document.protectedFiles()](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        return [=, report = reportOf(view, title, settings)] { askForPrinter(report, sources, parent); };
    };
    workOn(document.view(), parent, "Preparing the report…", outline);
}

void copyChart(const Document& document, const ChartRef& chart, QWidget* parent,
               const std::function<void()>& copied) {
    ExportSettings settings = rememberedSettings(document);
    settings.format = ImageFormat::Png;
    const auto draw = [=,
                       whole = document.view()](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        ChartArtist artist(publishedView(whole), settings);
        const ChartArtist::Images& images = artist.imagesOf(chart);
        const ChartLayout layout = images.layouts.first();
        QImage early = layout.needsWindowThread() ? artist.blankFor(layout) : artist.image(layout);
        return [=, view = artist.view(), spec = images.spec, image = std::move(early)]() mutable {
            if (layout.needsWindowThread()) {
                image = ChartArtist(view, settings).image(layout, std::move(image));
            }
            QGuiApplication::clipboard()->setMimeData(new ChartMimeData(spec, std::move(image)));
            copied();
        };
    };
    workOn(document.view(), parent, "Copying…", draw);
}

std::unique_ptr<QMimeData> chartMimeData(const Document& document, const QList<ChartRef>& charts) {
    if (charts.isEmpty()) {
        return std::make_unique<QMimeData>();
    }
    return std::make_unique<ChartMimeData>(publishedView(document.view()), charts,
                                           rememberedSettings(document));
}

ViewText textOfCharts(const View& view, const QList<ChartRef>& charts, CopyAs form) {
    return {view, charts.size(), [=] {
                return form == CopyAs::Markdown ? chartsAsMarkdown(publishedView(view), charts)
                                                : chartsForSpreadsheet(publishedView(view), charts);
            }};
}

ViewText textOfRows(const View& view, const std::optional<QList<RowIndex>>& rows, CopyAs form) {
    return {view, rows ? rows->size() : view.rows.size(), [=] {
                return form == CopyAs::Markdown ? markdownTable(resultTable(publishedView(view), rows))
                                                : tabSeparated(publishedView(view), rows);
            }};
}

void copyText(const ViewText& text, QWidget* parent, const std::function<void(const QString&)>& copied) {
    if (!whyNoTable(text.view, text.results).isEmpty()) {
        showProblem(parent, "Nothing was copied.",
                    "There are too many runs and results for the clipboard. Select fewer, or use “benchloupe "
                    "show --format csv”.");
        return;
    }
    workOn(text.view, parent, "Copying…",
           [copied, write = text.write](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
               return [copied, written = write()] {
                   QGuiApplication::clipboard()->setText(written);
                   copied(written);
               };
           });
}

} // namespace benchloupe
