#pragma once

#include "models/document/document.h"
#include "ui/export/export_actions.h"

class QAction;
class QWidget;

namespace benchloupe {

class ResultPages;

/// Exporting, printing and copying what the tabs show.
class OutputCommands : public QObject {
    Q_OBJECT

public:
    OutputCommands(Document& document, ResultPages& pages, QWidget* window);

    QAction* exportImages = nullptr;

    QAction* report = nullptr;
    QAction* print = nullptr;
    QAction* copy = nullptr;
    QAction* copySentence = nullptr;
    QAction* selectAll = nullptr;
    /// The other ways to copy, in menu order.
    QList<QAction*> copyAs;

signals:
    void statusMessage(const QString& message);

private:
    void makeCopyActions();
    void copyAsSentence();
    void copyAsImage();
    void copyFigures(CopyAs form);
    void updateActions();

    Document& m_document;
    ResultPages& m_pages;
};

} // namespace benchloupe
