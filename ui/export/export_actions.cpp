#include "ui/export/export_actions.h"

#include "charts/export/chart_artist.h"
#include "charts/export/chart_files.h"
#include "charts/export/chart_text.h"
#include "charts/export/export_job.h"
#include "charts/export/export_settings.h"
#include "charts/export/png_writer.h"
#include "models/analysis/view/published_view.h"
#include "models/document/document.h"
#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "models/output/result_table.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/printing.h"
#include "ui/export/remembered_settings.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QPrintDialog>
#include <QTemporaryDir>
#include <QUrl>

namespace benchloupe {
namespace {

constexpr const char* qtImageType = "application/x-qt-image";
constexpr const char* pngType = "image/png";
constexpr const char* fileListType = "text/uri-list";

/// Clipboard or drag data that offers charts to another program.
class ChartMimeData : public QMimeData {
public:
    /// Offers one image that is already drawn. It keeps the chart's words and not the chart, as freeing a
    /// large table would pause the window.
    ChartMimeData(QString title, QString altText, QImage image)
        : m_title(std::move(title)), m_altText(std::move(altText)), m_image(std::move(image)) {}

    /// Offers the first chart as an image, and all charts as PNG files that last until Benchloupe exits. Each
    /// format is drawn only on request. `charts` must not be empty.
    ChartMimeData(View view, QList<ChartRef> charts, ExportSettings settings)
        : m_view(std::move(view)), m_charts(std::move(charts)), m_settings(std::move(settings)) {
        m_settings.format = ImageFormat::Png;
    }

    QStringList formats() const override {
        if (m_charts.isEmpty()) {
            return {pngType, qtImageType};
        }
        return {fileListType, pngType, qtImageType};
    }

protected:
    QVariant retrieveData(const QString& format, QMetaType /*type*/) const override {
        // A clipboard manager asks while the program exits, when nothing can be drawn any more.
        const bool isReady = format == fileListType ? !m_urls.isEmpty() : !m_image.isNull();
        if (!formats().contains(format) || (!isReady && QCoreApplication::closingDown())) {
            return {};
        }
        try {
            if (format == fileListType) {
                writeFiles();
                return m_urls;
            }
            drawImage();
            if (format == pngType && m_png.isEmpty()) {
                m_png = encodePng(m_image, m_title, m_altText);
            }
            return format == pngType ? QVariant(m_png) : QVariant(m_image);
        } catch (const std::exception& error) {
            // Another program is asking, in the middle of a drop or a paste, so no dialog can be shown.
            qWarning("The charts could not be handed over: %s", error.what());
            return {};
        }
    }

private:
    void drawImage() const {
        if (m_image.isNull()) {
            ChartArtist artist(m_view, m_settings);
            const ChartArtist::Images& images = artist.imagesOf(m_charts.first());
            m_image = artist.image(images.layouts.first());
            m_title = fullTitle(images.spec);
            m_altText = altText(images.spec);
        }
    }

    void writeFiles() const {
        if (!m_urls.isEmpty()) {
            return;
        }
        // The receiver may read the files long after the drop.
        static const QTemporaryDir handedOver;
        if (!handedOver.isValid()) {
            throw std::runtime_error(handedOver.errorString().toStdString());
        }
        QTemporaryDir folder(handedOver.filePath("XXXXXX"));
        if (!folder.isValid()) {
            throw std::runtime_error(folder.errorString().toStdString());
        }
        ExportJob job(chartFiles(m_view, m_charts, m_settings, folder.path()), {},
                      ExportJob::Existing::Replace);
        job.run();
        folder.setAutoRemove(false);
        for (const OutputFile& file : job.files()) {
            m_urls.append(QUrl::fromLocalFile(file.path));
        }
    }

    View m_view;
    QList<ChartRef> m_charts;
    ExportSettings m_settings;
    mutable QString m_title;
    mutable QString m_altText;
    mutable QImage m_image;
    mutable QByteArray m_png;
    mutable QVariantList m_urls;
};

void askForPrinter(const Report& report, const SourceFiles& sources, QWidget* parent) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(report.title);
    printer->setPageMargins(reportPageLayout().margins(), reportPageLayout().units());
    auto* dialog = new QPrintDialog(printer.get(), parent);
    // The lambda's copy of `printer` keeps it alive for as long as the dialog exists.
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { startPrinting(report, printer, parent, sources); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void printReport(const Document& document, QWidget* parent) {
    ExportSettings settings = rememberedSettings(document);
    settings.theme = ExportTheme::Light;
    settings.charts = ChartSet::All;
    const auto outline = [=, view = document.view(), title = document.title(),
                          sources = document.protectedFiles()] {
        return [=, report = reportOf(view, title, settings)] { askForPrinter(report, sources, parent); };
    };
    workOn(document.view(), parent, "Preparing the report…", outline);
}

void copyChart(const Document& document, const ChartRef& chart, QWidget* parent,
               const std::function<void()>& copied) {
    ExportSettings settings = rememberedSettings(document);
    settings.format = ImageFormat::Png;
    const auto draw = [=, whole = document.view()] {
        ChartArtist artist(publishedView(whole), settings);
        const ChartArtist::Images& images = artist.imagesOf(chart);
        const ChartLayout layout = images.layouts.first();
        QImage early = layout.needsWindowThread() ? QImage() : artist.image(layout);
        return [=, view = artist.view(), title = fullTitle(images.spec), words = altText(images.spec),
                image = std::move(early)]() mutable {
            if (layout.needsWindowThread()) {
                image = ChartArtist(view, settings).image(layout);
            }
            QGuiApplication::clipboard()->setMimeData(new ChartMimeData(title, words, std::move(image)));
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
    workOn(text.view, parent, "Copying…", [copied, write = text.write] {
        return [copied, written = write()] {
            QGuiApplication::clipboard()->setText(written);
            copied(written);
        };
    });
}

} // namespace benchloupe
