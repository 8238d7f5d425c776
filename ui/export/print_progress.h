#pragma once

#include "charts/report/paged_report.h"

#include <QPrinter>
#include <QProgressDialog>
#include <QTimer>

namespace benchloupe {

/// Prints a report from the event loop, shows itself if that takes long, and deletes itself at the end.
class PrintProgress : public QProgressDialog {
    Q_OBJECT

public:
    PrintProgress(const Report& report, std::shared_ptr<QPrinter> printer, QWidget* parent);

private:
    void work();
    void finish();

    std::shared_ptr<QPrinter> m_printer;
    PagePainter m_painter;
    QTimer m_ticker;
};

} // namespace benchloupe
