#include "ui/window/window_parts.h"

#include "models/analysis/view/factor_offers.h"
#include "ui/actions/commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int toolGroupGap = 14;

QLineEdit* termsField(OptionControls& controls, QString ViewOptions::*field, QAction* shortcut, int columns) {
    const ViewOption& option = optionOf(field);
    QLineEdit* edit = controls.lineEdit(option);
    edit->setPlaceholderText(option.label + "…");
    edit->setTextMargins(5, 0, 0, 0);
    // Allow for the clear button, which takes room even while it is hidden.
    edit->setMinimumWidth(edit->fontMetrics().horizontalAdvance(edit->placeholderText()) + 42);
    controls.showWhileOffered(edit, {&option});
    edit->setMaximumWidth(edit->fontMetrics().averageCharWidth() * columns);
    QObject::connect(shortcut, &QAction::triggered, edit, [edit] {
        edit->setFocus(Qt::ShortcutFocusReason);
        edit->selectAll();
    });
    return edit;
}

/// A label and a combo box that is as wide as its current text, so that nothing is elided and no room is
/// wasted.
QWidget* labelledChoice(OptionControls& controls, const ViewOption& option) {
    auto* pair = new QWidget;
    auto* label = new LineLabel(option.label, Tone::Muted);
    label->setMinimumWidth(label->sizeHint().width());
    QComboBox* box = controls.comboBox(option);
    auto* row = newLayout<QHBoxLayout>(pair, {.spacing = 7});
    row->addWidget(label);
    row->addWidget(box);
    pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    nowAndOn(&controls.document(), &Document::viewChanged, box, [box] {
        constexpr int frameAndArrow = 42;
        const QFontMetrics font = box->fontMetrics();
        box->setFixedWidth(
            std::min(font.horizontalAdvance(box->currentText()), font.averageCharWidth() * 50) +
            frameAndArrow);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + frameAndArrow);
    });
    controls.showWhileOffered(pair, {&option});
    return pair;
}

class ToolBar : public QToolBar {
public:
    explicit ToolBar(const Commands& commands) : QToolBar("Toolbar") {
        setMovable(false);
        toggleViewAction()->setVisible(false);
        // All controls are in one widget, so that a narrow window squeezes the fields instead of making
        // QToolBar hide some.
        addWidget(m_content);
        m_lines->addLayout(m_row);
        for (QAction* action : {commands.files.open, commands.files.addRuns, commands.output.exportImages}) {
            m_row->addWidget(buttonFor(action));
        }

        m_row->addSpacing(toolGroupGap);
        m_placeOfArrangement = m_row->count();
        m_row->addWidget(m_arrangement);
        auto* arranging = newLayout<QHBoxLayout>(m_arrangement, {.spacing = m_lines->spacing()});
        for (const auto field : {&ViewOptions::compareBy, &ViewOptions::groupBy}) {
            arranging->addWidget(labelledChoice(commands.options, optionOf(field)));
        }
        m_row->addWidget(labelledChoice(commands.options, optionOf(&ViewOptions::baseline)));
        m_row->addSpacing(toolGroupGap);
        for (const auto field : {&ViewOptions::normalize, &ViewOptions::geomean}) {
            QToolButton* button = buttonFor(commands.options.action(optionOf(field)));
            button->setObjectName(optionOf(field).name);
            m_row->addWidget(button);
            commands.options.showWhileOffered(button, {&optionOf(field)});
        }

        m_row->addSpacing(toolGroupGap);
        m_row->addStretch(1);
        m_row->addWidget(termsField(commands.options, &ViewOptions::match, commands.view.showMatching, 32),
                         100);
        m_row->addWidget(termsField(commands.options, &ViewOptions::exclude, commands.view.hideMatching, 24),
                         100);

        nowAndOn(&commands.options.document(), &Document::viewChanged, this,
                 [this, &document = commands.options.document()] {
                     m_arrangement->setVisible(invitesArranging(document.view()));
                 });
    }

protected:
    bool event(QEvent* event) override {
        const bool isHandled = QToolBar::event(event);
        if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
            event->type() == QEvent::LayoutRequest) {
            placeArrangement();
        }
        return isHandled;
    }

private:
    /// Compare by and Group by take a line of their own where the window is too narrow for them.
    void placeArrangement() {
        const bool isInRow = m_row->indexOf(m_arrangement) >= 0;
        const int own =
            m_arrangement->isHidden() ? 0 : m_arrangement->minimumSizeHint().width() + m_row->spacing();
        // Until the pending layout is done, the lines' width may not include the arrangement yet.
        const int rest = std::max(m_lines->minimumSize().width() - (isInRow ? own : 0), 0);
        m_content->setMinimumWidth(rest);
        const QMargins frame = layout()->contentsMargins();
        if (const bool fits = rest + own + frame.left() + frame.right() <= width(); fits && !isInRow) {
            m_lines->removeWidget(m_arrangement);
            m_row->insertWidget(m_placeOfArrangement, m_arrangement);
        } else if (!fits && isInRow) {
            m_row->removeWidget(m_arrangement);
            m_lines->addWidget(m_arrangement, 0, Qt::AlignLeft);
        }
    }

    QWidget* m_content = new QWidget;
    QWidget* m_arrangement = new QWidget;
    QBoxLayout* m_lines = newLayout<QVBoxLayout>(m_content, {.margins = {8, 2, 8, 6}, .spacing = 7});
    QBoxLayout* m_row = new QHBoxLayout;
    int m_placeOfArrangement = 0;
};

} // namespace

QToolBar* makeToolBar(const Commands& commands) {
    return new ToolBar(commands);
}

} // namespace benchloupe
