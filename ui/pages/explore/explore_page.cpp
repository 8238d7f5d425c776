#include "ui/pages/explore/explore_page.h"

#include "models/analysis/options/value_options.h"
#include "models/document/document.h"
#include "models/results/index.h"
#include "ui/dialogs/formula_dialog.h"
#include "ui/pages/explore/zooming_chart.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace benchloupe {

ExplorePage::ExplorePage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_problemLine(new TextLabel(Tone::Muted, "plotAfresh")) {
    auto* column = newLayout<QVBoxLayout>(this, {.margins = {0, 10, 0, 0}, .spacing = 6});
    for (QHBoxLayout*& row : m_rows) {
        row = newLayout<QHBoxLayout>(nullptr, {.margins = {18, 0, 18, 0}, .spacing = 6});
        row->addStretch(1);
        column->addLayout(row);
    }
    m_rows[0]->addWidget(makeFormulaButton());
    m_problemLine->setContentsMargins(18, 0, 18, 0);
    connect(m_problemLine, &QLabel::linkActivated, this,
            [&document] { document.changeOptions([](ViewOptions& options) { options.plot.clear(); }); });
    column->addWidget(m_problemLine);
    auto* scroller = new QScrollArea;
    m_grid = newScrolledLayout<QGridLayout>(*scroller, {.spacing = 0});
    scroller->widget()->setBackgroundRole(QPalette::Base);
    column->addWidget(scroller, 1);
    setMainControl(addChart());
}

ExplorePage::~ExplorePage() {
    // Delete the charts first: they use m_renderer, which is destroyed before QWidget deletes its children.
    qDeleteAll(m_widgets);
}

QWidget* ExplorePage::makeFormulaButton() {
    auto* button = new QPushButton("Formula…");
    button->setObjectName("formulas");
    button->setToolTip("Work out a new metric, such as a speed from a size and a time");
    connect(button, &QPushButton::clicked, this, [this, button] {
        if (document().options().formulas.isEmpty()) {
            editFormula(document(), {}, this);
            return;
        }
        QMenu* menu = newMenu();
        menu->addAction("&New formula…", this, [this] { editFormula(document(), {}, this); });
        for (const QString& text : document().options().formulas) {
            const Formula formula = Formula::parse(text).value_or(Formula());
            menu->addAction(asPlainCaption(formula.name + " = " + formula.expression.left(60)), this,
                            [this, formula] { editFormula(document(), formula.name, this); });
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

ZoomingChart* ExplorePage::addChart() {
    auto* chart = m_widgets.emplace_back(new ZoomingChart(m_renderer, m_grid->parentWidget()));
    chart->setObjectName("plot" + QString::number(m_widgets.size()));
    chart->setClickable([](const ChartTarget& target) { return target.row >= 0; });
    connect(chart, &ChartWidget::targetClicked, this,
            [this](const ChartTarget& target) { emit chartRequested(target.row); });
    chart->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(chart, &QWidget::customContextMenuRequested, this, [this, chart](const QPoint& place) {
        chart->setFocus();
        popUpChartMenu(*newMenu(), chart->mapToGlobal(place));
    });
    return chart;
}

void ExplorePage::showView(const View& view) {
    showControls(view);
    showCharts(view);
}

void ExplorePage::showControls(const View& view) {
    m_controls = view.rows.isEmpty() ? QList<PlotControl>() : plotControlsOf(view);
    for (size_t row = 0; row < m_rows.size(); ++row) {
        QList<PlotControl> controls = m_controls;
        controls.removeIf([row](const PlotControl& control) { return control.isLeftOver != (row == 1); });
        auto& boxes = m_boxes.at(row);
        while (boxes.size() < controls.size()) {
            const auto [label, box] = boxes.emplace_back(new LineLabel({}, Tone::Muted), new QComboBox);
            box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            box->setMinimumWidth(60);
            box->setMaximumWidth(200);
            m_rows.at(row)->insertWidget(int(2 * boxes.size() - 2), label);
            m_rows.at(row)->insertWidget(int(2 * boxes.size() - 1), box);
            connect(box, &QComboBox::activated, this, [this, own = box](int index) {
                const QList<OptionPick> picks = m_controls.value(own->property("control").toInt()).picks;
                if (index < picks.size()) {
                    document().changeOptions(picks[index].choose);
                }
            });
        }
        for (qsizetype at = 0; at < boxes.size(); ++at) {
            const auto [label, box] = boxes[at];
            const PlotControl control = controls.value(at);
            label->setText(control.label);
            label->setVisible(at < controls.size());
            box->setVisible(at < controls.size());
            box->setAccessibleName(control.label + " in the plot");
            box->setProperty("control", row == 0 ? at : m_controls.size() - controls.size() + at);
            box->clear();
            box->addItems(listOf(control.picks, &OptionPick::label));
            box->setCurrentIndex(int(listOf(control.picks, &OptionPick::isChosen).indexOf(true)));
        }
    }
}

void ExplorePage::showCharts(const View& view) {
    constexpr int mostRows = 300;
    m_charts = exploreCharts(view);
    const auto panels = int(std::ranges::count(m_charts, &chart_kind::plot, &ChartRef::kind));
    const int columns = panels > 1 ? 2 : 1;
    while (m_widgets.size() < m_charts.size()) {
        addChart();
    }
    for (int row = 0; row < m_grid->rowCount(); ++row) {
        m_grid->setRowStretch(row, 0);
    }
    bool fills = false;
    for (int at = 0; at < m_widgets.size(); ++at) {
        ZoomingChart* chart = m_widgets[at];
        m_grid->removeWidget(chart);
        chart->showChart(view, at < m_charts.size() ? cappedChart(buildChart(view, m_charts[at]), mostRows)
                                                    : ChartSpec());
        const int row = at < panels ? at / columns : panels + at;
        m_grid->addWidget(chart, row, at < panels ? at % columns : 0, 1, at < panels ? 1 : columns);
        m_grid->setRowStretch(row, chart->canZoom() ? 1 : 0);
        chart->setVisible(at < m_charts.size());
        fills = fills || chart->canZoom();
    }
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, columns - 1);
    m_grid->setRowStretch(panels + int(m_widgets.size()), fills ? 0 : 1);
    const bool hasFailed =
        !view.options.plot.isEmpty() && std::holds_alternative<Message>(m_widgets.first()->spec().plot);
    hasFailed ? m_problemLine->displayWithLink(view.valuesProblem, "Start the plot afresh")
              : m_problemLine->display(view.valuesProblem);
}

QList<ChartRef> ExplorePage::selectedCharts() const {
    QList<ChartRef> charts = m_charts;
    charts.removeIf([](const ChartRef& chart) { return chart.kind != &chart_kind::plot; });
    const qsizetype focused = listOf(m_widgets, &QWidget::hasFocus).indexOf(true);
    return focused >= charts.size() && focused < m_charts.size() ? QList{m_charts[focused]} : charts;
}

std::optional<ChartRef> ExplorePage::currentChart() const {
    const qsizetype focused = std::max<qsizetype>(listOf(m_widgets, &QWidget::hasFocus).indexOf(true), 0);
    return focused < m_charts.size() ? std::optional(m_charts[focused]) : std::nullopt;
}

} // namespace benchloupe
