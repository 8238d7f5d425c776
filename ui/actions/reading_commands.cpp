#include "ui/actions/reading_commands.h"

#include "models/analysis/history/history.h"
#include "models/document/document.h"
#include "models/document/document_loader.h"
#include "models/formats/loading/disk.h"
#include "models/results/frames.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/import/found_files_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/plain_text.h"

#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QVBoxLayout>
#include <QWidget>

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

} // namespace

ReadingCommands::ReadingCommands(Document& document, DocumentLoader& loader, QWidget* window)
    : QObject(window), m_document(document), m_loader(loader), m_window(window) {
    changeReading = makeAction(
        this, "Change &how this was read…", [this] { chooseTable(); }, {},
        "Say what each column of the table holds");
    chooseFiles = makeAction(
        this, "Choose from the fo&und files…", [this] { listFiles(); }, {},
        "See what the folder holds, and tick the files to compare");

    loader.setAsker([window](const tables::TableQuestion& question, const auto& answer) {
        const auto ask = [window, file = question.file, answer] { askHowToRead(window, file, answer); };
        if (question.readings.isEmpty()) {
            askToChoose(window, question.message(), {{"&Say what its columns are…", ask}});
        } else {
            ask();
        }
    });
    for (const auto signal : {&Document::opened, &Document::sourcesChanged, &Document::viewChanged}) {
        connect(&document, signal, this, &ReadingCommands::updateActions);
    }
    connect(
        &document, &Document::opened, this,
        [this] {
            constexpr qsizetype manyFiles = 20;
            const QList<FoundFile> found = ofAllSources(m_document, &SourceBatch::found);
            // Histories and captures are always many files.
            const View& view = m_document.view();
            const bool areManyUsual =
                view.isPlainHistory() || std::ranges::any_of(view.set->results, isFrameTimes);
            if (m_loader.canReload() && ((found.size() > manyFiles && !areManyUsual) ||
                                         std::ranges::any_of(found, &FoundFile::isInDoubt))) {
                listFiles();
            }
        },
        Qt::QueuedConnection);
    updateActions();
}

void ReadingCommands::updateActions() {
    const bool hasTables = !ofAllSources(m_document, &SourceBatch::tables).isEmpty();
    const bool isMixed = hasTables && !m_loader.canReload() &&
                         (m_document.sources().size() > 1 || !m_document.sourcePaths().isEmpty());
    enableUnless(*changeReading, isMixed ? "Some of these results did not come from a file."
                                 : hasTables || !m_document.readings().isEmpty()
                                     ? ""
                                     : "These results did not come from a table.");
    enableUnless(*chooseFiles,
                 m_loader.canReload() && ofAllSources(m_document, &SourceBatch::found).size() > 1
                     ? ""
                     : "These results did not come from a folder of several files.");
}

void ReadingCommands::chooseTable() {
    const QList<tables::TableFile> live = ofAllSources(m_document, &SourceBatch::tables);
    QStringList names = live.isEmpty() ? m_document.readings().keys() : QStringList();
    for (const tables::TableFile& table : live) {
        names.append(table.name);
    }
    const auto take = [=, this](int at) { live.isEmpty() ? reopenTable(names[at]) : changeTable(live[at]); };
    if (names.size() == 1) {
        take(0);
        return;
    }
    auto* dialog = new PromptDialog("Which table", PromptDialog::Buttons::OkCancel, m_window);
    auto* box = new QComboBox;
    box->setAccessibleName("Table");
    box->addItems(names);
    dialog->content().addWidget(plainParagraph("Which table is to be read in another way?"));
    dialog->content().addWidget(box);
    connect(dialog, &QDialog::accepted, this, [take, box] { take(box->currentIndex()); });
    dialog->present(60);
}

void ReadingCommands::changeTable(const tables::TableFile& table) {
    askHowToRead(m_window, table, [this, table](const tables::TableChoices& choices) {
        if (m_loader.canReload()) {
            m_loader.readAgain([name = table.name, choices](LoadSettings& settings) {
                settings.tablesByFile.insert(name, choices);
            });
        } else {
            m_loader.openBytes(table.bytes, table.name, {.tables = choices});
        }
    });
}

/// A saved comparison holds figures, not cells, so the table itself is opened anew.
void ReadingCommands::reopenTable(const QString& path) {
    try {
        if (!QFileInfo(path).isFile()) {
            throw FileError(path, "It is no longer there.");
        }
        const tables::TableFile table{
            QFileInfo(path).fileName(), loading::readPath(path, [] {}),
            tables::TableChoices::fromArguments(m_document.readings().value(path).toStringList())};
        askHowToRead(m_window, table, [this, path](const tables::TableChoices& choices) {
            m_loader.open({path}, {}, {.tables = choices});
        });
    } catch (const FileError& error) {
        showProblem(m_window, "The table that this comparison was made from could not be opened.",
                    error.message());
    }
}

void ReadingCommands::listFiles() {
    const QList<FoundFile> found = ofAllSources(m_document, &SourceBatch::found);
    QStringList factors;
    for (const Factor* factor : m_document.view().factors->ofKind(Factor::Kind::Design)) {
        factors.append(factor->label());
    }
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
