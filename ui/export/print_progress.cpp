#include "ui/export/print_progress.h"

#include "models/files/atomic_file.h"
#include "models/files/file_error.h"

#include <QFile>
#include <QMessageBox>

namespace benchloupe {

PrintProgress::PrintProgress(const Report& report, std::shared_ptr<QPrinter> printer, QWidget* parent,
                             SourceFiles sources)
    : QProgressDialog("Printing the report…", "Cancel", 0, 100, parent), m_printer(std::move(printer)),
      m_painter(report, *m_printer), m_sources(std::move(sources)), m_target(m_printer->outputFileName()) {
    // Qt does not notice a failed write, so it prints to a draft, which is checked and then put in place.
    if (!m_target.isEmpty()) {
        m_printer->setOutputFileName(m_draftFolder.filePath("draft.pdf"));
    }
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
        if (!m_target.isEmpty()) {
            deliverFile();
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

void PrintProgress::deliverFile() {
    QFile draft(m_printer->outputFileName());
    const QByteArray bytes = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    if (!bytes.right(16).contains("%%EOF")) {
        throw FileError(m_target,
                        "It cannot be written: there is no room in the folder for temporary files.");
    }
    m_sources.refuseToOverwrite(m_target);
    writeAtomically(m_target, bytes);
}

} // namespace benchloupe
