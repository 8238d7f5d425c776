#pragma once

#include "models/document/document.h"
#include "models/document/document_loader.h"
#include "ui/widgets/actions.h"

#include <QWidget>

namespace benchloupe {

class ResultPages;

/// What a window's commands act on.
struct CommandTargets {
    Document& document;
    DocumentLoader& loader;
    ResultPages& pages;
    QWidget* window;
};

/// The base of each group of commands. The window owns the group, and the group owns its actions.
class CommandGroup : public QObject {
    Q_OBJECT

signals:
    void statusMessage(const QString& message);

protected:
    explicit CommandGroup(const CommandTargets& targets)
        : QObject(targets.window), m_document(targets.document), m_loader(targets.loader),
          m_pages(targets.pages), m_window(targets.window) {}

    QAction* command(const QString& text, const QKeySequence& shortcut, const QString& help,
                     const std::function<void()>& act) {
        return makeAction(this, text, act, shortcut, help);
    }
    QAction* command(const QString& text, const std::function<void()>& act) {
        return makeAction(this, text, act);
    }
    /// The reason against a command that needs a comparison. Empty if one is open.
    QString whyClosed() const { return m_document.isOpen() ? "" : "No file is open."; }

    Document& m_document;
    DocumentLoader& m_loader;
    ResultPages& m_pages;
    QWidget* m_window;
};

} // namespace benchloupe
