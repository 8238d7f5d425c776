#include "ui/window/window_parts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QPointer>

namespace benchloupe {
namespace {

bool fieldNeeds(const QLineEdit& field, const QKeyEvent& key) {
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
        return key.matches(QKeySequence::Undo) ? field.isUndoAvailable() : field.isRedoAvailable();
    }
    const bool isCommand = key.modifiers().testFlag(Qt::ControlModifier) &&
                           !key.modifiers().testFlag(Qt::AltModifier) && key.key() >= Qt::Key_0 &&
                           key.key() <= Qt::Key_Z;
    return !isCommand || key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Cut) ||
           key.matches(QKeySequence::Paste) || key.matches(QKeySequence::SelectAll);
}

class ShortcutGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        // A spin box hands its keys to the field within it.
        const auto* field = watched->inherits("QAbstractSpinBox") ? watched->findChild<QLineEdit*>()
                                                                  : qobject_cast<QLineEdit*>(watched);
        if (field == nullptr || qobject_cast<QMainWindow*>(field->window()) == nullptr ||
            fieldNeeds(*field, *static_cast<QKeyEvent*>(event))) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

void guardShortcuts() {
    static QPointer<ShortcutGuard> guard;
    if (guard == nullptr) {
        guard = new ShortcutGuard(qApp);
        qApp->installEventFilter(guard);
    }
}

} // namespace benchloupe
