#pragma once

#include "charts/export/output_file.h"
#include "charts/report/report_outline.h"

namespace benchloupe {

enum class ReportFormat : std::uint8_t { Pdf, Html, Markdown };
/// The file extensions, in the order of ReportFormat.
inline const QStringList reportEndings = {"pdf", "html", "md"};

/// The format that the path's extension names, or nothing if it is not a report's.
std::optional<ReportFormat> reportFormatOf(const QString& path);

/// One page that needs no other file and runs no script. Its charts are inline SVG.
std::unique_ptr<Rendering> htmlDrawing(const Report& report);

/// The folder beside a draft that holds its images: "review-images" for "review.md".
QString imageFolderOf(const QString& draftPath);

/// The images and, last, the draft that refers to them.
QList<OutputFile> markdownFiles(const Report& report, const QString& path);

/// What to write for a report, in the format that the path's ending names.
QList<OutputFile> reportFiles(const Report& report, const QString& path);

/// The path with "-2", "-3"... added, so that neither the report nor its image folder exists yet.
QString freeReportPath(const QString& path);

} // namespace benchloupe
