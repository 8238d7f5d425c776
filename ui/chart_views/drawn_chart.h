#pragma once

#include "charts/export/export_settings.h"
#include "charts/paint/chart_renderer.h"

#include <QCache>
#include <QPixmap>

namespace benchloupe {

/// Lays out and paints one chart on screen. The pixels are cached until the size, the palette or the device
/// pixel ratio changes.
class DrawnChart {
public:
    /// The pixels are cached in horizontal bands, a few at a time, to limit the memory of a very tall chart.
    static constexpr int bandHeight = 2048;
    static constexpr int keptBands = 3;

    /// If `settings` has a fixed canvas, the chart is shown as the images that an export would write, one
    /// below the other.
    DrawnChart(ChartRenderer& renderer, ChartSpec spec, const ExportSettings& settings = {});

    const ChartSpec& spec() const { return m_spec; }
    int heightFor(int width);
    /// Paints at least the part of `rect` that lies in `exposed`.
    void paint(QPainter& painter, const QRect& rect, const QRect& exposed, const QPalette& palette);

    ChartTarget targetAt(const QRect& rect, const QPoint& point) const;
    /// The rectangle that the axes span. Empty if the chart has no axes.
    QRectF plotArea(const QRect& rect) const { return layoutAt(rect.size()).plotArea(); }
    /// What a tooltip says about a target, if anything.
    QStringList detailsOf(const View& view, const ChartTarget& target) const;

private:
    QPixmap paintedStrip(int top, int height) const;
    /// The layout for hit tests. It is computed afresh if the chart has not yet been painted at this size.
    ChartLayout layoutAt(const QSizeF& size) const;
    /// One of the fixed-canvas images scaled to `width`, and its distance from the top.
    std::pair<ChartLayout, double> imageAt(qsizetype index, double width) const;
    void forgetPixels();

    ChartRenderer& m_renderer;
    ChartSpec m_spec;
    RenderOptions m_options;
    QList<ChartLayout> m_images;

    QHash<int, int> m_heights;
    ChartLayout m_layout;
    QPixmap m_firstPart;
    int m_firstTop = 0;
    QCache<int, QPixmap> m_bands{keptBands};
    qreal m_scale = 0;
};

} // namespace benchloupe
