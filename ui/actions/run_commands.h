#pragma once

#include "models/items/run_list_model.h"
#include "ui/actions/command_group.h"

#include <QItemSelectionModel>

namespace benchloupe {

struct Retest;

/// The list of runs, its selection, and what can be done to the selected runs.
class RunCommands : public CommandGroup {
public:
    explicit RunCommands(const CommandTargets& targets);

    RunListModel& model() { return m_model; }
    QItemSelectionModel& selection() { return m_selection; }
    /// The actions on runs, in menu order and with separators.
    const QList<QAction*>& actions() const { return m_actions; }

    QAction* rename = nullptr;
    QAction* recolour = nullptr;
    QAction* remove = nullptr;
    QAction* editAll = nullptr;

private:
    void makeViewActions();
    void makeEditActions();
    void updateActions();

    QList<int> selectedRows() const;
    QList<ViewRun> selectedRuns() const;
    QList<RunId> selectedIds() const { return idsOfRuns(selectedRuns()); }
    void showOnly(const QList<ViewRun>& shown);
    void highlightSelected(bool isOn);
    void takeRetest(const Retest& retest);

    RunListModel m_model;
    QItemSelectionModel m_selection;
    QList<QAction*> m_actions;
    QAction* m_baseline = nullptr;
    QAction* m_highlight = nullptr;
    QAction* m_showOnly = nullptr;
    QAction* m_showAll = nullptr;
    QAction* m_resetColour = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_pool = nullptr;
    QAction* m_replace = nullptr;
    QAction* m_prices = nullptr;
};

} // namespace benchloupe
