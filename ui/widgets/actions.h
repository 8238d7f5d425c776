#pragma once

#include <QAction>

#include <functional>

class QToolButton;

namespace benchloupe {

/// Makes an action, owned by `owner`, that calls `act`. Its tooltip is `help` followed by the shortcut.
QAction* makeAction(QObject* owner, const QString& text, const std::function<void()>& act,
                    const QKeySequence& shortcut = {}, const QString& help = {});
QAction* makeSeparator(QObject* owner);

/// Enables the action if there is no reason against it, and otherwise gives the reason as its tooltip.
void enableUnless(QAction& action, const QString& reason);

/// A text button that the Tab key reaches, and that follows the action.
QToolButton* buttonFor(QAction* action);

/// Calls `refresh` now, and after each signal for as long as the receiver lives.
template <typename Sender, typename Signal, typename Refresh>
void nowAndOn(Sender* sender, Signal signal, QObject* receiver, const Refresh& refresh) {
    QObject::connect(sender, signal, receiver, refresh);
    refresh();
}

} // namespace benchloupe
