#include "charts/layout/label_rows.h"
#include "charts/layout/layouts.h"

#include <QPen>

namespace benchloupe {
namespace {

/// Labels the bands in up to two rows above the plot, largest step first. A label that does not fit is left
/// out.
void labelBands(const HistoryPlot& plot, const Scale& keys, double top, Sheet& sheet) {
    QList<HistoryPlot::Band> bands = plot.bands;
    std::ranges::stable_sort(bands, std::greater(), &HistoryPlot::Band::size);
    LabelRows rows(int(std::min<qsizetype>(bands.size(), 2)),
                   sheet.type.wrap(sheet.muted("0"), sheet.width()).height);
    for (const HistoryPlot::Band& band : std::as_const(bands)) {
        const TextBlock label =
            sheet.type.wrap({band.label, TextStyle::Small,
                             verdictColour(band.isWorse ? Verdict::Worse : Verdict::Better, sheet.theme)},
                            sheet.width());
        const double width = std::min(sheet.type.width(band.label, TextStyle::Small), sheet.width());
        const double left = std::clamp(keys.pixel((band.span.low + band.span.high) / 2) - width / 2,
                                       sheet.left, std::max(sheet.left, sheet.right - width));
        if (const std::optional<double> below =
                width < sheet.width() ? rows.place(left, width) : std::nullopt) {
            sheet.put(label, left, top + *below);
        }
    }
}

} // namespace

void layOutPlot(const HistoryPlot& plot, Sheet& sheet) {
    Extent extent;
    for (const double value : plot.values) {
        extent.add(value);
    }
    const double top = sheet.y;
    sheet.y += double(std::min<qsizetype>(plot.bands.size(), 2)) *
               sheet.type.wrap(sheet.muted("0"), sheet.width()).height;
    Panel panel = linePanel(extent, plot.isLogarithmic, sheet);
    panel.keys.range = plot.span;
    labelBands(plot, panel.keys, top, sheet);
    const QRectF area = panel.rect();
    for (const HistoryPlot::Band& band : plot.bands) {
        const QColor colour = verdictColour(band.isWorse ? Verdict::Worse : Verdict::Better, sheet.theme);
        const QRectF strip(QPointF(panel.keys.pixel(band.span.low) - 1, area.top()),
                           QPointF(panel.keys.pixel(band.span.high) + 1, area.bottom()));
        if (band.isFilled) {
            sheet.scene.backdrops.append({strip, sheet.theme.tint(colour, 0.18)});
        }
    }
    panel.dots.append({plot.positions, plot.values,
                       sheet.theme.tint(inkColour({.slot = 0}, sheet.theme), 0.75),
                       plot.values.size() > 150 ? 3.5 : 5.5});
    for (const HistoryPlot::Level& level : plot.levels) {
        QPainterPath line(QPointF(panel.keys.pixel(level.span.low), panel.values.pixel(level.value)));
        line.lineTo(panel.keys.pixel(level.span.high), panel.values.pixel(level.endValue));
        sheet.scene.shapes.append(
            {QPainterPathStroker(QPen(Qt::black, 1.8)).createStroke(line), sheet.theme.text});
    }
    panel.keys.ticks = historyTicks(plot, plot.span, int(area.width() / 100));
    sheet.labelTicksBelow(panel.keys);
    panel.keys.ticks.clear();
    sheet.scene.hits.append({area, plot.target});
    sheet.scene.panels.append(panel);
}

} // namespace benchloupe
