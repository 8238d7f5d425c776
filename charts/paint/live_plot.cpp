#include "charts/paint/live_plot.h"

#include "charts/spec/chart_theme.h"
#include "models/text/number_text.h"

#include <numeric>
#include <qcustomplot.h>

namespace benchloupe {

bool isZoomable(const ChartSpec& spec) {
    const auto* plot = std::get_if<LinePlot>(&spec.plot);
    return plot != nullptr && plot->stops.isEmpty();
}

LivePlot::LivePlot(QWidget* parent)
    : QWidget(parent), m_plot(new QCustomPlot(this)), m_tracer(new QCPItemTracer(m_plot)),
      m_readout(new QCPItemText(m_plot)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setFocusPolicy(Qt::StrongFocus);
    m_plot->setFocusProxy(this);
    m_plot->setLocale(QLocale::English);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    // Smoothing a dense line costs ten times as much as drawing it.
    m_plot->setNotAntialiasedElement(QCP::aePlottables);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->legend->setVisible(true);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setFillOrder(QCPLegend::foColumnsFirst);
    m_plot->legend->setWrap(4);
    m_plot->plotLayout()->addElement(1, 0, m_plot->legend);
    m_plot->plotLayout()->setRowStretchFactor(1, 0.001);
    m_plot->xAxis->setNumberFormat("f");
    m_plot->xAxis->setNumberPrecision(0);
    m_tracer->setStyle(QCPItemTracer::tsCircle);
    m_tracer->setLayer("overlay");
    m_readout->setLayer("overlay");
    m_readout->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_readout->position->setCoords(1, 0);
    m_readout->setPositionAlignment(Qt::AlignRight | Qt::AlignTop);
    m_readout->setPadding({6, 2, 6, 2});
    connect(m_plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &LivePlot::followRange);
    connect(m_plot, &QCustomPlot::mouseMove, this,
            [this](const QMouseEvent* event) { trace(event->position()); });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &LivePlot::showWhole);
}

void LivePlot::setChart(const ChartSpec& spec) {
    m_spec = spec;
    const auto& plot = std::get<LinePlot>(spec.plot);
    m_tracer->setGraph(nullptr);
    m_plot->layer("overlay")->setVisible(false);
    m_plot->clearGraphs();
    m_whole = {1, 2};
    for (const Line& line : plot.lines) {
        QList<double> positions(line.values.size());
        std::iota(positions.begin(), positions.end(), 1);
        m_plot->addGraph()->setData(positions, line.values, true);
        m_plot->graph()->setName(line.label);
        m_whole.high = std::max(m_whole.high, double(positions.size()));
    }
    m_plot->xAxis->setLabel(plot.positionName);
    m_plot->yAxis->setLabel(spec.unitNote.isEmpty() ? spec.unit : spec.unit + " · " + spec.unitNote);
    if (plot.isLogarithmic) {
        m_plot->yAxis->setScaleType(QCPAxis::stLogarithmic);
        m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
    applyTheme();
    showWhole();
}

void LivePlot::applyTheme() {
    const ChartTheme theme = ChartTheme::fromPalette(palette());
    m_plot->setBackground(theme.paper());
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setFont(font());
    m_plot->legend->setTextColor(theme.text);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(theme.axis);
        axis->setTickPen(theme.axis);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.mutedText);
        axis->setTickLabelFont(font());
        axis->setLabelColor(theme.mutedText);
        axis->setLabelFont(font());
        axis->grid()->setPen(theme.grid);
        axis->grid()->setZeroLinePen(theme.grid);
    }
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        m_plot->graph(index)->setPen(inkColour(std::get<LinePlot>(m_spec.plot).lines[index].ink, theme));
    }
    m_tracer->setPen(theme.text);
    m_readout->setFont(font());
    m_readout->setColor(theme.text);
    m_readout->setBrush(theme.paper());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

Interval LivePlot::shown() const {
    return {m_plot->xAxis->range().lower, m_plot->xAxis->range().upper};
}

void LivePlot::zoomBy(double factor) {
    m_plot->xAxis->scaleRange(1 / factor);
}

void LivePlot::showWhole() {
    m_plot->xAxis->setRange(m_whole.low, m_whole.high);
    followRange();
}

void LivePlot::followRange() {
    constexpr double fewestPoints = 4;
    const QCPRange wanted = m_plot->xAxis->range();
    const double reach = std::max(wanted.size(), fewestPoints) / 2;
    {
        const QSignalBlocker blocker(m_plot->xAxis);
        m_plot->xAxis->setRange(
            QCPRange(wanted.center() - reach, wanted.center() + reach).bounded(m_whole.low, m_whole.high));
    }
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        m_plot->graph(index)->rescaleValueAxis(index > 0, true);
    }
    m_plot->yAxis->scaleRange(1.15);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    if (onZoom) {
        onZoom();
    }
}

void LivePlot::trace(const QPointF& point) {
    QCPGraph* nearest = nullptr;
    double least = HUGE_VAL;
    m_tracer->setGraphKey(m_plot->xAxis->pixelToCoord(point.x()));
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        if (QCPGraph* graph = m_plot->graph(index); graph->dataCount() > 0) {
            m_tracer->setGraph(graph);
            if (const double distance = QLineF(point, m_tracer->position->pixelPosition()).length();
                distance < least) {
                least = distance;
                nearest = graph;
            }
        }
    }
    m_tracer->setGraph(nearest);
    if (nearest != nullptr) {
        m_readout->setText(nearest->name() + ": " + displayNumber(m_tracer->position->value()) + " at " +
                           displayNumber(m_tracer->position->key()));
    }
    m_plot->layer("overlay")->setVisible(nearest != nullptr);
    m_plot->layer("overlay")->replot();
}

void LivePlot::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(2);
    case Qt::Key_Minus:
        return zoomBy(0.5);
    case Qt::Key_Left:
    case Qt::Key_Right:
        return m_plot->xAxis->moveRange(m_plot->xAxis->range().size() *
                                        (event->key() == Qt::Key_Left ? -0.25 : 0.25));
    case Qt::Key_0:
    case Qt::Key_Home:
        return showWhole();
    default:
        QWidget::keyPressEvent(event);
    }
}

void LivePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyTheme();
    }
    QWidget::changeEvent(event);
}

} // namespace benchloupe
