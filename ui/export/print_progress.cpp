#include "ui/export/print_progress.h"

#include "models/files/file_error.h"

#include <QMessageBox>

namespace benchloupe {

PrintProgress::PrintProgress(const Report& report, std::shared_ptr<QPrinter> printer, QWidget* parent)
    : QProgressDialog("Printing the report…", "Cancel", 0, 100, parent), m_printer(std::move(printer)),
      m_painter(report, *m_printer) {
    setWindowTitle("Print");
    setMinimumDuration(500);
    setValue(0);
    connect(this, &QProgressDialog::canceled, this, [this] {
        m_printer->abort();
        finish();
    });
    connect(&m_ticker, &QTimer::timeout, this, &PrintProgress::work);
    m_ticker.start();
}

void PrintProgress::work() {
    try {
        const double done = m_painter.paintMore();
        if (done < 1) {
            setValue(int(done * 100));
            return;
        }
    } catch (const FileError& error) {
        auto* message =
            new QMessageBox(QMessageBox::Warning, "Print", error.message(), QMessageBox::Ok, parentWidget());
        message->setTextFormat(Qt::PlainText);
        message->setAttribute(Qt::WA_DeleteOnClose);
        message->open();
    }
    finish();
}

void PrintProgress::finish() {
    m_ticker.stop();
    deleteLater();
}

} // namespace benchloupe
