#include "charts/export/export_job.h"
#include "charts/export/saved_exports.h"
#include "models/analysis/options/option_table.h"
#include "models/document/document.h"
#include "models/files/file_error.h"
#include "models/items/run_list_model.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_actions.h"

#include <QProgressDialog>
#include <QTimer>

namespace benchloupe {
namespace {

/// Runs from the event loop, shows itself if that takes long, and deletes itself at the end.
class ExportProgress : public QProgressDialog {
public:
    ExportProgress(const QList<OutputFile>& files, const SourceFiles& sources, QStringList hiddenRuns,
                   ExportJob::Existing existing, QWidget* parent)
        : QProgressDialog("Exporting…", "Cancel", 0, 100, parent), m_job(files, sources, existing),
          m_sources(sources), m_hiddenRuns(std::move(hiddenRuns)) {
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
                finish("Exported " + counted(m_job.files().size(), "image") + ". " +
                       m_job.remarksOnEarlierFiles(m_hiddenRuns).join(' '));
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
                    "These files are in the way, and are not as this export wrote them: " +
                        listed(m_job.conflicts(), 3) + '.',
                    {{"&Replace", [files = m_job.files(), sources = m_sources, hidden = m_hiddenRuns,
                                   window = parentWidget()] {
                          new ExportProgress(files, sources, hidden, ExportJob::Existing::Replace, window);
                      }}});
        finish({});
    }

    void finish(const QString& message) {
        announce(parentWidget(), message.trimmed());
        m_ticker.stop();
        deleteLater();
    }

    ExportJob m_job;
    SourceFiles m_sources;
    QStringList m_hiddenRuns;
    QTimer m_ticker;
};

/// What Export all again needs of a document, which may change while the user answers a question.
struct ExportsToMake {
    QList<SavedExport> exports;
    View view;
    SourceFiles sources;
    QString savePath;
    bool mayShowUnticked = false;
};

void startExports(const ExportsToMake& job, QWidget* parent);

void askAboutUnticked(const ExportsToMake& job, const QStringList& runs, QWidget* parent) {
    ExportsToMake with = job;
    with.mayShowUnticked = true;
    ExportsToMake without = job;
    for (SavedExport& saved : without.exports) {
        ViewOptions options = optionsOf(saved, job.view);
        std::ranges::for_each(runs, [&](const QString& run) { options = withRunShown(options, run, false); });
        saved.view = savedForm(options);
        saved.runs.clear();
    }
    askToChoose(parent, "The saved exports show what is now unticked: " + listed(runs) + '.',
                {{"&Leave that out", [=] { startExports(without, parent); }},
                 {"&Export it too", [=] { startExports(with, parent); }}});
}

void startExports(const ExportsToMake& job, QWidget* parent) {
    const auto plan = [=]() -> BackgroundJob::Delivery {
        if (const QStringList runs = untickedRunsShownBy(job.exports, job.view);
            !runs.isEmpty() && !job.mayShowUnticked) {
            return [=] { askAboutUnticked(job, runs, parent); };
        }
        return [=, files = filesOf(job.exports, job.view, job.savePath)] {
            new ExportProgress(files, job.sources, untickedRuns(job.view), ExportJob::Existing::Ask, parent);
        };
    };
    workOn(job.view, parent, "Preparing the exports…", plan);
}

} // namespace

void exportAllAgain(const Document& document, QWidget* parent) {
    startExports({savedExportsIn(document.exportSettings()), document.view(), document.protectedFiles(),
                  document.savePath()},
                 parent);
}

} // namespace benchloupe
