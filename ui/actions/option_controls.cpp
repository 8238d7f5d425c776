#include "ui/actions/option_controls.h"

#include "models/analysis/view/option_availability.h"
#include "models/items/item_roles.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/plain_text.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace benchloupe {
namespace {

void showPicks(QComboBox& box, const QList<OptionPick>& picks) {
    QStringList labels;
    int chosen = -1;
    bool isSameList = box.count() == picks.size();
    for (int index = 0; index < picks.size(); ++index) {
        labels.append(asShortLine(picks[index].label, 90));
        isSameList = isSameList && box.itemText(index) == labels.last();
        chosen = picks[index].isChosen ? index : chosen;
    }
    if (!isSameList) {
        box.clear();
        box.addItems(labels);
    }
    box.setCurrentIndex(chosen);
}

} // namespace

OptionControls::OptionControls(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    // This is connected before any control is, so the cached states are cleared before a control reads them.
    connect(&document, &Document::viewChanged, this, [this] {
        m_states.clear();
        m_inUse = savedForm(m_document.options());
        emit offersChanged();
    });
}

QAction* OptionControls::action(const ViewOption& option) {
    if (QAction* made = m_actions.value(option.name)) {
        return made;
    }
    const auto field = std::get<bool ViewOptions::*>(option.field);
    auto* action = new QAction(asPlainCaption(option.label), this);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, field](bool isOn) {
        m_document.changeOptions([=](ViewOptions& options) { options.*field = isOn; });
    });
    nowAndOn(&m_document, &Document::viewChanged, action,
             [this, action, field] { action->setChecked(m_document.options().*field); });
    govern(action, option);
    m_actions.insert(option.name, action);
    return action;
}

QCheckBox* OptionControls::checkBox(const ViewOption& option, const QString& label) {
    const auto field = std::get<bool ViewOptions::*>(option.field);
    auto* box = new QCheckBox(asPlainCaption(label));
    connect(box, &QCheckBox::toggled, this, [this, field](bool isOn) {
        m_document.changeOptions([=](ViewOptions& options) { options.*field = isOn; });
    });
    bind(box, option, [this, box, field] { box->setChecked(m_document.options().*field); });
    return box;
}

QComboBox* OptionControls::comboBox(const ViewOption& option) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    connect(box, &QComboBox::activated, this, [this, &option](int index) {
        if (const OptionPick pick = picksOf(m_document.view(), option).value(index); pick.choose) {
            m_document.changeOptions(pick.choose);
        }
    });
    bind(box, option, [this, box, &option] { showPicks(*box, picksOf(m_document.view(), option)); });
    return box;
}

QDoubleSpinBox* OptionControls::spinBox(const ViewOption& option) {
    const auto field = std::get<double ViewOptions::*>(option.field);
    auto* box = new QDoubleSpinBox;
    box->setRange(0, 999);
    box->setDecimals(2);
    box->setSingleStep(0.5);
    box->setSuffix("%");
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    const auto showValue = [this, box, field] {
        const QSignalBlocker blocker(box);
        box->setValue(m_document.options().*field);
    };
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &option, showValue](double value) {
        m_document.changeOptions(
            [&](ViewOptions& options) { applyOption(options, option, QString::number(value)); });
        showValue();
    });
    bind(box, option, showValue);
    return box;
}

QLineEdit* OptionControls::lineEdit(const ViewOption& option) {
    const auto field = std::get<QString ViewOptions::*>(option.field);
    auto* edit = new QLineEdit;
    edit->setClearButtonEnabled(true);
    edit->setAcceptDrops(false);
    edit->installEventFilter(this);
    connect(edit, &QLineEdit::textChanged, this, [this, field](const QString& text) {
        m_document.changeOptions([&](ViewOptions& options) { options.*field = text; });
    });
    bind(edit, option, [this, edit, field] {
        if (edit->text() != m_document.options().*field) {
            edit->setText(m_document.options().*field);
        }
    });
    return edit;
}

void OptionControls::addSubmenu(QMenu& menu, const ViewOption& option) {
    QMenu* submenu = menu.addMenu(asPlainCaption(option.label));
    auto* group = new QActionGroup(submenu);
    group->setExclusive(shapeOf(option) == OptionShape::OneOf);
    connect(submenu, &QMenu::aboutToShow, this, [this, submenu, group, &option] {
        submenu->clear();
        for (const OptionPick& pick : picksOf(m_document.view(), option)) {
            QAction* entry = group->addAction(submenu->addAction(asPlainCaption(pick.label)));
            entry->setCheckable(true);
            entry->setChecked(pick.isChosen);
            connect(entry, &QAction::triggered, this,
                    [this, pick] { m_document.changeOptions(pick.choose); });
        }
    });
    govern(submenu->menuAction(), option);
}

void OptionControls::govern(QAction* action, const ViewOption& option) {
    action->setObjectName(option.name);
    nowAndOn(&m_document, &Document::viewChanged, action, [this, action, &option] {
        const State state = stateOf(option);
        action->setEnabled(state.isEnabled);
        action->setToolTip(state.toolTip);
    });
}

void OptionControls::showWhileOffered(QWidget* widget, const QList<const ViewOption*>& options) {
    onOffersChanged(widget, [this, widget, options] {
        const bool isWanted =
            std::ranges::any_of(options, [this](const ViewOption* option) { return isOffered(*option); });
        // Do not show a widget that has no parent yet: it would open as a window.
        if (!isWanted || widget->parentWidget() != nullptr) {
            widget->setVisible(isWanted);
        }
    });
}

void OptionControls::onOffersChanged(QObject* context, const std::function<void()>& refresh) {
    nowAndOn(this, &OptionControls::offersChanged, context, refresh);
}

bool OptionControls::isOffered(const ViewOption& option) {
    return belongsOnTab(option, m_tab, m_inUse.contains(option.name)) && isEnabled(option);
}

void OptionControls::setTab(Tab tab) {
    m_tab = tab;
    emit offersChanged();
}

bool OptionControls::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        // Pass the wheel on to the side panel, so that scrolling does not change a control under the pointer.
        event->ignore();
        return true;
    }
    auto* edit = qobject_cast<QLineEdit*>(watched);
    if (edit != nullptr && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && !edit->text().isEmpty()) {
        edit->clear();
        return true;
    }
    return false;
}

OptionControls::State OptionControls::stateOf(const ViewOption& option) {
    if (!m_states.contains(option.name)) {
        const QString reason =
            m_document.isOpen() ? whyUnavailable(m_document.view(), option) : QString("No file is open.");
        m_states.insert(option.name, {reason.isEmpty() || m_inUse.contains(option.name),
                                      toolTipOf({reason.isEmpty() ? option.help : reason})});
    }
    return m_states.value(option.name);
}

void OptionControls::bind(QWidget* widget, const ViewOption& option, const std::function<void()>& showValue) {
    widget->setObjectName(option.name);
    widget->setAccessibleName(option.label);
    widget->setAccessibleDescription(option.help);
    nowAndOn(&m_document, &Document::viewChanged, widget, [this, widget, &option, showValue] {
        showValue();
        const State state = stateOf(option);
        widget->setToolTip(state.toolTip);
        widget->setEnabled(state.isEnabled);
    });
}

} // namespace benchloupe
