#include "charts/export/export_job.h"
#include "charts/export/saved_exports.h"
#include "models/analysis/options/option_table.h"
#include "models/document/document.h"
#include "models/items/run_list_model.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_actions.h"

namespace benchloupe {
namespace {

void writeImages(const QList<OutputFile>& files, const SourceFiles& sources, const QStringList& hiddenRuns,
                 ExportJob::Existing existing, QWidget* parent) {
    const auto job = std::make_shared<ExportJob>(files, sources, existing);
    workInSteps(parent, "Exporting…", "The export stopped.", [=](bool isCancelled) -> std::optional<double> {
        if (isCancelled) {
            job->cancel();
        }
        const ExportJob::State state = job->step();
        if (state == ExportJob::State::NeedsConsent) {
            const auto replace = [=] {
                writeImages(files, sources, hiddenRuns, ExportJob::Existing::Replace, parent);
            };
            askToChoose(parent,
                        "These files are in the way, and are not as this export wrote them: " +
                            listed(job->conflicts()) + '.',
                        {{"&Replace", replace}});
        } else if (state == ExportJob::State::Cancelled) {
            announce(parent, job->cancelledSentence());
        } else if (state == ExportJob::State::Done) {
            const QStringList count{"Exported " + counted(files.size(), "image") + '.'};
            announce(parent, (count + job->remarksOnEarlierFiles(hiddenRuns)).join(' '));
        }
        return state == ExportJob::State::Working ? std::optional(job->progress()) : std::nullopt;
    });
}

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
            writeImages(files, job.sources, untickedRuns(job.view), ExportJob::Existing::Ask, parent);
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
