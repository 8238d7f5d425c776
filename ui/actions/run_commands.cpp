#include "ui/actions/run_commands.h"

#include "models/combining/retest.h"
#include "models/text/phrases.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/actions.h"

namespace benchloupe {

RunCommands::RunCommands(const CommandTargets& targets)
    : CommandGroup(targets), m_model(m_document, this), m_selection(&m_model, this) {
    makeViewActions();
    makeEditActions();
    editAll = command("&Edit runs…", {}, "Names, colours, prices and factors of all runs in one table",
                      [this] { editRuns(m_document, m_window); });
    m_prices = command("&Dates, durations and prices…", {},
                       "Give runs a price to chart their performance per dollar",
                       [this] { editPrices(m_document, m_window); });
    m_actions = {m_baseline, m_highlight, m_showOnly, m_showAll, makeSeparator(this)};
    m_actions += {rename, recolour, m_resetColour, m_up, m_down, m_pool, m_replace, remove};
    m_actions += {makeSeparator(this), editAll, m_prices};
    connect(&m_selection, &QItemSelectionModel::selectionChanged, this, &RunCommands::updateActions);
    connect(&m_document, &Document::viewChanged, this, &RunCommands::updateActions);
    connect(&m_document, &Document::opened, this, &RunCommands::updateActions);
    updateActions();
}

void RunCommands::makeViewActions() {
    m_baseline = command("Use as &baseline", QKeySequence("Ctrl+B"), {}, [this] {
        m_document.changeOptions(
            [this](ViewOptions& options) { options.baseline = selectedRuns().first().name; });
    });
    m_highlight = command("&Highlight", QKeySequence("Ctrl+H"), "Make the run stand out in every chart",
                          [this] { highlightSelected(m_highlight->isChecked()); });
    m_highlight->setCheckable(true);
    m_showOnly = command("Show &only the selected", [this] { showOnly(selectedRuns()); });
    m_showAll = command("Show &all", [this] {
        m_document.changeOptions([](ViewOptions& options) {
            options.hiddenRuns.clear();
            options.invertHiding = false;
        });
    });
}

void RunCommands::makeEditActions() {
    rename = command("&Rename…", QKeySequence("F2"), {},
                     [this] { editRunName(m_document, selectedIds().first(), m_window); });
    recolour = command("&Colour…", [this] { editRunColour(m_document, selectedRuns().first(), m_window); });
    m_resetColour = command("Au&tomatic colour", [this] {
        m_document.edit(editOfRuns("Reset colour", m_document.view(), selectedIds(), {{"colour", ""}}));
    });
    m_up = command("Move &up", QKeySequence("Alt+Up"), {},
                   [this] { m_model.moveRuns(selectedIds(), selectedRows().first() - 1); });
    m_down = command("Move do&wn", QKeySequence("Alt+Down"), {},
                     [this] { m_model.moveRuns(selectedIds(), selectedRows().last() + 2); });
    m_pool = command(
        "&Pool as repeats of one run", {}, "Make one run of them, in which each is one sample", [this] {
            m_document.edit(Edit{"Pool runs", Edit::Kind::PoolRuns}.of(m_document.view(), selectedIds()));
        });
    m_replace = command(
        "Rep&lace this run…", {},
        "Take a retest's figures, and keep the name, colour, price, titles and exports", [this] {
            askForFiles(m_window, "Replace this run with a retest", QFileDialog::ExistingFile,
                        [this, run = m_document.view().sourcesOf(selectedIds()).value(0),
                         set = m_document.view().source](const QStringList& paths) {
                            if (set == m_document.view().source) {
                                m_loader.readRetest(run, paths.value(0),
                                                    [this](const Retest& retest) { takeRetest(retest); });
                            }
                        });
        });
    remove = command("Re&move", [this] {
        const QList<RunId> runs = selectedIds();
        m_document.edit(Edit{runs.size() == 1 ? "Remove run" : "Remove runs", Edit::Kind::RemoveRuns}.of(
            m_document.view(), runs));
    });
}

void RunCommands::updateActions() {
    const QList<int> rows = selectedRows();
    const QList<ViewRun> runs = selectedRuns();
    const View& view = m_document.view();
    const QString none = rows.isEmpty() ? "Select a run in the side panel first." : "";
    const QString notOne = rows.size() > 1 ? "Select just one run." : none;
    const auto orElse = [](const QString& reason, bool isSo, const QString& further) {
        return reason.isEmpty() && isSo ? further : reason;
    };
    const ViewRun first = runs.value(0);
    enableUnless(*m_baseline, orElse(orElse(notOne, first.isBaseline, "It is the baseline."),
                                     !first.isVisible, "A hidden run cannot be the baseline."));
    enableUnless(*m_highlight, none);
    m_highlight->setChecked(first.isHighlighted);
    enableUnless(*m_showOnly, none);
    enableUnless(*m_showAll, view.runs.size() == view.allRuns.size() ? "No run is hidden." : "");
    enableUnless(*rename, notOne);
    enableUnless(*recolour, notOne);
    enableUnless(*m_replace, orElse(notOne, view.sourcesOf(selectedIds()).size() != 1,
                                    "It stands for several runs, or for none. Compare by run first."));
    const bool isRecoloured =
        std::ranges::any_of(runs, [](const ViewRun& run) { return !run.colour.isEmpty(); });
    enableUnless(*m_resetColour, orElse(none, !isRecoloured, "No colour was chosen."));
    enableUnless(*m_up, orElse(none, rows.contains(0), "It is the first run."));
    enableUnless(*m_down, orElse(none, rows.contains(m_model.rowCount() - 1), "It is the last run."));
    enableUnless(*m_pool, rows.size() < 2 ? "Select two or more runs in the side panel first." : "");
    enableUnless(*remove, orElse(none, rows.size() == m_model.rowCount(), "At least one run must stay."));
    enableUnless(*m_prices, whyClosed());
    enableUnless(*editAll, whyClosed());
    for (QAction* action :
         view.arranged->hasOwnRuns ? QList{rename, m_up, m_down, m_pool, remove} : QList<QAction*>()) {
        enableUnless(*action, "These runs are values of a factor. Use Edit runs, or compare by run.");
    }
    if (view.arranged->hasOwnRuns && view.arranged->runSources.isEmpty()) {
        enableUnless(*recolour, "These runs are values of an option, which keep no colour.");
    }
}

QList<int> RunCommands::selectedRows() const {
    QList<int> rows = listOf(m_selection.selectedIndexes(), &QModelIndex::row);
    std::sort(rows.begin(), rows.end());
    return rows;
}

QList<ViewRun> RunCommands::selectedRuns() const {
    return listOf(selectedRows(), [&](int row) { return m_model.run(row); });
}

void RunCommands::showOnly(const QList<ViewRun>& shown) {
    ViewOptions options = m_document.options();
    // Add to the hidden names instead of replacing them. When runs are compared by a factor, the list can
    // also name source runs that were hidden earlier, and those must stay hidden.
    options.hiddenRuns = (std::exchange(options.invertHiding, false) ? QStringList() : options.hiddenRuns) +
                         m_document.set().runNames();
    options.hiddenRuns.removeDuplicates();
    for (const ViewRun& run : shown) {
        options.hiddenRuns.removeAll(run.name);
    }
    m_document.setOptions(options);
}

void RunCommands::highlightSelected(bool isOn) {
    ViewOptions options = m_document.options();
    for (const ViewRun& run : selectedRuns()) {
        options.highlightedRuns.removeAll(run.name);
        if (isOn) {
            options.highlightedRuns.append(run.name);
        }
    }
    m_document.setOptions(options);
}

void RunCommands::takeRetest(const Retest& retest) {
    const auto replacing = [this, retest](bool keepsEarlier) {
        return [=, this] {
            m_document.edit({.text = "Replace run",
                             .kind = Edit::Kind::ReplaceRun,
                             .values = {{"keepsEarlier", keepsEarlier}},
                             .runs = {retest.run},
                             .data = std::make_shared<const ResultSet>(retest.set)});
        };
    };
    if (retest.lacking == 0) {
        replacing(false)();
    } else {
        askToChoose(m_window,
                    "The retest lacks " + counted(retest.lacking, "result") +
                        " that this run has. What becomes of the earlier figures?",
                    {{"&Keep them", replacing(true)}, {"&Drop them", replacing(false)}});
    }
}

} // namespace benchloupe
