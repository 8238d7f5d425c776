#include "charts/export/export_job.h"
#include "charts/export/saved_exports.h"
#include "models/document/document.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_actions.h"

#include <QDir>
#include <QFileInfo>
#include <QProgressDialog>
#include <QTimer>

namespace benchloupe {
namespace {

/// Runs from the event loop, shows itself if that takes long, and deletes itself at the end.
class ExportProgress : public QProgressDialog {
public:
    ExportProgress(const QList<OutputFile>& files, const SourceFiles& sources, ExportJob::Existing existing,
                   QWidget* parent)
        : QProgressDialog("Exporting…", "Cancel", 0, 100, parent), m_job(files, sources, existing),
          m_sources(sources) {
        setWindowTitle("Export all again");
        setMinimumDuration(500);
        setAutoReset(false);
        setValue(0);
        connect(this, &QProgressDialog::canceled, this, [this] { m_job.cancel(); });
        connect(&m_ticker, &QTimer::timeout, this, &ExportProgress::work);
        m_ticker.start();
    }

private:
    void work() {
        try {
            const ExportJob::State state = m_job.step();
            if (!wasCanceled()) {
                setValue(int(m_job.progress() * 100));
            }
            if (state == ExportJob::State::NeedsConsent) {
                ask();
            } else if (state == ExportJob::State::Cancelled) {
                finish(m_job.cancelledSentence());
            } else if (state == ExportJob::State::Done) {
                finish("Exported " + counted(m_job.files().size(), "image") + '.');
            }
        } catch (const FileError& error) {
            showProblem(parentWidget(), "The export stopped.", error.message());
            finish({});
        } catch (const std::bad_alloc&) {
            showProblem(parentWidget(), "The export stopped.",
                        "There is not enough memory. Try a smaller width or scale.");
            finish({});
        }
    }

    void ask() {
        askToChoose(parentWidget(),
                    "These files are in the way, and are not as Benchloupe wrote them: " +
                        listed(m_job.conflicts(), 3) + '.',
                    {{"&Replace", [files = m_job.files(), sources = m_sources, window = parentWidget()] {
                          new ExportProgress(files, sources, ExportJob::Existing::Replace, window);
                      }}});
        finish({});
    }

    void finish(const QString& message) {
        announce(parentWidget(), message);
        m_ticker.stop();
        deleteLater();
    }

    ExportJob m_job;
    SourceFiles m_sources;
    QTimer m_ticker;
};

} // namespace

void exportAllAgain(const Document& document, QWidget* parent) {
    QList<SavedExport> exports = savedExportsIn(document.exportSettings());
    for (SavedExport& saved : exports) {
        saved.folder = QFileInfo(document.savePath()).dir().filePath(saved.folder);
    }
    const auto plan = [=, view = document.view(), sources = document.protectedFiles()](
                          const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        try {
            return [=, files = filesOf(exports, view)] {
                new ExportProgress(files, sources, ExportJob::Existing::ReplaceOwn, parent);
            };
        } catch (const FileError& error) {
            return [=, message = error.message()] { showProblem(parent, "Nothing was exported.", message); };
        }
    };
    workOn(document.view(), parent, "Preparing the exports…", plan);
}

} // namespace benchloupe
