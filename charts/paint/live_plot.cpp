#include "charts/paint/live_plot.h"

#include "charts/layout/label_rows.h"
#include "charts/spec/chart_theme.h"
#include "models/text/number_text.h"

#include <qcustomplot.h>

namespace benchloupe {
namespace {

/// Gives the live plot the same ticks as the exported chart, for whichever range is shown.
class HistoryTicker : public QCPAxisTickerText {
public:
    HistoryTicker(HistoryPlot plot, const QWidget& widget) : m_plot(std::move(plot)), m_widget(widget) {}

    void generate(const QCPRange& range, const QLocale& locale, QChar format, int precision,
                  QList<double>& ticks, QList<double>* subTicks, QList<QString>* labels) override {
        clear();
        for (const AxisTick& tick : historyTicks(m_plot, {range.lower, range.upper},
                                                 m_widget.width() / (m_widget.fontMetrics().height() * 8))) {
            addTick(tick.position, tick.label);
        }
        QCPAxisTickerText::generate(range, locale, format, precision, ticks, subTicks, labels);
    }

private:
    HistoryPlot m_plot;
    const QWidget& m_widget;
};

/// The points within `shown`, plus a neighbour on each side. Many points are split into `columns` buckets,
/// each reduced to its lowest and highest, so that no spike is lost and drawing time does not grow with the
/// series.
QList<QCPGraphData> pointsToDraw(const Line& line, Interval shown, int columns) {
    const auto placeOf = [&](double key) {
        return line.positions.isEmpty()
                   ? qsizetype(key) - 1
                   : std::ranges::lower_bound(line.positions, key) - line.positions.begin();
    };
    const qsizetype first = std::clamp<qsizetype>(placeOf(shown.low) - 1, 0, line.values.size());
    const qsizetype end = std::min(placeOf(shown.high) + 2, line.values.size());
    const qsizetype each = (end - first) / std::max(columns, 1) + 1;
    QList<QCPGraphData> points;
    const double* const values = line.values.constData();
    for (qsizetype at = first; at < end; at += each) {
        const auto [low, high] = std::minmax_element(values + at, values + std::min(at + each, end));
        for (const qsizetype point : {std::min(low, high) - values, std::max(low, high) - values}) {
            points.append({line.positions.value(point, double(point + 1)), values[point]});
        }
    }
    return points;
}

} // namespace

bool isZoomable(const ChartSpec& spec) {
    const auto* plot = std::get_if<LinePlot>(&spec.plot);
    return (plot != nullptr && plot->stops.isEmpty()) || std::holds_alternative<HistoryPlot>(spec.plot);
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
    // Antialiasing makes a dense line ten times slower to draw.
    m_plot->setNotAntialiasedElement(QCP::aePlottables);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->legend->setVisible(true);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setFillOrder(QCPLegend::foColumnsFirst);
    m_plot->legend->setWrap(4);
    m_plot->plotLayout()->addElement(1, 0, m_plot->legend);
    m_plot->plotLayout()->setRowStretchFactor(1, 0.001);
    m_plot->xAxis->setNumberPrecision(9);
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
    connect(m_plot, &QCustomPlot::afterLayout, this, &LivePlot::placeLabels);
}

void LivePlot::setChart(const ChartSpec& spec) {
    m_spec = spec;
    m_tracer->setGraph(nullptr);
    m_tracedDot = -1;
    m_plot->layer("overlay")->setVisible(false);
    m_plot->clearGraphs();
    bool isLogarithmic = false;
    if (const auto* plot = std::get_if<LinePlot>(&spec.plot)) {
        for (const Line& line : plot->lines) {
            m_plot->addGraph()->setName(line.label);
            m_plot->graph()->setAdaptiveSampling(false);
        }
        m_whole = spanOfSeries(*plot);
        m_plot->xAxis->setLabel(plot->positionName);
        isLogarithmic = plot->isLogarithmic;
    } else if (history() != nullptr) {
        m_plot->addGraph()->setData(history()->positions, history()->values, true);
        m_plot->graph()->setLineStyle(QCPGraph::lsNone);
        m_plot->graph()->setAdaptiveSampling(false);
        m_plot->setAntialiasedElement(QCP::aeScatters);
        m_plot->xAxis->setTicker(QSharedPointer<HistoryTicker>::create(*history(), *this));
        m_plot->xAxis->grid()->setVisible(false);
        if (m_plot->legend->visible()) {
            m_plot->legend->setVisible(false);
            m_plot->plotLayout()->take(m_plot->legend);
            m_plot->plotLayout()->simplify();
        }
        m_plot->axisRect()->setMinimumMargins({15, 2 * fontMetrics().height() + 4, 30, 0});
        m_whole = history()->span;
        isLogarithmic = history()->isLogarithmic;
    }
    m_plot->yAxis->setLabel(
        spec.unitNote.isEmpty() || history() != nullptr ? spec.unit : spec.unit + " · " + spec.unitNote);
    m_plot->yAxis->setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    m_plot->yAxis->setTicker(isLogarithmic ? QSharedPointer<QCPAxisTickerLog>::create()
                                           : QSharedPointer<QCPAxisTicker>::create());
    applyTheme();
    showWhole();
}

void LivePlot::addHistory(const HistoryPlot& plot) {
    const ChartTheme theme = ChartTheme::fromPalette(palette());
    for (QCPAbstractItem* mark : std::exchange(m_marks, {})) {
        m_plot->removeItem(mark);
    }
    m_labels.clear();
    const QColor dots = theme.tint(inkColour({.slot = 0}, theme), 0.75);
    m_plot->graph()->setScatterStyle(
        {QCPScatterStyle::ssDisc, dots, dots, plot.values.size() > 150 ? 3.0 : 5.0});
    QList<HistoryPlot::Band> bands = plot.bands;
    std::ranges::stable_sort(bands, std::greater(), &HistoryPlot::Band::size);
    for (const HistoryPlot::Band& band : std::as_const(bands)) {
        const QColor colour = verdictColour(band.isWorse ? Verdict::Worse : Verdict::Better, theme);
        auto* strip = new QCPItemRect(m_plot);
        strip->setLayer("background");
        strip->setVisible(band.isFilled);
        strip->setPen(QPen(theme.tint(colour, 0.18), 2));
        strip->setBrush(theme.tint(colour, 0.18));
        for (QCPItemPosition* corner : {strip->topLeft, strip->bottomRight}) {
            corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
        }
        strip->topLeft->setCoords(band.span.low, 0);
        strip->bottomRight->setCoords(band.span.high, 1);
        auto* label = new QCPItemText(m_plot);
        label->setClipToAxisRect(false);
        label->setText(band.label);
        label->setFont(font());
        label->setColor(colour);
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
        label->position->setType(QCPItemPosition::ptAbsolute);
        label->setProperty("at", (band.span.low + band.span.high) / 2);
        m_labels.append(label);
        m_marks << strip << label;
    }
    for (const HistoryPlot::Level& level : plot.levels) {
        auto* line = new QCPItemLine(m_plot);
        line->setPen(QPen(theme.text, 2));
        line->start->setCoords(level.span.low, level.value);
        line->end->setCoords(level.span.high, level.endValue);
        m_marks.append(line);
    }
}

void LivePlot::placeLabels() {
    LabelRows rows(2, fontMetrics().height());
    for (QCPItemText* label : std::as_const(m_labels)) {
        const double at = label->property("at").toDouble();
        const double length = fontMetrics().horizontalAdvance(label->text());
        const double left =
            std::clamp(m_plot->xAxis->coordToPixel(at) - length / 2, 0.0, std::max(width() - length, 0.0));
        const std::optional<double> top = shown().contains(at) ? rows.place(left, length) : std::nullopt;
        label->position->setCoords(left, top.value_or(0));
        label->setVisible(top.has_value());
    }
}

void LivePlot::traceDot(qsizetype dot) {
    m_tracedDot = std::clamp<qsizetype>(dot, 0, history()->values.size() - 1);
    m_tracer->position->setCoords(history()->positions[m_tracedDot], history()->values[m_tracedDot]);
    m_readout->setText(history()->names[m_tracedDot] + ": " + displayNumber(history()->values[m_tracedDot]));
    m_plot->layer("overlay")->setVisible(true);
    m_plot->layer("overlay")->replot();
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
    if (history() != nullptr) {
        addHistory(*history());
    }
    for (int index = 0; history() == nullptr && index < m_plot->graphCount(); ++index) {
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
    const double narrowest = history() != nullptr && history()->isDated ? 300
                             : m_whole.low == 0 && history() == nullptr ? 0.05
                                                                        : 4;
    const QCPRange wanted = m_plot->xAxis->range();
    const double reach = std::max(wanted.size(), narrowest) / 2;
    {
        const QSignalBlocker blocker(m_plot->xAxis);
        m_plot->xAxis->setRange(
            QCPRange(wanted.center() - reach, wanted.center() + reach).bounded(m_whole.low, m_whole.high));
    }
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        if (const auto* plot = std::get_if<LinePlot>(&m_spec.plot)) {
            m_plot->graph(index)->data()->set(
                pointsToDraw(plot->lines[index], shown(), std::max(width(), 1200) / 2), true);
        }
        m_plot->graph(index)->rescaleValueAxis(index > 0, true);
    }
    m_plot->yAxis->scaleRange(1.15);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    if (onZoom) {
        onZoom();
    }
}

void LivePlot::trace(const QPointF& point) {
    if (history() != nullptr) {
        QList<double> distances;
        for (qsizetype dot = 0; dot < history()->values.size(); ++dot) {
            distances.append(QLineF(point, m_plot->graph()->coordsToPixels(history()->positions[dot],
                                                                           history()->values[dot]))
                                 .length());
        }
        traceDot(std::ranges::min_element(distances) - distances.begin());
        return;
    }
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
    if (history() != nullptr && (event->key() == Qt::Key_Comma || event->key() == Qt::Key_Period)) {
        traceDot(m_tracedDot < 0 ? history()->values.size()
                                 : m_tracedDot + (event->key() == Qt::Key_Comma ? -1 : 1));
        const QCPRange shown = m_plot->xAxis->range();
        if (const double position = history()->positions[m_tracedDot]; !shown.contains(position)) {
            m_plot->xAxis->moveRange(position - shown.center());
        }
        return;
    }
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
