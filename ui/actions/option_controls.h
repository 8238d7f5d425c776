#pragma once

#include "models/analysis/options/option_tabs.h"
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
    Q_OBJECT

public:
    OptionControls(Document& document, QObject* parent);

    Document& document() const { return m_document; }

    /// The checkable action of an OptionShape::Switch option. Repeated calls return the same action.
    QAction* action(const ViewOption& option);
    QCheckBox* checkBox(const ViewOption& option, const QString& label);
    /// For an OptionShape::OneOf option.
    QComboBox* comboBox(const ViewOption& option);
    /// For an OptionShape::Percentage option.
    QDoubleSpinBox* spinBox(const ViewOption& option);
    /// For an OptionShape::Terms option.
    QLineEdit* lineEdit(const ViewOption& option);
    /// For an OptionShape::OneOf or SeveralOf option. The submenu is filled each time it opens.
    void addSubmenu(QMenu& menu, const ViewOption& option);
    /// Keeps the tooltip and enabled state of an action made elsewhere in step with the option.
    void govern(QAction* action, const ViewOption& option);
    bool isEnabled(const ViewOption& option) { return stateOf(option).isEnabled; }

    /// Shows the widget only while at least one of the options is enabled and belongs on the current tab. A
    /// hidden option is still in the View menu, which says why it cannot apply.
    void showWhileOffered(QWidget* widget, const QList<const ViewOption*>& options);
    /// Calls `refresh` now, and whenever the view or the tab changes.
    void onOffersChanged(QObject* context, const std::function<void()>& refresh);
    bool isOffered(const ViewOption& option);
    void setTab(Tab tab);

signals:
    void offersChanged();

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
    QHash<QString, State> m_states; ///< A cache by option name, cleared when the view changes.
    QVariantMap m_inUse;
    Tab m_tab = Tab::Overview;
};

} // namespace benchloupe
