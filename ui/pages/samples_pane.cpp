#include "ui/pages/samples_pane.h"

#include "charts/kinds/samples_chart.h"
#include "charts/paint/chart_renderer.h"
#include "models/document/document.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/pages/result_pages.h"
#include "ui/theme/colours.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace benchloupe {
namespace {

class SamplesPane : public QWidget {
public:
    SamplesPane(Document& document, ResultPages& pages, QAction* toggle, QAction* runAgain)
        : m_document(document), m_pages(pages), m_toggle(toggle), m_chart(new ChartWidget(m_renderer, this)),
          m_hint(new TextLabel(Tone::Muted, "samplesHint", this)) {
        setObjectName("samplesPane");
        m_chart->setObjectName("samples");
        m_chart->setAccessibleName("Samples of the selected result");
        m_hint->setContentsMargins(18, 12, 18, 12);
        auto* buttons = newLayout<QHBoxLayout>(nullptr, {.margins = {0, 8, 10, 8}});
        buttons->addWidget(buttonFor(runAgain));
        buttons->addWidget(buttonFor(makeAction(this, "Close", [toggle] { toggle->setChecked(false); })));
        auto* grid = newLayout<QGridLayout>(this, {.margins = {0, 1, 0, 0}});
        grid->addWidget(m_chart, 0, 0);
        grid->addWidget(m_hint, 0, 0);
        grid->addLayout(buttons, 0, 0, Qt::AlignTop | Qt::AlignRight);
        connect(toggle, &QAction::toggled, this, &SamplesPane::refresh);
        connect(&pages, &ResultPages::selectionChanged, this, &SamplesPane::refresh);
        connect(&pages, &ResultPages::samplesRequested, toggle, [toggle] { toggle->setChecked(true); });
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours(palette());
        QPainter painter(this);
        painter.fillRect(rect(), colours.paper);
        painter.fillRect(0, 0, width(), 1, colours.hairline);
    }

private:
    void refresh() {
        const ResultPages::Page page = m_pages.currentPage();
        const bool isWanted =
            m_toggle->isChecked() && (page == ResultPages::Page::Charts || page == ResultPages::Page::Table);
        const QList<RowIndex> rows = isWanted ? m_pages.selectedRows() : QList<RowIndex>();
        if (rows.isEmpty()) {
            m_chart->clear();
        } else {
            m_chart->setChart(m_document.view(), samplesChart(m_document.view(), rows.first()));
        }
        m_chart->setVisible(!rows.isEmpty());
        m_hint->display(rows.isEmpty() ? "Select a result to see its samples." : "");
        setVisible(isWanted);
    }

    Document& m_document;
    ResultPages& m_pages;
    QAction* m_toggle;
    ChartRenderer m_renderer;
    ChartWidget* m_chart;
    TextLabel* m_hint;
};

} // namespace

QWidget* makeSamplesPane(Document& document, ResultPages& pages, QAction* toggle, QAction* runAgain) {
    return new SamplesPane(document, pages, toggle, runAgain);
}

} // namespace benchloupe
