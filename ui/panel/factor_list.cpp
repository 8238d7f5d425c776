#include "ui/panel/panel_parts.h"

#include "models/document/document.h"
#include "models/items/option_picks.h"
#include "ui/actions/option_controls.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QCheckBox>
#include <QComboBox>

namespace benchloupe {
namespace {

class FactorList : public QWidget {
public:
    explicit FactorList(OptionControls& controls)
        : m_document(controls.document()), m_ticks(new QVBoxLayout) {
        auto* column = newLayout<QVBoxLayout>(this, {.margins = {4, 0, 4, 4}, .spacing = 4});
        column->addLayout(m_ticks);
        for (const auto field : {&ViewOptions::repeatBy, &ViewOptions::xAxis}) {
            auto* line = new QWidget;
            auto* row = newLayout<QHBoxLayout>(line, {.margins = {0, 2, 0, 0}});
            row->addWidget(new LineLabel(optionOf(field).label), 1);
            row->addWidget(controls.comboBox(optionOf(field)), 1);
            column->addWidget(line);
            nowAndOn(&m_document, &Document::viewChanged, line,
                     [&controls, line, field] { line->setVisible(controls.isEnabled(optionOf(field))); });
        }
        connect(&m_document, &Document::viewChanged, this, &FactorList::followView);
        followView();
    }

private:
    void followView() {
        const View& view = m_document.view();
        QList<QStringList> listed;
        for (const Factor* factor : tickedFactors(view)) {
            listed.append(QStringList{factor->name} + factor->values);
        }
        if (std::exchange(m_listed, listed) != listed) {
            while (const QLayoutItem* item = m_ticks->takeAt(0)) {
                item->widget()->hide();
                item->widget()->deleteLater();
                delete item;
            }
            m_boxes.clear();
            for (const Factor* factor : tickedFactors(view)) {
                m_ticks->addWidget(new LineLabel(factor->label(), Tone::Muted));
                for (int value = 0; value < factor->values.size(); ++value) {
                    auto* box = m_boxes.emplaceBack(new QCheckBox(asPlainCaption(factor->values[value], 30)));
                    box->setAccessibleName("Keep " + factor->values[value]);
                    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
                    connect(box, &QCheckBox::clicked, this, [this, name = factor->name, value] {
                        if (const Factor* now = m_document.view().factors->named(name)) {
                            m_document.changeOptions(valuePicks(m_document.view(), *now).at(value).choose);
                        }
                    });
                    m_ticks->addWidget(box);
                }
            }
        }
        qsizetype at = 0;
        for (const Factor* factor : tickedFactors(view)) {
            for (const OptionPick& pick : valuePicks(view, *factor)) {
                m_boxes[at++]->setChecked(pick.isChosen);
            }
        }
    }

    Document& m_document;
    QVBoxLayout* m_ticks;
    QList<QStringList> m_listed; ///< Each factor's name, then its values.
    QList<QCheckBox*> m_boxes;
};

} // namespace

QWidget* makeFactorList(OptionControls& controls) {
    return new FactorList(controls);
}

} // namespace benchloupe
