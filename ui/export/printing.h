#pragma once

#include "charts/report/paged_report.h"
#include "models/files/source_files.h"

#include <QDialog>
#include <QPrinter>

namespace benchloupe {

/// Prints from the event loop. Returns the progress dialog, which deletes itself at the end.
QDialog* startPrinting(const Report& report, const std::shared_ptr<QPrinter>& printer, QWidget* parent,
                       const SourceFiles& sources = {});

} // namespace benchloupe
