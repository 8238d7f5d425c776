#pragma once

#include "charts/export/output_file.h"
#include "charts/report/report_outline.h"

namespace benchloupe {

/// The folder beside a draft that holds its images: "review-images" for "review.md".
QString imageFolderOf(const QString& draftPath);

/// The images and, last, the draft that refers to them.
QList<OutputFile> markdownFiles(const Report& report, const QString& path);

} // namespace benchloupe
