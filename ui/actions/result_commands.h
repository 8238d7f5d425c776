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
    QMenu* lowRule = nullptr; ///< Only where there are frames.
    QAction* remove = nullptr;

    /// It searches all results, so it is done only when the action is about to be seen.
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
