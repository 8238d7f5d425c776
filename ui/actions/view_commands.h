#pragma once

#include "ui/actions/command_group.h"
#include "ui/actions/option_controls.h"

namespace benchloupe {

/// The View menu's own entries, and one for every row of the option table.
class ViewCommands : public CommandGroup {
public:
    ViewCommands(const CommandTargets& targets, OptionControls& controls);

    QList<QAction*> tabs;
    QAction* sidePanel = nullptr;
    QAction* makeSet = nullptr;
    QAction* goToRuns = nullptr;
    /// These two actions only move the focus to the toolbar's filter fields.
    QAction* showMatching = nullptr;
    QAction* hideMatching = nullptr;
    QAction* clearFilters = nullptr;
    QAction* showAsRead = nullptr;
    QAction* resetView = nullptr;
    QAction* enlarge = nullptr;
    QAction* samples = nullptr;
    QAction* runAgain = nullptr;
    QAction* notes = nullptr;
    QAction* logs = nullptr;

    /// A submenu for each area of the option table.
    void addOptionMenus(QMenu& menu);
    static void addThemeMenu(QMenu& menu);

private:
    void makeTabActions();
    void askForSet();
    void addOptionEntry(QMenu& menu, const ViewOption& option);
    void updateActions();

    OptionControls& m_controls;
};

} // namespace benchloupe
