#include "charts/article/article_files.h"
#include "charts/export/export_job.h"
#include "models/analysis/options/option_table.h"
#include "models/document/document.h"
#include "models/items/run_list_model.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_actions.h"

#include <QPointer>

namespace benchloupe {
namespace {

void writeImages(const QList<OutputFile>& files, const SourceFiles& sources, const QStringList& hiddenRuns,
                 ExportJob::Existing existing, QWidget* parent, const std::function<QString()>& conclude) {
    const auto job = std::make_shared<ExportJob>(files, sources, existing);
    workInSteps(parent, "Exporting…", "The export stopped.", [=](bool isCancelled) -> std::optional<double> {
        if (isCancelled) {
            job->cancel();
        }
        const ExportJob::State state = job->step();
        if (state == ExportJob::State::NeedsConsent) {
            const auto replace = [=] {
                writeImages(files, sources, hiddenRuns, ExportJob::Existing::Replace, parent, conclude);
            };
            askToChoose(parent,
                        "These files are in the way, and are not as this export wrote them: " +
                            listed(job->conflicts()) + '.',
                        {{"&Replace", replace}});
        } else if (state == ExportJob::State::Cancelled) {
            announce(parent, job->cancelledSentence());
        } else if (state == ExportJob::State::Done) {
            announce(parent, (QStringList{conclude()} + job->remarksOnEarlierFiles(hiddenRuns)).join(' '));
        }
        return state == ExportJob::State::Working ? std::optional(job->progress()) : std::nullopt;
    });
}

/// A snapshot for "Export all". The document itself may change while the user answers a question.
struct ArticleToExport {
    QPointer<Document> document;
    Article article;
    View view;
    SourceFiles sources;
    QString savePath;
    bool mayShowUnticked = false;
};

void startExport(const ArticleToExport& job, QWidget* parent);

void askAboutUnticked(const ArticleToExport& job, const QStringList& runs, QWidget* parent) {
    ArticleToExport with = job;
    with.mayShowUnticked = true;
    ArticleToExport without = job;
    const PinViews views(job.view);
    for (Pin& pin : without.article.pins) {
        ViewOptions options = views.optionsOf(pin);
        std::ranges::for_each(runs, [&](const QString& run) { options = withRunShown(options, run, false); });
        pin.view = savedForm(views.withoutWordsNaming(pin, options, runs));
        pin.runs.clear();
    }
    askToChoose(parent,
                "You have unticked " + listed(runs) + ", which charts of the article still show or name.",
                {{"&Leave that out", [=] { startExport(without, parent); }},
                 {"&Export it too", [=] { startExport(with, parent); }}});
}

void recordExport(const ArticleToExport& job, const QVariantMap& figures) {
    if (job.document != nullptr && job.document->view().source == job.view.source) {
        Article article = Article::of(job.document->exportSettings());
        article.exportedFigures = figures;
        job.document->setExportSettings(article.savedInto(job.document->exportSettings()));
    }
}

void startExport(const ArticleToExport& job, QWidget* parent) {
    const auto plan = [=]() -> BackgroundJob::Delivery {
        PinViews views(job.view);
        if (const QStringList runs = views.untickedRunsShownBy(job.article);
            !runs.isEmpty() && !job.mayShowUnticked) {
            return [=] { askAboutUnticked(job, runs, parent); };
        }
        const QList<ShownPin> shown = shownPinsOf(job.article, views);
        const QList<OutputFile> files = filesOf(job.article, shown, job.savePath);
        QVariantMap figures;
        for (qsizetype at = 0; at < shown.size(); ++at) {
            figures.insert(Article::keyOf(job.article.pins[at]), shown[at].figures());
        }
        const auto images =
            std::ranges::count_if(files, [](const OutputFile& file) { return file.chart >= 0; });
        const QString outcome = joinedWords(
            {"Exported " + counted(images, "image") + (images < files.size() ? " and a draft." : "."),
             rereadingSentence(job.article, shown)},
            " ");
        return [=] {
            writeImages(files, job.sources, untickedRuns(job.view), ExportJob::Existing::Ask, parent, [=] {
                recordExport(job, figures);
                return outcome;
            });
        };
    };
    workOn(job.view, parent, "Preparing the export…", plan);
}

} // namespace

void chooseArticleFolder(Document& document, QWidget* parent, const std::function<void()>& chosen) {
    askForFiles(parent, "Folder for the article's images", QFileDialog::Directory,
                [&document, chosen](const QStringList& paths) {
                    Article article = Article::of(document.exportSettings());
                    article.folder = paths.first();
                    document.editExportSettings("Choose folder",
                                                article.savedInto(document.exportSettings()));
                    chosen();
                });
}

void exportArticle(Document& document, QWidget* parent) {
    document.settle();
    const Article article = Article::of(document.exportSettings());
    if (article.folder.isEmpty() && std::ranges::count(article.pins, QString(), &Pin::folder) > 0) {
        chooseArticleFolder(document, parent, [&document, parent] { exportArticle(document, parent); });
    } else {
        startExport({&document, article, document.view(), document.protectedFiles(), document.savePath()},
                    parent);
    }
}

} // namespace benchloupe
