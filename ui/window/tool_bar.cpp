#include "ui/window/tool_bar.h"

#include "ui/actions/commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include "models/analysis/view/factor_offers.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace benchloupe {
namespace {

constexpr int toolGroupGap = 14;

QLineEdit* termsField(OptionControls& controls, QString ViewOptions::*field, QAction* shortcut, int columns) {
    const ViewOption& option = optionOf(field);
    QLineEdit* edit = controls.lineEdit(option);
    edit->setPlaceholderText(option.label + "…");
    edit->setTextMargins(5, 0, 0, 0);
    edit->setMinimumWidth(edit->fontMetrics().averageCharWidth() * 12);
    edit->setMaximumWidth(edit->fontMetrics().averageCharWidth() * columns);
    QObject::connect(shortcut, &QAction::triggered, edit, [edit] {
        edit->setFocus(Qt::ShortcutFocusReason);
        edit->selectAll();
    });
    return edit;
}

} // namespace

ToolBar::ToolBar(const Commands& commands, QWidget* parent) : QToolBar("Toolbar", parent) {
    setMovable(false);
    toggleViewAction()->setVisible(false);
    // One widget holds them all, so that a narrow window squeezes the fields and hides nothing.
    auto* content = new QWidget;
    addWidget(content);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(8, 2, 8, 6);
    row->setSpacing(7);
    for (QAction* action : {commands.files.open, commands.files.addRuns, commands.output.exportImages}) {
        row->addWidget(buttonFor(action));
    }

    row->addSpacing(toolGroupGap);
    QList<QWidget*> arranging;
    for (const auto field : {&ViewOptions::compareBy, &ViewOptions::groupBy, &ViewOptions::baseline}) {
        auto* label = new LineLabel(optionOf(field).label, Tone::Muted);
        label->setMinimumWidth(label->sizeHint().width());
        QComboBox* box = commands.options.comboBox(optionOf(field));
        box->setMinimumContentsLength(0);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(fontMetrics().averageCharWidth() * (field == &ViewOptions::baseline ? 14 : 11));
        box->setMaximumWidth(fontMetrics().averageCharWidth() * (field == &ViewOptions::baseline ? 30 : 22));
        row->addWidget(label);
        row->addWidget(box);
        arranging += field == &ViewOptions::baseline ? QList<QWidget*>() : QList<QWidget*>{label, box};
    }

    row->addSpacing(toolGroupGap);
    for (const auto field : {&ViewOptions::normalize, &ViewOptions::geomean}) {
        QToolButton* button = buttonFor(commands.options.action(optionOf(field)));
        button->setObjectName(optionOf(field).name);
        row->addWidget(button);
    }

    row->addSpacing(toolGroupGap);
    row->addStretch(1);
    row->addWidget(termsField(commands.options, &ViewOptions::match, commands.view.showMatching, 32), 100);
    row->addWidget(termsField(commands.options, &ViewOptions::exclude, commands.view.hideMatching, 24), 100);

    const auto showWhatApplies = [arranging, &document = commands.options.document()] {
        for (QWidget* widget : arranging) {
            widget->setVisible(invitesArranging(document.view()));
        }
    };
    connect(&commands.options.document(), &Document::viewChanged, this, showWhatApplies);
    showWhatApplies();
}

} // namespace benchloupe
