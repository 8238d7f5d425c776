#pragma once

#include "charts/export/export_settings.h"
#include "charts/kinds/chart_ref.h"
#include "charts/paint/chart_renderer.h"

namespace benchloupe {

/// Draws the charts of one view as export settings ask. It has its own copy of the view.
class ChartArtist {
public:
    ChartArtist(View view, const ExportSettings& settings);

    const View& view() const { return m_view; }
    const ExportSettings& settings() const { return m_settings; }
    const ChartTheme& theme() const { return m_theme; }
    void setSettings(const ExportSettings& settings);
    void setView(View view) {
        m_view = std::move(view);
        m_last = {};
    }

    /// A chart as it is exported: one image, or several where it needs more height than one may have.
    struct Images {
        ChartRef chart;
        ChartSpec spec;
        QList<ChartLayout> layouts;
    };
    /// Lays out a chart. The last one is cached, and the reference is valid until the next call.
    const Images& imagesOf(const ChartRef& chart);
    /// The number of images for a chart. It skips the layout if the chart obviously fits in one.
    qsizetype imageCount(const ChartRef& chart);

    QSize pixelSize(const ChartLayout& layout) const;
    /// Paints `rows` rows of pixels from `top` on, at `scale` pixels per layout unit.
    QImage band(ChartLayout layout, double scale, int top, int rows);
    /// The whole layout as one image, for the clipboard.
    QImage image(const ChartLayout& layout);
    /// One <svg> element, with the chart's text as text.
    QString svg(const ChartSpec& spec, const ChartLayout& layout);
    /// The whole chart as one <svg> element, at its natural height.
    QString svg(const ChartSpec& spec);

private:
    View m_view;
    ExportSettings m_settings;
    ChartTheme m_theme;
    RenderOptions m_options;
    ChartRenderer m_renderer;
    Images m_last;
};

RenderOptions renderOptionsFor(const ExportSettings& settings);
Canvas canvasFor(const ExportSettings& settings);

/// "Redis 5.0.5 (Test: GET)"
QString fullTitle(const ChartSpec& spec);
/// Text for an element or a quoted attribute, without the characters that XML forbids.
QString markupText(const QString& text);

} // namespace benchloupe
