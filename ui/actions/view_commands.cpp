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

ViewCommands::ViewCommands(OptionControls& controls, ResultPages& pages, QWidget* window)
    : QObject(window), m_controls(controls), m_document(controls.document()), m_window(window) {
    auto* group = new QActionGroup(this);
    for (int index = 0; index < pages.count(); ++index) {
        QAction* tab = makeAction(
            this,
            ResultPages::Page(index) == ResultPages::Page::History   ? "Histor&y"
            : ResultPages::Page(index) == ResultPages::Page::Explore ? "E&xplore"
            : ResultPages::Page(index) == ResultPages::Page::Article ? "Art&icle"
                                                                     : '&' + pages.tabText(index),
            [&pages, index] { pages.showPage(ResultPages::Page(index)); },
            QKeySequence(QString("Ctrl+%1").arg(index + 1)));
        tab->setCheckable(true);
        tab->setChecked(index == pages.currentIndex());
        tabs.append(group->addAction(tab));
        nowAndOn(&m_document, &Document::viewChanged, tab,
                 [tab, &pages, index] { tab->setVisible(pages.isTabVisible(index)); });
        connect(&m_document, &Document::exportSettingsChanged, tab,
                [tab, &pages, index] { tab->setVisible(pages.isTabVisible(index)); });
    }
    connect(&pages, &QTabWidget::currentChanged, this, [this](int index) {
        if (index >= 0) {
            tabs[index]->setChecked(true);
        }
    });

    const auto leftToTheWindow = [] {};
    sidePanel = makeAction(this, "Side &panel", leftToTheWindow, QKeySequence("F9"));
    sidePanel->setCheckable(true);
    sidePanel->setChecked(true);
    goToRuns = makeAction(this, "Go to the r&uns", leftToTheWindow, QKeySequence("F6"));
    showMatching = makeAction(this, "Show matching…", leftToTheWindow, QKeySequence::Find);
    hideMatching = makeAction(this, "Hide matching…", leftToTheWindow, QKeySequence("Ctrl+Shift+F"));
    clearFilters = makeAction(this, "C&lear filters",
                              [this] { m_document.setOptions(withoutFilters(m_document.options())); });
    showAsRead = makeAction(this, "Show the runs as they were read",
                            [this] { m_document.setOptions(withArrangementOf(m_document.options(), {})); });
    resetView = makeAction(
        this, "R&eset view", [this] { m_document.setOptions(afterReset(m_document.options())); },
        QKeySequence("Ctrl+0"), "Put every option back to its default. Edits, prices, titles and sets stay");
    samples = makeAction(
        this, "Sa&mples",
        [&pages] {
            if (pages.currentPage() != ResultPages::Page::Charts) {
                pages.showPage(ResultPages::Page::Table);
            }
        },
        QKeySequence("Ctrl+M"), "Show each sample of the selected result, in order");
    samples->setCheckable(true);
    runAgain = makeAction(
        this, "&What to run again…", [this] { showRunAgain(m_document.view(), m_window); }, {},
        "List the unclear results, with the samples that would settle each");
    notes = makeAction(
        this, "&Notes…", [this] { showNotes(m_document.view(), m_window); }, QKeySequence("Ctrl+I"),
        "What you should know about how the files were read and analysed");
    enlarge = makeAction(
        this, "Enl&arge chart", [&pages] { pages.enlargeCurrentChart(); }, QKeySequence("Ctrl+L"),
        "Show the selected chart in a window of its own, where a series can be zoomed");
    logs = makeAction(
        this, "Lo&gs…", [this] { showLogs(m_document, m_window); }, {},
        "Read the system and test logs of a result folder");
    connect(&pages, &ResultPages::selectionChanged, this,
            [this, &pages] { enableUnless(*enlarge, pages.currentChart() ? "" : "This tab has no chart."); });
    enableUnless(*enlarge, "No file is open.");
    makeSetAction(pages);
    controls.action(optionOf(&ViewOptions::normalize))->setShortcut(QKeySequence("Ctrl+R"));
    controls.action(optionOf(&ViewOptions::geomean))->setShortcut(QKeySequence("Ctrl+G"));

    connect(&m_document, &Document::viewChanged, this, &ViewCommands::updateActions);
    updateActions();
}

void ViewCommands::makeSetAction(ResultPages& pages) {
    makeSet = makeAction(
        this, "Make a set…",
        [this, &pages] {
            const auto suggest = [this, view = m_document.view(), rows = pages.selectedRows()] {
                return [this, terms = rows.isEmpty() ? view.options.match : termsForRows(view, rows)] {
                    editPairs(m_document, optionOf(&ViewOptions::sets), m_window, terms);
                };
            };
            workOn(m_document.view(), m_window, "Naming the results…", suggest);
        },
        QKeySequence("Ctrl+T"), "Name the selected or matching results, and give them a mean and a chart");
    connect(&m_document, &Document::viewChanged, this, [this] {
        enableUnless(*makeSet, whyUnavailable(m_document.view(), optionOf(&ViewOptions::sets)));
    });
    enableUnless(*makeSet, "No file is open.");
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
        enableUnless(*action, m_document.isOpen() ? "" : "No file is open.");
    }
    enableUnless(*clearFilters, withoutFilters(options) == options ? "No filter is in use." : "");
    enableUnless(*resetView, afterReset(options) == options ? "Every option is at its default." : "");
    enableUnless(*logs, m_document.set().logs.isEmpty() ? "These results came without logs." : "");
    enableUnless(*notes, m_document.view().notes.isEmpty() ? "There are no notes." : "");
}

} // namespace benchloupe
