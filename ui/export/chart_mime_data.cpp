#include "ui/export/chart_mime_data.h"

#include "charts/export/chart_files.h"
#include "charts/export/export_job.h"
#include "charts/export/png_writer.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QUrl>

namespace benchloupe {
namespace {

constexpr const char* qtImageType = "application/x-qt-image";
constexpr const char* pngType = "image/png";
constexpr const char* fileListType = "text/uri-list";

} // namespace

ChartMimeData::ChartMimeData(ChartSpec spec, QImage image)
    : m_spec(std::move(spec)), m_image(std::move(image)) {}

ChartMimeData::ChartMimeData(View view, QList<ChartRef> charts, ExportSettings settings)
    : m_view(std::move(view)), m_charts(std::move(charts)), m_settings(std::move(settings)) {
    m_settings.format = ImageFormat::Png;
}

QStringList ChartMimeData::formats() const {
    if (m_charts.isEmpty()) {
        return {pngType, qtImageType};
    }
    return {fileListType, pngType, qtImageType};
}

QVariant ChartMimeData::retrieveData(const QString& format, QMetaType /*type*/) const {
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
            m_png = encodePng(m_image, fullTitle(m_spec), altText(m_spec));
        }
        return format == pngType ? QVariant(m_png) : QVariant(m_image);
    } catch (const std::exception& error) {
        // Another program is asking, in the middle of a drop or a paste, so no dialog can be shown.
        qWarning("The charts could not be handed over: %s", error.what());
        return {};
    }
}

void ChartMimeData::drawImage() const {
    if (m_image.isNull()) {
        ChartArtist artist(m_view, m_settings);
        const ChartArtist::Images& images = artist.imagesOf(m_charts.first());
        m_image = artist.image(images.layouts.first());
        m_spec = images.spec;
    }
}

void ChartMimeData::writeFiles() const {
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
    ExportJob job(chartFiles(m_view, m_charts, m_settings, folder.path()), {}, ExportJob::Existing::Replace);
    job.run();
    folder.setAutoRemove(false);
    for (const OutputFile& file : job.files()) {
        m_urls.append(QUrl::fromLocalFile(file.path));
    }
}

} // namespace benchloupe
