#include "ui/actions/reading_commands.h"

#include "models/document/grouping.h"
#include "models/formats/loading/disk.h"
#include "models/results/frames.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/import/import_dialogs.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QFileInfo>
#include <QVBoxLayout>

namespace benchloupe {
namespace {

template <typename Item>
QList<Item> ofAllSources(const Document& document, QList<Item> SourceBatch::*list) {
    QList<Item> all;
    for (const SourceBatch& batch : document.sources()) {
        all += batch.*list;
    }
    return all;
}

void askToPick(QWidget* parent, const QString& title, const QString& question, const QStringList& items,
               const std::function<void(int)>& take) {
    auto* dialog = new PromptDialog(title, PromptDialog::Buttons::OkCancel, parent);
    auto* box = new QComboBox;
    box->setAccessibleName(title);
    box->addItems(items);
    dialog->content().addWidget(plainParagraph(question));
    dialog->content().addWidget(box);
    dialog->present(60, [take, box] { take(box->currentIndex()); });
}

using ReadingAnswer = std::function<void(const DocumentLoader::SettingsChange&)>;

void askForEncoding(QWidget* parent, const QStringList& files, const QString& why,
                    const ReadingAnswer& answer) {
    static const QStringList encodings = {"Windows-1252 (Western European, as Excel saves it)",
                                          "Windows-1250 (Central European)",
                                          "Windows-1251 (Cyrillic)",
                                          "Windows-1253 (Greek)",
                                          "Windows-1254 (Turkish)",
                                          "GB18030 (Simplified Chinese)",
                                          "Big5 (Traditional Chinese)",
                                          "Shift_JIS (Japanese)",
                                          "EUC-KR (Korean)",
                                          "UTF-16LE (Unicode, as Windows saves it)",
                                          "UTF-16BE",
                                          "UTF-8"};
    askToPick(parent, "Encoding", why + "In which encoding was " + listed(files) + " saved?", encodings,
              [=](int at) {
                  answer([=](LoadSettings& settings) {
                      for (const QString& file : files) {
                          settings.encodingByFile.insert(file, encodings[at].section(' ', 0, 0));
                      }
                  });
              });
}

void askAboutTable(QWidget* parent, const tables::TableFile& table, const ReadingAnswer& answer) {
    askHowToRead(parent, table, [answer, name = table.name](const tables::TableChoices& choices) {
        answer([=](LoadSettings& settings) { settings.tablesByFile.insert(name, choices); });
    });
}

void askAboutReading(QWidget* window, const FileError& error, const ReadingAnswer& answer) {
    const auto teaching = [=](const QString& file, const QByteArray& text) {
        const auto retry = [answer] { answer([](LoadSettings&) {}); };
        return Answer{"Show me the &numbers…", [=] { askToBeShownTheNumbers(window, file, text, retry); }};
    };
    if (const auto* unknown = dynamic_cast<const UnknownText*>(&error)) {
        askToChoose(window,
                    error.message() +
                        "\n\nIf you point at its numbers once, files like it will open by themselves.",
                    {teaching(unknown->file, unknown->text)});
    } else if (const auto* question = dynamic_cast<const tables::TableQuestion*>(&error)) {
        const auto ask = [window, file = question->file, answer] { askAboutTable(window, file, answer); };
        if (question->readings.isEmpty()) {
            askToChoose(
                window, question->message(),
                {{"&Say what its columns are…", ask}, teaching(question->file.name, question->file.bytes)});
        } else {
            ask();
        }
    } else {
        askForEncoding(window, {dynamic_cast<const EncodingQuestion&>(error).file}, error.message() + "\n\n",
                       answer);
    }
}

bool readsOnlyFiles(const Document& document) {
    return !document.sources().isEmpty() &&
           std::ranges::all_of(document.sources(), &SourceBatch::isRepeatable);
}

} // namespace

ReadingCommands::ReadingCommands(const CommandTargets& targets) : CommandGroup(targets) {
    changeReading = command("Change &how this was read…", {}, "Say what each column of the table holds",
                            [this] { chooseTable(); });
    chooseFiles =
        command("Choose from the fo&und files…", {},
                "See what the folder holds, and tick the files to compare", [this] { listFiles(); });

    framesAreDisplayed = command(
        "Count frames as displayed", {},
        "Take how long each frame was on the screen, in place of the time between presents", [this] {
            m_loader.readAgain([areDisplayed = !m_document.sources().first().settings.frames.areDisplayed](
                                   LoadSettings& settings) { settings.frames.areDisplayed = areDisplayed; });
        });
    framesAreDisplayed->setCheckable(true);
    chooseEncoding =
        command("Choose the encoding…", {}, "Read a file again that was not saved as UTF-8", [this] {
            askForEncoding(m_window, filesInOtherEncodings(), {},
                           [this](const auto& change) { m_loader.readAgain(change); });
        });

    foldersAreRuns =
        command("Each folder is one run", {},
                "Take the files of a folder for the parts and repeats of one run", [this] {
                    const Folders other = groupingOf(*m_document.view().source, m_document.sources()).other;
                    m_loader.readAgain([other](LoadSettings& settings) { settings.folders = other; });
                });
    foldersAreRuns->setCheckable(true);

    m_loader.setAsker(std::bind_front(askAboutReading, m_window));
    for (const auto signal : {&Document::opened, &Document::sourcesChanged, &Document::viewChanged}) {
        connect(&m_document, signal, this, &ReadingCommands::updateActions);
    }
    connect(&m_document, &Document::opened, this, &ReadingCommands::listFilesIfInDoubt, Qt::QueuedConnection);
    updateActions();
}

void ReadingCommands::updateActions() {
    const bool hasTables = !ofAllSources(m_document, &SourceBatch::tables).isEmpty();
    const bool isMixed = hasTables && !readsOnlyFiles(m_document) &&
                         (m_document.sources().size() > 1 || !m_document.sourcePaths().isEmpty());
    enableUnless(*changeReading, isMixed ? "Some of these results did not come from a file."
                                 : hasTables || !m_document.state().readings.isEmpty()
                                     ? ""
                                     : "These results did not come from a table.");
    enableUnless(*chooseFiles,
                 m_loader.canReload() && ofAllSources(m_document, &SourceBatch::found).size() > 1
                     ? ""
                     : "These results did not come from a folder of several files.");
    chooseEncoding->setVisible(readsOnlyFiles(m_document) && !filesInOtherEncodings().isEmpty());
    framesAreDisplayed->setVisible(readsOnlyFiles(m_document) &&
                                   std::ranges::any_of(m_document.set().results, isFrameLow));
    framesAreDisplayed->setChecked(!m_document.sources().isEmpty() &&
                                   m_document.sources().first().settings.frames.areDisplayed);
    const FolderGrouping grouping = groupingOf(*m_document.view().source, m_document.sources());
    foldersAreRuns->setVisible(grouping.canChange);
    foldersAreRuns->setChecked(grouping.areRuns);
}

QStringList ReadingCommands::filesInOtherEncodings() const {
    QStringList files;
    for (const Note& note : m_document.view().source->notes) {
        files += note.kind == NoteKind::Undecodable ? QStringList{note.file} : QStringList();
    }
    for (const SourceBatch& batch : files.isEmpty() ? m_document.sources() : Sources()) {
        files += batch.settings.encodingByFile.keys();
    }
    return files;
}

void ReadingCommands::chooseTable() {
    const QList<tables::TableFile> live = ofAllSources(m_document, &SourceBatch::tables);
    const QStringList names =
        live.isEmpty() ? m_document.state().readings.keys() : listOf(live, &tables::TableFile::name);
    const auto take = [=, this](int at) { live.isEmpty() ? reopenTable(names[at]) : changeTable(live[at]); };
    if (names.size() == 1) {
        take(0);
    } else {
        askToPick(m_window, "Table", "Which table is to be read in another way?", names, take);
    }
}

void ReadingCommands::changeTable(const tables::TableFile& table) {
    askAboutTable(m_window, table, [this, table](const DocumentLoader::SettingsChange& change) {
        LoadSettings settings{.encoding = table.encoding};
        change(settings);
        if (readsOnlyFiles(m_document)) {
            m_loader.readAgain(change);
        } else {
            table.path.isEmpty() ? m_loader.openBytes(table.bytes, table.name, settings)
                                 : m_loader.open({table.path}, {}, settings);
        }
    });
}

/// Reads a table's file from disk again. A saved comparison needs this, as it keeps the results but not the
/// table's cells.
void ReadingCommands::reopenTable(const QString& path) {
    try {
        if (!QFileInfo(path).isFile()) {
            throw FileError(path, "It is no longer there.");
        }
        tables::TableFile table{
            QFileInfo(path).fileName(), loading::readPath(path, [] {}),
            tables::TableChoices::fromArguments(m_document.state().readings.value(path).toStringList()),
            path};
        for (const SourceBatch& batch : m_document.sources()) {
            for (const QString& name : batch.settings.tablesByFile.keys()) {
                if (path.endsWith('/' + name)) {
                    table.name = name;
                    table.encoding = batch.settings.encodingByFile.value(name, batch.settings.encoding);
                }
            }
        }
        changeTable(table);
    } catch (const FileError& error) {
        showProblem(m_window, "The table that this comparison was made from could not be opened.",
                    error.message());
    }
}

/// Lists the files for the user to check if a likely result was left out, or if there are unexpectedly many.
/// Many files are normal for repeats, histories and frame captures.
void ReadingCommands::listFilesIfInDoubt() {
    constexpr qsizetype manyFiles = 20;
    const QList<FoundFile> found = ofAllSources(m_document, &SourceBatch::found);
    const View& view = m_document.view();
    const bool areManyUsual = foldersAreRuns->isChecked() || view.isPlainHistory() ||
                              std::ranges::any_of(view.set->results, isFrameTimes);
    if (m_loader.canReload() &&
        ((found.size() > manyFiles && !areManyUsual) || std::ranges::any_of(found, &FoundFile::isInDoubt))) {
        listFiles();
    }
}

void ReadingCommands::listFiles() {
    const QList<FoundFile> found = ofAllSources(m_document, &SourceBatch::found);
    const QStringList factors =
        listOf(m_document.view().factors->ofKind(Factor::Kind::Design), &Factor::label);
    const QString summary =
        QString::number(std::ranges::count_if(found, &FoundFile::isOpened)) + " of " +
        counted(found.size(), "file") + " gave " + counted(m_document.set().runs.size(), "run") + " and " +
        counted(m_document.set().results.size(), "result") + '.' +
        (factors.isEmpty() ? QString() : " Their names vary in: " + factors.join("; ") + '.');
    askWhichFiles(m_window, found, summary, [this](const QHash<QString, bool>& picks) {
        m_loader.readAgain([picks](LoadSettings& settings) { settings.picks.insert(picks); });
    });
}

} // namespace benchloupe
