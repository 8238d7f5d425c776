#pragma once

#include "ui/actions/command_group.h"
#include "ui/export/export_actions.h"

namespace benchloupe {

/// Exporting, printing and copying what the tabs show.
class OutputCommands : public CommandGroup {
public:
    explicit OutputCommands(const CommandTargets& targets);

    QAction* exportImages = nullptr;
    QAction* report = nullptr;
    QAction* print = nullptr;
    QAction* copy = nullptr;
    QAction* copySentence = nullptr;
    QAction* selectAll = nullptr;
    /// The other ways to copy, in menu order.
    QList<QAction*> copyAs;

private:
    void copyAsSentence();
    void copyAsImage();
    void copyFigures(CopyAs form);
};

} // namespace benchloupe
