#include "ui/actions/result_commands.h"

#include "models/analysis/view/view_tables.h"
#include "models/combining/merging.h"
#include "models/results/frames.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/pages/result_pages.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace benchloupe {

ResultCommands::ResultCommands(const CommandTargets& targets) : CommandGroup(targets) {
    undo = command("&Undo", [this] { m_document.undo(); });
    undo->setShortcuts(QKeySequence::Undo);
    redo = command("&Redo", [this] { m_document.redo(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    nowAndOn(&m_document, &Document::editsChanged, this, [this] {
        for (const auto& [action, verb, edit] : {std::tuple{undo, "&Undo", m_document.edits().toUndo()},
                                                 {redo, "&Redo", m_document.edits().toRedo()}}) {
            action->setEnabled(edit != nullptr);
            action->setText(edit != nullptr ? verb + (' ' + edit->text) : verb);
        }
    });
    retitle = command("&Title and description…", [this] { editTitle(m_document, m_window); });
    matchVersions = command("Match &versions", {},
                            "Compare results that differ only in the version of the program", [this] {
                                m_document.edit({"Match versions", Edit::Kind::MatchVersions});
                            });
    annotate =
        command("A&nnotate result…", [this] { editAnnotation(m_document, selectedIds().first(), m_window); });
    renameTest =
        command("Rename test…", {}, "Rename the selected test in all its charts, or join it to another",
                [this] { editTestName(m_document, selectedIds().first(), m_window); });
    correct = command(
        "Correct a value…", {}, "Type a value in place of the file's. It is marked as edited",
        [this] { correctValue(m_document, m_pages.selectedRows().first(), m_pages.currentRun(), m_window); });
    makeDirectionMenu();
    makeLowRuleMenu();
    remove = command("Re&move selected results", QKeySequence::Delete, {}, [this] {
        const QList<ResultId> results = selectedIds();
        m_document.edit(
            Edit{results.size() == 1 ? "Remove result" : "Remove results", Edit::Kind::RemoveResults}.of(
                m_document.view(), results));
    });

    connect(&m_pages, &ResultPages::selectionChanged, this, &ResultCommands::updateActions);
    connect(&m_document, &Document::viewChanged, this, &ResultCommands::updateActions);
    connect(&m_document, &Document::opened, this, &ResultCommands::updateActions);
    updateActions();
}

void ResultCommands::updateMatchVersions() {
    enableUnless(*matchVersions, hasVersionsToMatch(*m_document.view().source)
                                     ? ""
                                     : "No results differ only in their version.");
}

void ResultCommands::makeDirectionMenu() {
    direction = new QMenu("Which way is &better", m_window);
    auto* group = new QActionGroup(direction);
    const auto addEntry = [&](const QString& text, Direction way) {
        QAction* entry = makeAction(group, text, [this, way] {
            m_document.edit(editOfDirection(m_document.view(), selectedIds(), way));
        });
        entry->setCheckable(true);
        direction->addAction(group->addAction(entry));
        connect(direction, &QMenu::aboutToShow, entry, [this, entry, way] {
            entry->setChecked(std::ranges::all_of(m_pages.selectedRows(), [&](RowIndex row) {
                return m_document.view().result(row).metric.direction == way;
            }));
        });
    };
    addEntry("&Higher is better", Direction::Higher);
    addEntry("&Lower is better", Direction::Lower);
    addEntry("&Neither", Direction::Neither);
}

void ResultCommands::makeLowRuleMenu() {
    lowRule = new QMenu("1% lows are", m_window);
    auto* group = new QActionGroup(lowRule);
    for (const auto& [text, rule] : {std::pair{"The &average of the slowest frames", LowRule::Average},
                                     {"A &percentile of frame times", LowRule::Percentile},
                                     {"A share of the &time", LowRule::Time}}) {
        const LowRule chosen = rule;
        QAction* entry = makeAction(group, text, [this, chosen] {
            m_document.edit({"Define lows", Edit::Kind::DefineLows, {{"rule", lowRuleWords[int(chosen)]}}});
        });
        entry->setCheckable(true);
        lowRule->addAction(group->addAction(entry));
        connect(lowRule, &QMenu::aboutToShow, entry,
                [this, entry, chosen] { entry->setChecked(lowRuleOf(m_document.set()) == chosen); });
    }
}

void ResultCommands::updateActions() {
    const qsizetype selected = m_pages.selectedRows().size();
    const QString none =
        selected == 0 ? "Select a result in Charts or Table first."
        : !m_document.options().formulas.isEmpty() && m_document.view().sourcesOf(selectedIds()).isEmpty()
            ? "A formula gives this result. Change that instead."
            : "";
    enableUnless(*retitle, whyClosed());
    const QString notOne = selected > 1 ? "Select just one result." : none;
    const bool lacksValues =
        selected == 1 && m_document.view().result(m_pages.selectedRows().first()).kind != ResultKind::Bar;
    enableUnless(*annotate, notOne);
    enableUnless(*renameTest, notOne);
    enableUnless(*correct, lacksValues ? "This result has no single values." : notOne);
    enableUnless(*direction->menuAction(), none);
    enableUnless(*remove, none);
    lowRule->menuAction()->setVisible(m_document.isOpen() && m_document.view().tables->facts->hasSeries &&
                                      std::ranges::any_of(m_document.set().results, isFrameTimes));
}

QList<ResultId> ResultCommands::selectedIds() const {
    return listOf(m_pages.selectedRows(), [&](RowIndex row) { return m_document.view().result(row).id; });
}

} // namespace benchloupe
