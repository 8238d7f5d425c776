#include "ui/chart_views/drawn_chart.h"

#include "charts/export/chart_artist.h"
#include "models/wording/sentences.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// Tooltip lines for a mark that is not a single measurement, such as a mean or a value per watt.
QStringList detailsOfMark(const ChartSpec& spec, const ChartTarget& target) {
    if (const auto* plot = std::get_if<BarPlot>(&spec.plot)) {
        for (const Bar& bar : plot->bars) {
            if (bar.target == target) {
                return {bar.group.isEmpty() ? bar.label : bar.group + ": " + bar.label,
                        bar.value ? bar.valueText + ' ' + spec.unit : bar.absence.text(), bar.changeText,
                        bar.detail, bar.note};
            }
        }
    } else if (const auto* grid = std::get_if<GridPlot>(&spec.plot)) {
        for (const GridRow& row : grid->rows) {
            for (int column = 0; column < row.cells.size(); ++column) {
                if (row.cells[column].target == target) {
                    return {row.label, row.detail, grid->columns[column] + ": " + row.cells[column].text};
                }
            }
        }
    } else if (const auto* scatter = std::get_if<ScatterPlot>(&spec.plot)) {
        for (const ScatterPoint& point : scatter->points) {
            if (point.target == target) {
                return {point.label, point.uprightText + ", at " + point.acrossText};
            }
        }
    } else if (const auto* pie = std::get_if<PiePlot>(&spec.plot)) {
        for (const Slice& slice : pie->slices) {
            if (slice.target == target) {
                return {slice.label + ": " + QString::number(slice.count), slice.detail};
            }
        }
    }
    return {};
}

} // namespace

DrawnChart::DrawnChart(ChartRenderer& renderer, ChartSpec spec, const ExportSettings& settings)
    : m_renderer(renderer), m_spec(std::move(spec)), m_options(renderOptionsFor(settings)) {
    if (const Canvas canvas = canvasFor(settings); canvas.isFixed) {
        ChartTheme theme = themeFor(settings);
        theme.background = theme.paper();
        m_images = renderer.images(m_spec, canvas, theme, m_options);
    }
    m_options.fontScale = 1;
}

std::pair<ChartLayout, double> DrawnChart::imageAt(qsizetype index, double width) const {
    constexpr int gap = 8;
    ChartLayout image = m_images[index];
    image.scale *= width / image.size.width();
    image.size *= width / image.size.width();
    return {image, double(index) * (std::ceil(image.size.height()) + gap)};
}

int DrawnChart::heightFor(int width) {
    if (!m_images.isEmpty()) {
        const auto [last, top] = imageAt(m_images.size() - 1, width);
        return int(top + last.size.height());
    }
    if (!m_heights.contains(width)) {
        forgetPixels();
        m_layout =
            m_renderer.layOut(m_spec, width, ChartTheme::fromPalette(QGuiApplication::palette()), m_options);
        m_heights.insert(width, int(m_layout.size.height()));
    }
    return m_heights[width];
}

void DrawnChart::paint(QPainter& painter, const QRect& rect, const QRect& exposed, const QPalette& palette) {
    const QRect needed = (rect & exposed).translated(-rect.topLeft());
    const qreal scale = painter.device()->devicePixelRatio();
    const ChartTheme theme = ChartTheme::fromPalette(palette);
    if (rect.size() != m_layout.size || theme != m_layout.theme) {
        m_layout = m_images.isEmpty() ? m_renderer.layOut(m_spec, QSizeF(rect.size()), theme, m_options)
                                      : ChartLayout{.size = rect.size(), .theme = theme};
        forgetPixels();
    }
    if (std::exchange(m_scale, scale) != scale) {
        forgetPixels();
    }
    if (needed.isEmpty()) {
        return;
    }
    // The first paint draws only the visible strip, so that a change of view shows quickly. Whole bands are
    // drawn once the user scrolls beyond that strip.
    if (m_firstPart.isNull()) {
        m_firstTop = needed.top();
        m_firstPart = paintedStrip(m_firstTop, needed.height());
    }
    if (needed.top() >= m_firstTop &&
        needed.bottom() < m_firstTop + m_firstPart.deviceIndependentSize().toSize().height()) {
        painter.drawPixmap(rect.x(), rect.y() + m_firstTop, m_firstPart);
        return;
    }
    for (int top = needed.top() - needed.top() % bandHeight; top <= needed.bottom(); top += bandHeight) {
        if (!m_bands.contains(top)) {
            m_bands.insert(top, new QPixmap(paintedStrip(top, std::min(bandHeight, rect.height() - top))));
        }
        painter.drawPixmap(rect.x(), rect.y() + top, *m_bands[top]);
    }
}

QPixmap DrawnChart::paintedStrip(int top, int height) const {
    const QSize size(int(m_layout.size.width()), height);
    QPixmap strip(size * m_scale);
    strip.setDevicePixelRatio(m_scale);
    strip.fill(m_images.isEmpty() ? m_layout.theme.paper() : m_layout.theme.grid);
    ChartLayout onFilled = m_layout;
    onFilled.theme.background.setAlpha(0);
    QPainter painter(&strip);
    painter.setClipRect(QRect(QPoint(), size));
    if (m_images.isEmpty()) {
        m_renderer.paint(painter, onFilled, QPointF(0, -top));
    }
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        if (const auto [image, imageTop] = imageAt(index, size.width());
            imageTop < top + height && imageTop + image.size.height() > top) {
            m_renderer.paint(painter, image, QPointF(0, imageTop - top));
        }
    }
    return strip;
}

void DrawnChart::forgetPixels() {
    m_firstPart = {};
    m_bands.clear();
}

ChartLayout DrawnChart::layoutAt(const QSizeF& size) const {
    return size == m_layout.size ? m_layout : m_renderer.layOut(m_spec, size, ChartTheme::light(), m_options);
}

ChartTarget DrawnChart::targetAt(const QRect& rect, const QPoint& point) const {
    for (qsizetype index = m_images.size() - 1; index >= 0; --index) {
        if (const auto [image, top] = imageAt(index, rect.width()); point.y() >= rect.top() + top) {
            return image.targetAt(rect.topLeft() + QPointF(0, top), point);
        }
    }
    return rect.contains(point) ? layoutAt(rect.size()).targetAt(rect.topLeft(), point) : ChartTarget();
}

QStringList DrawnChart::detailsOf(const View& view, const ChartTarget& target) const {
    if (target == ChartTarget()) {
        return {};
    }
    if (m_spec.marksAreMeasurements && target.row >= 0 && target.run >= 0) {
        return measurementDetails(view, target.row, target.run);
    }
    return detailsOfMark(m_spec, target);
}

} // namespace benchloupe
