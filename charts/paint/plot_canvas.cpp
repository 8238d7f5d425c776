#include "charts/paint/plot_canvas.h"

#include <QPaintEngine>
#include <qcustomplot.h>

#include <algorithm>
#include <limits>

namespace benchloupe {
namespace {

class RelayEngine : public QPaintEngine {
public:
    explicit RelayEngine(QPainter& target) : QPaintEngine(AllFeatures), m_target(target) {}

    bool begin(QPaintDevice*) override {
        m_target.save();
        m_base = m_target.worldTransform();
        return true;
    }
    bool end() override {
        m_target.restore();
        return true;
    }
    Type type() const override { return User; }

    void updateState(const QPaintEngineState& changed) override {
        if (changed.state() & DirtyPen) {
            m_target.setPen(changed.pen());
        }
        if (changed.state() & DirtyBrush) {
            m_target.setBrush(changed.brush());
        }
        if (changed.state() & DirtyTransform) {
            m_target.setWorldTransform(changed.transform() * m_base);
        }
    }

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;
    void drawPath(const QPainterPath& path) override { m_target.drawPath(path); }
    void drawEllipse(const QRectF& rect) override { m_target.drawEllipse(rect); }
    void drawRects(const QRectF* rects, int count) override { m_target.drawRects(rects, count); }
    void drawLines(const QLineF* lines, int count) override {
        if (m_target.pen().style() != Qt::NoPen) {
            m_target.drawLines(lines, count);
        }
    }
    void drawPixmap(const QRectF& rect, const QPixmap& pixmap, const QRectF& source) override {
        m_target.drawPixmap(rect, pixmap, source);
    }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        constexpr int longLine = 100;
        if (mode != PolylineMode) {
            m_target.drawPolygon(points, count);
        } else if (count > longLine && m_target.paintEngine()->type() == Raster) {
            // Stroking a long jagged line as one outline takes ten times as long.
            for (int index = 1; index < count; ++index) {
                m_target.drawLine(points[index - 1], points[index]);
            }
        } else {
            m_target.drawPolyline(points, count);
        }
    }

private:
    QPainter& m_target;
    QTransform m_base;
};

/// A paint device that forwards all drawing to another, already active painter. QCustomPlot needs its own
/// QCPPainter, and a device can have only one painter at a time. Clipping is ignored, as it is in SVG.
class RelayDevice : public QPaintDevice {
public:
    explicit RelayDevice(QPainter& target) : m_engine(target) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        case PdmDepth:
            return 32;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return 96;
        default:
            return std::numeric_limits<short>::max();
        }
    }

private:
    mutable RelayEngine m_engine;
};

QPen flatPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

/// Marks are clamped to their axes, since SVG cannot clip.
QList<double> withinScale(QList<double> values, const Scale& scale) {
    for (double& value : values) {
        value = scale.clamped(value);
    }
    return values;
}

void applyScale(QCPAxis& axis, const Scale& scale, bool isReversed, const QColor& grid) {
    // QCustomPlot silently rejects a range that does not suit the current scale type, so the range is set
    // while the axis is linear.
    axis.setScaleType(QCPAxis::stLinear);
    axis.setRange(scale.range.low, scale.range.high);
    axis.setScaleType(scale.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRangeReversed(isReversed);
    auto& ticks = axis.ticker().staticCast<QCPAxisTickerText>()->ticks();
    ticks.clear();
    for (const AxisTick& tick : scale.ticks) {
        ticks.insert(tick.position, {});
    }
    axis.grid()->setPen(flatPen(grid, 1));
}

} // namespace

class PlotCanvas::Plotter {
public:
    Plotter() {
        m_plot.setBackground(Qt::NoBrush);
        m_plot.setAutoAddPlottableToLegend(false);
        m_plot.setAntialiasedElements(QCP::aeAll);
        m_plot.axisRect()->setAutoMargins(QCP::msNone);
        m_plot.axisRect()->setMinimumMargins({});
        m_plot.axisRect()->setMargins({});
        m_plot.axisRect()->setMinimumSize(1, 1);
        for (QCPAxis* axis : {m_plot.xAxis, m_plot.yAxis}) {
            // Typesetter draws the tick labels, because QCustomPlot can neither wrap nor measure them for the
            // layout.
            axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
            axis->setTicks(false);
            axis->setTickLabels(false);
            axis->setBasePen(Qt::NoPen);
            axis->grid()->setZeroLinePen(Qt::NoPen);
        }
    }

    void paint(QPainter& painter, const Panel& panel, const ChartTheme& theme) {
        m_keys = panel.valuesRunAcross ? m_plot.yAxis : m_plot.xAxis;
        m_values = panel.valuesRunAcross ? m_plot.xAxis : m_plot.yAxis;
        applyScale(*m_keys, panel.keys, panel.valuesRunAcross, theme.grid);
        applyScale(*m_values, panel.values, false, theme.grid);
        addBars(panel);
        addBoxes(panel);
        addCurves(panel);
        addDots(panel, theme);
        addWhiskers(panel, theme);

        const QRectF rect = panel.rect();
        RelayDevice relay(painter);
        QCPPainter plotPainter(&relay);
        plotPainter.setMode(QCPPainter::pmVectorized);
        // The 1 is added because QCustomPlot measures upward from the bottom row of pixels, not from the edge
        // below it.
        plotPainter.translate(rect.left(), rect.top() + 1);
        m_plot.toPainter(&plotPainter, std::max(1, qRound(rect.width())), std::max(1, qRound(rect.height())));
        plotPainter.end();
        m_plot.clearPlottables();
    }

private:
    /// The plot owns what this returns.
    template <typename Plottable>
    Plottable& add() {
        return *new Plottable(m_keys, m_values);
    }

    void addBars(const Panel& panel) {
        QHash<std::pair<QRgb, double>, QCPBars*> byLook;
        const double origin = panel.values.origin();
        for (const BarMark& bar : panel.bars) {
            QCPBars*& bars = byLook[{bar.colour.rgba(), bar.thickness}];
            if (bars == nullptr) {
                bars = &add<QCPBars>();
                bars->setPen(Qt::NoPen);
                bars->setBrush(bar.colour);
                bars->setWidthType(QCPBars::wtAbsolute);
                bars->setWidth(bar.thickness > 0 ? bar.thickness : panel.thickness);
                bars->setBaseValue(origin);
            }
            bars->addData(bar.key, panel.values.clamped(bar.value) - origin);
        }
    }

    void addBoxes(const Panel& panel) {
        for (const BoxMark& mark : panel.boxes) {
            auto& box = add<QCPStatisticalBox>();
            box.setPen(flatPen(mark.outline, 1.2));
            box.setBrush(mark.fill);
            box.setMedianPen(flatPen(mark.outline, 2.5));
            box.setWhiskerPen(flatPen(mark.outline, 1.2));
            box.setWhiskerBarPen(flatPen(mark.outline, 1.2));
            box.setWidth(panel.thickness);
            box.setWhiskerWidth(panel.thickness / 2);
            const Scale& scale = panel.values;
            box.addData(mark.key, scale.clamped(mark.box.minimum), scale.clamped(mark.box.lowerQuartile),
                        scale.clamped(mark.box.median), scale.clamped(mark.box.upperQuartile),
                        scale.clamped(mark.box.maximum));
        }
    }

    QCPGraph& addGraph(const QList<double>& keys, const QList<double>& values, const Panel& panel) {
        auto& graph = add<QCPGraph>();
        graph.setAdaptiveSampling(false);
        graph.setPen(Qt::NoPen);
        graph.setData(keys, withinScale(values, panel.values), true);
        return graph;
    }

    void addCurves(const Panel& panel) {
        for (const CurveMark& curve : panel.curves) {
            if (!curve.lows.isEmpty()) {
                QColor veil = curve.colour;
                veil.setAlphaF(0.3F);
                QCPGraph& floor = addGraph(curve.keys, curve.lows, panel);
                QCPGraph& ceiling = addGraph(curve.keys, curve.highs, panel);
                // The band gets an outline, because a lone spike has almost no area to fill.
                floor.setPen(flatPen(veil, 1));
                ceiling.setPen(flatPen(veil, 1));
                ceiling.setBrush(veil);
                ceiling.setChannelFillGraph(&floor);
            }
        }
        for (const CurveMark& curve : panel.curves) {
            addGraph(curve.keys, curve.values, panel).setPen(flatPen(curve.colour, curve.width));
        }
    }

    void addDots(const Panel& panel, const ChartTheme& theme) {
        for (const DotMarks& dots : panel.dots) {
            QCPGraph& graph = addGraph(dots.keys, dots.values, panel);
            graph.setLineStyle(QCPGraph::lsNone);
            graph.setScatterStyle(
                {QCPScatterStyle::ssCircle, flatPen(theme.paper(), 0.6), dots.colour, dots.size + 1});
        }
    }

    void addWhiskers(const Panel& panel, const ChartTheme& theme) {
        QMap<QRgb, QList<WhiskerMark>> byColour;
        for (const WhiskerMark& whisker : panel.whiskers) {
            byColour[(whisker.colour.isValid() ? whisker.colour : theme.text).rgb()].append(whisker);
        }
        if (theme.isDark && !panel.bars.isEmpty()) {
            // A dark halo keeps the light whiskers visible on light bars.
            QColor shadow = theme.paper();
            shadow.setAlphaF(0.5F);
            addErrorBars(panel.whiskers, panel, flatPen(shadow, 3));
        }
        for (auto each = byColour.cbegin(); each != byColour.cend(); ++each) {
            addErrorBars(each.value(), panel, flatPen(QColor(each.key()), 1.1));
        }
    }

    void addErrorBars(QList<WhiskerMark> whiskers, const Panel& panel, const QPen& pen) {
        std::ranges::stable_sort(whiskers, {}, &WhiskerMark::key);
        QList<double> keys;
        QList<double> centres;
        QList<double> above;
        for (const WhiskerMark& whisker : whiskers) {
            keys.append(whisker.key);
            centres.append(panel.values.clamped(whisker.ends.low));
            above.append(panel.values.clamped(whisker.ends.high) - centres.last());
        }
        QCPGraph& anchors = addGraph(keys, centres, panel);
        anchors.setVisible(false);
        auto& errors = add<QCPErrorBars>();
        errors.setDataPlottable(&anchors);
        errors.setData(QList<double>(above.size(), 0), above);
        errors.setPen(pen);
        errors.setSymbolGap(0);
        errors.setWhiskerWidth(std::clamp(panel.thickness * 0.42, 7.0, 12.0));
    }

    QCustomPlot m_plot;
    QCPAxis* m_keys = nullptr;
    QCPAxis* m_values = nullptr;
};

PlotCanvas::PlotCanvas() = default;

PlotCanvas::~PlotCanvas() = default;

void PlotCanvas::paint(QPainter& painter, const Panel& panel, const ChartTheme& theme) {
    // The plotter holds a widget, so it is made on first use: a renderer on a worker thread only lays out,
    // and must not create one.
    if (!m_plotter) {
        m_plotter = std::make_unique<Plotter>();
    }
    m_plotter->paint(painter, panel, theme);
}

} // namespace benchloupe
