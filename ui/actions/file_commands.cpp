#include "ui/actions/file_commands.h"

#include "models/analysis/view/published_view.h"
#include "models/formats/examples.h"
#include "models/text/phrases.h"
#include "ui/actions/recent_files.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>

namespace benchloupe {
namespace {

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

QString nameForSaving(const QString& title) {
    static const QRegularExpression unsafe(R"([^\w+]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = title.split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
    return name.isEmpty() ? QString("results") : name;
}

} // namespace

FileCommands::FileCommands(const CommandTargets& targets) : CommandGroup(targets) {
    makeOpeningActions();
    makeSavingActions();
    m_loader.setReplaceGuard([this](const std::function<void()>& replace) { afterUnsavedWork(replace); });
    connect(&m_loader, &DocumentLoader::failed, this, [this](const QString& message) {
        showProblem(m_window, "The results could not be opened.", message);
    });
    connect(&m_saving, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(m_window, "Nothing was saved.", message); });
    connect(&m_document, &Document::editFailed, this,
            [this](const QString& message) { showProblem(m_window, "Nothing was changed.", message); });
    for (const auto signal : {&Document::opened, &Document::saved}) {
        connect(&m_document, signal, this, [this] { rememberRecentFile(m_document); });
    }
    for (const auto signal : {&Document::opened, &Document::sourcesChanged, &Document::saved}) {
        connect(&m_document, signal, this, &FileCommands::updateActions);
    }
    updateActions();
}

void FileCommands::makeOpeningActions() {
    const auto asking = [this](const QString& title, QFileDialog::FileMode mode, const auto& use) {
        return [=, this] { askForFiles(m_window, title, mode, use); };
    };
    const auto opening = [this](const QStringList& paths) { m_loader.open(paths); };
    const auto pooling = [this](const QStringList& paths) { m_loader.open(paths, {}, {.pool = true}); };
    const auto adding = [this](const QStringList& paths) { m_loader.add(paths); };
    const auto takingNoise = [this](const QStringList& paths) { m_loader.takeNoiseFrom(paths); };
    newWindow = command("New &window", QKeySequence::New, "Keep a second comparison open", [] {});
    open = command("&Open…", QKeySequence::Open, "Open a result file, or several as one comparison",
                   asking("Open results", QFileDialog::ExistingFiles, opening));
    openFolder =
        command("Open &folder…", {}, "Open a result folder with its logs, or a folder of several results",
                asking("Open a result folder", QFileDialog::Directory, opening));
    openRepeats = command("Open as repeats of o&ne run…", {},
                          "Treat files that measured the same thing as repeats, each one sample",
                          asking("Open files as repeats", QFileDialog::ExistingFiles, pooling));
    addRuns =
        command("A&dd runs…", QKeySequence("Ctrl+Shift+O"), "Add the runs of other files to this comparison",
                asking("Add runs", QFileDialog::ExistingFiles, adding));
    addFolder = command("Add a folder…", {}, "Add the results in a folder to this comparison",
                        asking("Add a folder", QFileDialog::Directory, adding));
    takeNoise =
        command("Take no&ise from other runs…", {},
                "Judge differences by how much five or more other runs of unchanged code differ",
                asking("Five or more runs of unchanged code", QFileDialog::ExistingFiles, takingNoise));
    paste = command("&Paste", QKeySequence::Paste, "Open the table, page or files on the clipboard",
                    [this] { pasteClipboard(false); });
    pasteRuns = command("Paste as a&dded runs", QKeySequence("Ctrl+Shift+V"),
                        "Add what is on the clipboard to this comparison", [this] { pasteClipboard(true); });
    reload = command("Re&load", QKeySequence("F5"),
                     "Read the files again and keep the view. Your edits are made again",
                     [this] { m_loader.reload(); });
}

void FileCommands::makeSavingActions() {
    save = command("&Save", QKeySequence::Save,
                   "Keep the results, edits, view and export settings in a .benchloupe file",
                   [this] { saveThen([] {}); });
    saveAs = command("Save &as…", QKeySequence("Ctrl+Shift+S"), {}, [this] { saveAsThen([] {}); });
    saveAsPts = command("Save as PTS &XML…", {},
                        "Write the edited results as a composite.xml that the Phoronix Test Suite opens",
                        [this] { askToSaveAsPts(); });
    close = command("&Close", QKeySequence("Ctrl+W"), {}, [this] {
        m_loader.cancel();
        afterUnsavedWork([this] { m_document.close(); });
    });
}

void FileCommands::updateActions() {
    for (QAction* action : {addRuns, addFolder, takeNoise, pasteRuns, save, saveAs, saveAsPts, close}) {
        enableUnless(*action, whyClosed());
    }
    const bool isPasted = m_document.isOpen() && !m_loader.canReload();
    enableUnless(*reload, isPasted ? "These results did not come from a file." : whyClosed());
}

void FileCommands::provideRecentFiles(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        const QList<RecentFile> recent = recentFiles();
        for (const RecentFile& file : recent) {
            menu.addAction(
                asPlainCaption(file.title, 50) + "  —  " + asPlainCaption(file.place(), 50), this,
                [this, file] { m_loader.open(file.files.paths, {}, {.pool = file.files.settings.pool}); });
        }
        menu.addSeparator();
        QAction* clear = menu.addAction("&Clear this list", this, [this] {
            forgetRecentFiles();
            emit recentFilesCleared();
        });
        clear->setEnabled(!recent.isEmpty());
    });
}

void FileCommands::provideExamples(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const Example& example : examples()) {
            menu.addAction(asPlainCaption(example.title), this,
                           [this, example] { m_loader.open({example.path}); });
        }
    });
}

bool FileCommands::canTake(const QMimeData& data) {
    return data.hasUrls() ? !localPathsIn(data).isEmpty() : data.hasText();
}

void FileCommands::take(const QMimeData& data, bool isAddition) {
    const QString name = "Pasted text";
    if (const QStringList paths = localPathsIn(data); !paths.isEmpty()) {
        isAddition ? m_loader.add(paths) : m_loader.open(paths);
    } else {
        const QByteArray text = data.text().toUtf8();
        isAddition ? m_loader.addBytes(text, name) : m_loader.openBytes(text, name);
    }
}

void FileCommands::pasteClipboard(bool isAddition) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasText()) {
        take(*data, isAddition);
    } else {
        showProblem(m_window, "There is nothing to paste.",
                    "Copy a table from a spreadsheet, the text of a result page, or result files.");
    }
}

void FileCommands::afterUnsavedWork(const std::function<void()>& proceed) {
    if (m_document.isModified()) {
        askAboutUnsavedWork(
            m_window, m_document.title(), [this, proceed] { saveThen(proceed); }, proceed);
    } else {
        proceed();
    }
}

void FileCommands::saveThen(const std::function<void()>& proceed) {
    if (m_document.savePath().isEmpty()) {
        saveAsThen(proceed);
    } else if (m_document.wasSavedElsewhere()) {
        askToChoose(m_window,
                    quoted(QFileInfo(m_document.savePath()).fileName()) +
                        " was saved by another window or program after it was opened here.\n\nReplacing it "
                        "loses those changes.",
                    {{"Save &as…", [this, proceed] { saveAsThen(proceed); }},
                     {"Take &those changes", [this] { m_loader.reload(); }},
                     {"&Replace", [this, proceed] { saveTo(m_document.savePath(), proceed); }}});
    } else {
        saveTo(m_document.savePath(), proceed);
    }
}

void FileCommands::saveAsThen(const std::function<void()>& proceed) {
    // Cancel any load, or it could replace the document while the user is choosing a file name.
    m_loader.cancel();
    const QString suggestion = m_document.savePath().isEmpty()
                                   ? nameForSaving(m_document.title()) + ".benchloupe"
                                   : m_document.savePath();
    askWhereToSave(m_window, "Save as", suggestion, "Benchloupe files (*.benchloupe)",
                   [this, proceed](const QString& path) { saveTo(path, proceed); });
}

void FileCommands::askToSaveAsPts() {
    m_loader.cancel();
    askWhereToSave(
        m_window, "Save as PTS XML", nameForSaving(m_document.title()) + ".xml", "PTS results (*.xml)",
        [this](const QString& path) {
            saveTo(path, [this] {
                if (const View& view = m_document.view(); hidesAnything(view)) {
                    showProblem(m_window, "The file holds what is hidden here too.",
                                "That is " + counted(view.allRuns.size() - view.runs.size(), "run") +
                                    " and " + counted(view.set->results.size() - view.rows.size(), "result") +
                                    ". Before you pass it on, remove them and save again.");
                }
            });
        });
}

void FileCommands::saveTo(const QString& path, const std::function<void()>& proceed) {
    const QString name = QFileInfo(path).fileName();
    m_loader.cancel();
    m_saving.start(m_document.savingTo(path, [this, name, proceed] {
        emit statusMessage("Saved " + name);
        proceed();
    }));
    waitForJob(m_window, m_saving, "Saving " + name + "…", isLarge(m_document.view()) ? 30 : 200);
}

} // namespace benchloupe
