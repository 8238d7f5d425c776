#include "ui/window/tool_bar.h"

#include "ui/actions/commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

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
    row->addWidget(new LineLabel("Baseline", Tone::Muted));
    QComboBox* baseline = commands.options.comboBox(optionOf(&ViewOptions::baseline));
    baseline->setMinimumContentsLength(0);
    baseline->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    baseline->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    baseline->setMaximumWidth(fontMetrics().averageCharWidth() * 30);
    row->addWidget(baseline);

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
}

} // namespace benchloupe
