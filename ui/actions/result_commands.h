#pragma once

#include "models/document/document.h"

class QAction;
class QMenu;
class QWidget;

namespace benchloupe {

class ResultPages;

/// Edits of the comparison as a whole, and of the results that are selected in the tabs.
class ResultCommands : public QObject {
public:
    ResultCommands(Document& document, ResultPages& pages, QWidget* window);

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
    void removeSelected();
    void updateActions();
    QList<ResultId> selectedIds() const;

    Document& m_document;
    ResultPages& m_pages;
    QWidget* m_window;
};

} // namespace benchloupe
