#pragma once

#include "charts/report/paged_report.h"
#include "models/files/source_files.h"

#include <QPrinter>
#include <QProgressDialog>
#include <QTemporaryDir>
#include <QTimer>

namespace benchloupe {

/// Prints a report from the event loop, shows itself if that takes long, and deletes itself at the end.
class PrintProgress : public QProgressDialog {
    Q_OBJECT

public:
    PrintProgress(const Report& report, std::shared_ptr<QPrinter> printer, QWidget* parent,
                  SourceFiles sources = {});

private:
    void work();
    void deliverFile();
    void finish();

    std::shared_ptr<QPrinter> m_printer;
    PagePainter m_painter;
    QTimer m_ticker;
    SourceFiles m_sources;
    QString m_target; ///< The file to print to, if it is one.
    QTemporaryDir m_draftFolder;
};

} // namespace benchloupe
