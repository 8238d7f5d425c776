#include "ui/export/printing.h"

#include "models/files/atomic_file.h"
#include "models/files/file_error.h"
#include "ui/dialogs/prompts.h"

#include <QFile>
#include <QTemporaryDir>

namespace benchloupe {

QDialog* startPrinting(const Report& report, const std::shared_ptr<QPrinter>& printer, QWidget* parent,
                       const SourceFiles& sources) {
    // QPrinter does not report a failed write. Printing to a file therefore goes to a temporary draft, which
    // is checked and then copied to the target.
    const QString target = printer->outputFileName();
    const auto drafts = std::make_shared<QTemporaryDir>();
    if (!target.isEmpty()) {
        printer->setOutputFileName(drafts->filePath("draft.pdf"));
    }
    // The deleter holds the printer, which must outlive its painter.
    const std::shared_ptr<PagePainter> painter(new PagePainter(report, *printer),
                                               [printer](PagePainter* finished) { delete finished; });
    return workInSteps(
        parent, "Printing the report…", "The printing stopped.",
        [=](bool isCancelled) -> std::optional<double> {
            if (isCancelled) {
                printer->abort();
            } else if (const double done = painter->paintMore(); done < 1) {
                return done;
            } else if (!target.isEmpty()) {
                QFile draft(drafts->filePath("draft.pdf"));
                const QByteArray bytes = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
                if (!bytes.right(16).contains("%%EOF")) {
                    throw FileError(
                        target, "It cannot be written: there is no room in the folder for temporary files.");
                }
                sources.refuseToOverwrite(target);
                writeAtomically(target, bytes);
            }
            return std::nullopt;
        });
}

} // namespace benchloupe
