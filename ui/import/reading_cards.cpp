#include "ui/import/import_dialogs.h"

#include "charts/kinds/chart_ref.h"
#include "charts/paint/chart_renderer.h"
#include "models/document/table_import.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QPushButton>
#include <QScrollArea>

namespace benchloupe {
namespace {

class ReadingCards : public QWidget {
public:
    ReadingCards(const TableImport& import, std::function<void(const tables::TableChoices&)> choose)
        : m_import(import), m_choose(std::move(choose)),
          m_row(newLayout<QHBoxLayout>(this, {.spacing = 16})) {
        connect(&import, &TableImport::changed, this, &ReadingCards::showReadings);
    }

private:
    void showReadings() {
        constexpr qsizetype mostOffered = 4;
        while (QLayoutItem* item = m_row->takeAt(0)) {
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
        const QList<tables::PlausibleReading> readings = m_import.reading().readings.mid(0, mostOffered);
        for (qsizetype at = 0; at < readings.size(); ++at) {
            auto* card = new QWidget;
            auto* column = newLayout<QVBoxLayout>(card, {.spacing = 6});
            QPushButton* button =
                dialogButton(asPlainCaption(readings[at].description, readings.size() > 2 ? 30 : 60),
                             [this, choices = readings[at].choices] { m_choose(choices); });
            button->setObjectName("reading");
            if (at < m_import.offeredViews().size() && !m_import.offeredViews()[at].rows.isEmpty()) {
                column->addWidget(chartOf(m_import.offeredViews()[at], button), 1);
            }
            column->addWidget(button);
            m_row->addWidget(card, 1);
        }
        setVisible(!readings.isEmpty());
    }

    /// A click on the chart does what its button does.
    QWidget* chartOf(const View& view, QPushButton* button) {
        auto* scroller = new QScrollArea;
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setMinimumHeight(fontMetrics().height() * 12);
        auto* chart = new ChartWidget(m_renderer, scroller);
        chart->setObjectName("offeredChart");
        chart->setChart(view, buildChart(view, {.row = 0}));
        chart->setClickable([](const ChartTarget&) { return true; });
        connect(chart, &ChartWidget::targetClicked, button, &QPushButton::click);
        scroller->setWidget(chart);
        return scroller;
    }

    const TableImport& m_import;
    std::function<void(const tables::TableChoices&)> m_choose;
    ChartRenderer m_renderer;
    QHBoxLayout* m_row;
};

} // namespace

QWidget* makeReadingCards(const TableImport& import,
                          const std::function<void(const tables::TableChoices&)>& choose) {
    return new ReadingCards(import, choose);
}

} // namespace benchloupe
