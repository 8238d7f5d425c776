#pragma once

#include "charts/export/export_settings.h"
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

    /// As laid out, before the scale.
    QSize sizeOf(const ChartSpec& spec);
    QSize pixelSize(const QSize& size) const;
    /// Rows of pixels from `top` on, of a chart of that size.
    QImage band(const ChartSpec& spec, const QSize& size, int top, int rows);
    /// The whole chart, at a smaller scale if it would be too large for other programs to take.
    QImage image(const ChartSpec& spec);
    /// One <svg> element, with the chart's text as text.
    QString svg(const ChartSpec& spec);

private:
    QImage canvas(const QSize& pixels) const;

    View m_view;
    ExportSettings m_settings;
    ChartTheme m_theme;
    RenderOptions m_options;
    ChartRenderer m_renderer;
};

/// "Redis 5.0.5 (Test: GET)"
QString fullTitle(const ChartSpec& spec);
/// Text for an element or a quoted attribute, without the characters that XML forbids.
QString markupText(const QString& text);

} // namespace benchloupe
