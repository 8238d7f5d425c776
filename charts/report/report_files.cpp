#include "charts/report/report_files.h"

#include "charts/export/file_names.h"
#include "charts/report/paged_report.h"

#include <QFileInfo>

namespace benchloupe {

std::optional<ReportFormat> reportFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "htm") {
        return ReportFormat::Html;
    }
    if (ending == "markdown") {
        return ReportFormat::Markdown;
    }
    const qsizetype index = reportEndings.indexOf(ending);
    return index < 0 ? std::nullopt : std::optional(ReportFormat(index));
}

QList<OutputFile> reportFiles(const Report& report, const QString& path) {
    const auto format = reportFormatOf(path);
    if (format == ReportFormat::Markdown) {
        return markdownFiles(report, path);
    }
    const auto draw = format == ReportFormat::Html ? htmlDrawing : pdfDrawing;
    return {{path, [draw, report] { return draw(report); }}};
}

QString freeReportPath(const QString& path) {
    const bool hasImages = reportFormatOf(path) == ReportFormat::Markdown;
    return numberedPath(path, [&](const QString& candidate) {
        return !QFileInfo::exists(candidate) && !(hasImages && QFileInfo::exists(imageFolderOf(candidate)));
    });
}

} // namespace benchloupe
