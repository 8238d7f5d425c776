#include "ui/widgets/actions.h"

#include "models/items/item_roles.h"

#include <QToolButton>

namespace benchloupe {
namespace {

constexpr const char* helpProperty = "help";

class RoomyButton : public QToolButton {
public:
    QSize sizeHint() const override {
        const QSize label = fontMetrics().size(Qt::TextShowMnemonic, text());
        return {label.width() + 22, fontMetrics().height() + 12};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

QAction* makeAction(QObject* owner, const QString& text, const std::function<void()>& act,
                    const QKeySequence& shortcut, const QString& help) {
    auto* action = new QAction(text, owner);
    action->setShortcut(shortcut);
    // Buttons show the icon text. Qt's default for it would drop the ellipsis.
    action->setIconText(QString(text).remove('&'));
    const QString keys = shortcut.toString(QKeySequence::NativeText);
    action->setProperty(helpProperty, help.isEmpty() || keys.isEmpty() ? help : help + " (" + keys + ")");
    enableUnless(*action, {});
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

void enableUnless(QAction& action, const QString& reason) {
    action.setEnabled(reason.isEmpty());
    action.setToolTip(toolTipOf({reason.isEmpty() ? action.property(helpProperty).toString() : reason}));
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new RoomyButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace benchloupe
