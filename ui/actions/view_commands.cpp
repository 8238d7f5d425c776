#include "ui/actions/view_commands.h"

#include "models/analysis/view/filters.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/option_availability.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/dialogs/help_dialogs.h"
#include "ui/dialogs/prompts.h"
#include "ui/pages/result_pages.h"
#include "ui/pages/systems/log_viewer.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace benchloupe {
namespace {

/// The options after "Reset view": the defaults, except for what the user typed, such as prices and titles.
ViewOptions afterReset(const ViewOptions& options) {
    return withWritingOf(
        {.prices = options.prices, .pricesAreHourly = options.pricesAreHourly && !options.prices.isEmpty()},
        options);
}

} // namespace

ViewCommands::ViewCommands(const CommandTargets& targets, OptionControls& controls)
    : CommandGroup(targets), m_controls(controls) {
    makeTabActions();
    const auto leftToTheWindow = [] {};
    sidePanel = command("Side &panel", QKeySequence("F9"), {}, leftToTheWindow);
    sidePanel->setCheckable(true);
    sidePanel->setChecked(true);
    goToRuns = command("Go to the r&uns", QKeySequence("F6"), {}, leftToTheWindow);
    showMatching = command("Show matching…", QKeySequence::Find, {}, leftToTheWindow);
    hideMatching = command("Hide matching…", QKeySequence("Ctrl+Shift+F"), {}, leftToTheWindow);
    clearFilters =
        command("C&lear filters", [this] { m_document.setOptions(withoutFilters(m_document.options())); });
    showAsRead = command("Show the runs as they were read",
                         [this] { m_document.setOptions(withArrangementOf(m_document.options(), {})); });
    resetView = command("R&eset view", QKeySequence("Ctrl+0"),
                        "Put every option back to its default. Edits, prices, titles and sets stay",
                        [this] { m_document.setOptions(afterReset(m_document.options())); });
    samples = command("Sa&mples", QKeySequence("Ctrl+M"), "Show each sample of the selected result, in order",
                      [this] {
                          if (m_pages.currentPage() != Tab::Charts) {
                              m_pages.showPage(Tab::Table);
                          }
                      });
    samples->setCheckable(true);
    runAgain = command("&What to run again…", {},
                       "List the unclear results, with the samples that would settle each",
                       [this] { showRunAgain(m_document.view(), m_window); });
    notes = command("&Notes…", QKeySequence("Ctrl+I"),
                    "What you should know about how the files were read and analysed",
                    [this] { showNotes(m_document.view(), m_window); });
    enlarge = command("Enl&arge chart", QKeySequence("Ctrl+L"),
                      "Show the selected chart in a window of its own, where a series can be zoomed",
                      [this] { m_pages.enlargeCurrentChart(); });
    logs = command("Lo&gs…", {}, "Read the system and test logs of a result folder",
                   [this] { showLogs(m_document, m_window); });
    connect(&m_pages, &ResultPages::selectionChanged, this,
            [this] { enableUnless(*enlarge, m_pages.currentChart() ? "" : "This tab has no chart."); });
    enableUnless(*enlarge, "No file is open.");
    makeSet = command("Make a set…", QKeySequence("Ctrl+T"),
                      "Name the selected or matching results, and give them a mean and a chart",
                      [this] { askForSet(); });
    connect(&m_document, &Document::viewChanged, this, [this] {
        enableUnless(*makeSet, whyUnavailable(m_document.view(), optionOf(&ViewOptions::sets)));
    });
    enableUnless(*makeSet, "No file is open.");
    controls.action(optionOf(&ViewOptions::normalize))->setShortcut(QKeySequence("Ctrl+R"));
    controls.action(optionOf(&ViewOptions::geomean))->setShortcut(QKeySequence("Ctrl+G"));

    connect(&m_document, &Document::viewChanged, this, &ViewCommands::updateActions);
    updateActions();
}

void ViewCommands::makeTabActions() {
    // The other tabs' mnemonics are their first letters.
    static const QMap<Tab, QString> captions = {
        {Tab::History, "Histor&y"}, {Tab::Explore, "E&xplore"}, {Tab::Article, "Art&icle"}};
    auto* group = new QActionGroup(this);
    for (int index = 0; index < m_pages.count(); ++index) {
        QAction* tab = command(captions.value(Tab(index), '&' + m_pages.tabText(index)),
                               QKeySequence(QString("Ctrl+%1").arg(index + 1)), {},
                               [this, index] { m_pages.showPage(Tab(index)); });
        tab->setCheckable(true);
        tab->setChecked(index == m_pages.currentIndex());
        tabs.append(group->addAction(tab));
        const auto followTab = [this, tab, index] { tab->setVisible(m_pages.isTabVisible(index)); };
        nowAndOn(&m_document, &Document::viewChanged, tab, followTab);
        connect(&m_document, &Document::exportSettingsChanged, tab, followTab);
    }
    connect(&m_pages, &QTabWidget::currentChanged, this, [this](int index) {
        if (index >= 0) {
            tabs[index]->setChecked(true);
        }
    });
}

void ViewCommands::askForSet() {
    const auto suggest = [this, view = m_document.view(), rows = m_pages.selectedRows()] {
        return [this, terms = rows.isEmpty() ? view.options.match : termsForRows(view, rows)] {
            editPairs(m_document, optionOf(&ViewOptions::sets), m_window, terms);
        };
    };
    workOn(m_document.view(), m_window, "Naming the results…", suggest);
}

void ViewCommands::addOptionMenus(QMenu& menu) {
    QHash<QString, QMenu*> areas;
    for (const ViewOption& option : optionTable()) {
        if (option.area == u"History") {
            continue; // The History tab has its own controls for these options.
        }
        QMenu*& area = areas[option.area];
        if (area == nullptr) {
            // "Charts" and "Tables" would be mistaken for the tabs' entries in the same menu.
            area = menu.addMenu(option.area == "Charts"   ? "Chart options"
                                : option.area == "Tables" ? "Table options"
                                                          : option.area);
            area->setToolTipsVisible(true);
        }
        addOptionEntry(*area, option);
    }
    areas["Factors"]->addAction(showAsRead);
}

void ViewCommands::addOptionEntry(QMenu& menu, const ViewOption& option) {
    switch (shapeOf(option)) {
    case OptionShape::Switch:
        menu.addAction(m_controls.action(option));
        return;
    case OptionShape::OneOf:
    case OptionShape::SeveralOf:
        m_controls.addSubmenu(menu, option);
        return;
    case OptionShape::Terms:
    case OptionShape::Percentage:
        if (!isOptionOf(option, &ViewOptions::match) && !isOptionOf(option, &ViewOptions::exclude)) {
            menu.addAction(option.label + "…", this,
                           [this, &option] { editOption(m_document, option, m_window); });
        } else {
            menu.addAction(isOptionOf(option, &ViewOptions::match) ? showMatching : hideMatching);
        }
        break;
    case OptionShape::Pairs:
        menu.addAction(option.label + "…", this,
                       [this, &option] { editPairs(m_document, option, m_window); });
        break;
    case OptionShape::Prices:
        menu.addAction(option.label + "…", this, [this] { editPrices(m_document, m_window); });
        break;
    }
    m_controls.govern(menu.actions().last(), option);
}

void ViewCommands::addThemeMenu(QMenu& menu) {
    QMenu* themes = menu.addMenu("T&heme");
    auto* group = new QActionGroup(themes);
    const auto addTheme = [&](const QString& text, WindowTheme theme) {
        QAction* entry = group->addAction(themes->addAction(text, themes, [theme] { chooseTheme(theme); }));
        entry->setCheckable(true);
        connect(themes, &QMenu::aboutToShow, entry,
                [entry, theme] { entry->setChecked(rememberedTheme() == theme); });
    };
    addTheme("&System", WindowTheme::System);
    addTheme("&Light", WindowTheme::Light);
    addTheme("&Dark", WindowTheme::Dark);
}

void ViewCommands::updateActions() {
    const ViewOptions& options = m_document.options();
    for (QAction* action : tabs + QList<QAction*>{sidePanel, goToRuns, samples, runAgain}) {
        enableUnless(*action, whyClosed());
    }
    enableUnless(*clearFilters, withoutFilters(options) == options ? "No filter is in use." : "");
    enableUnless(*resetView, afterReset(options) == options ? "Every option is at its default." : "");
    enableUnless(*logs, m_document.set().logs.isEmpty() ? "These results came without logs." : "");
    enableUnless(*notes, m_document.view().notes.isEmpty() ? "There are no notes." : "");
}

} // namespace benchloupe
