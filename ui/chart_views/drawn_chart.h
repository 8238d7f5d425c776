#pragma once

#include "charts/export/export_settings.h"
#include "charts/paint/chart_renderer.h"

#include <QCache>
#include <QPixmap>

namespace benchloupe {

/// A chart on screen. It keeps its pixels until its size, palette or screen changes.
class DrawnChart {
public:
    /// A very tall chart is kept in bands of this height, and only a few of them.
    static constexpr int bandHeight = 2048;
    static constexpr int keptBands = 3;

    /// With a fixed canvas it shows the very images of an export, one below the other.
    DrawnChart(ChartRenderer& renderer, ChartSpec spec, const ExportSettings& settings = {});

    const ChartSpec& spec() const { return m_spec; }
    int heightFor(int width);
    /// Paints at least the part of `rect` that lies in `exposed`.
    void paint(QPainter& painter, const QRect& rect, const QRect& exposed, const QPalette& palette);

    ChartTarget targetAt(const QRect& rect, const QPoint& point) const;
    /// Where the axes lie. Empty if it has none.
    QRectF plotArea(const QRect& rect) const { return layoutAt(rect.size()).plotArea(); }
    /// What a tooltip says about a target, if anything.
    QStringList detailsOf(const View& view, const ChartTarget& target) const;

private:
    QPixmap paintedStrip(int top, int height) const;
    /// For pointing, which may come before the first paint at this size.
    ChartLayout layoutAt(const QSizeF& size) const;
    /// One of the export's images at that width, and how far it lies from the top.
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
