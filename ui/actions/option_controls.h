#pragma once

#include "models/items/option_picks.h"

#include <QHash>
#include <QObject>

class QAction;
class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QMenu;

namespace benchloupe {

/// Makes controls for rows of the option table, and keeps them in step with the document. A control's object
/// name is its option's name. An option that cannot apply is disabled and says why, unless it is in use.
class OptionControls : public QObject {
public:
    OptionControls(Document& document, QObject* parent);

    Document& document() const { return m_document; }

    /// For a Switch. There is one action per option.
    QAction* action(const ViewOption& option);
    QCheckBox* checkBox(const ViewOption& option, const QString& label);
    /// For OneOf.
    QComboBox* comboBox(const ViewOption& option);
    /// For a Percentage.
    QDoubleSpinBox* spinBox(const ViewOption& option);
    /// For Terms.
    QLineEdit* lineEdit(const ViewOption& option);
    /// For OneOf or SeveralOf: a submenu that is filled as it opens.
    void addSubmenu(QMenu& menu, const ViewOption& option);
    /// Gives any other action the option's tooltip and availability.
    void govern(QAction* action, const ViewOption& option);
    bool isEnabled(const ViewOption& option) { return stateOf(option).isEnabled; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct State {
        bool isEnabled = true;
        QString toolTip;
    };

    State stateOf(const ViewOption& option);
    void bind(QWidget* widget, const ViewOption& option, const std::function<void()>& showValue);

    Document& m_document;
    QHash<QString, QAction*> m_actions;
    QHash<QString, State> m_states; ///< Of the present view.
    QVariantMap m_inUse;
};

} // namespace benchloupe
