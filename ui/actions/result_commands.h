#pragma once

#include "ui/actions/command_group.h"

class QMenu;

namespace benchloupe {

/// Edits of the comparison as a whole, and of the results that are selected in the tabs.
class ResultCommands : public CommandGroup {
public:
    explicit ResultCommands(const CommandTargets& targets);

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* retitle = nullptr;
    QAction* matchVersions = nullptr;
    QAction* annotate = nullptr;
    QAction* renameTest = nullptr;
    QAction* correct = nullptr;
    QMenu* direction = nullptr;
    QMenu* lowRule = nullptr; ///< Visible only if the comparison has frame times.
    QAction* remove = nullptr;

    /// Enables or disables `matchVersions`. This searches all results, so call it only just before the action
    /// is shown.
    void updateMatchVersions();

private:
    void makeDirectionMenu();
    void makeLowRuleMenu();
    void updateActions();
    QList<ResultId> selectedIds() const;
};

} // namespace benchloupe
