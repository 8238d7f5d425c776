#include "charts/layout/layouts.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

constexpr double lineLabelHeight = 18;

bool isClearOfText(const QRectF& rect, const Scene& scene) {
    return std::ranges::none_of(scene.texts, [&](const TextPiece& piece) {
        return piece.rect.adjusted(-2, 0, 2, 0).intersects(rect);
    });
}

void drawDashes(const QLineF& line, Sheet& sheet) {
    constexpr int dash = 4;
    constexpr int period = 7;
    const bool isUpright = line.dx() == 0;
    for (int along = 0; along + dash <= line.length(); along += period) {
        const QPointF start = line.pointAt(along / line.length());
        const QRectF rect(std::floor(start.x()), std::floor(start.y()), isUpright ? 1.25 : dash,
                          isUpright ? dash : 1.25);
        if (isClearOfText(rect, sheet.scene)) {
            sheet.scene.patches.append({rect, sheet.theme.text});
        }
    }
}

/// Puts the label at the first of `places` that is clear of text, or else on a new line below the plot.
void placeLineLabel(const TextBlock& label, const QList<QPointF>& places, Sheet& sheet) {
    for (const QPointF& place : places) {
        const QRectF rect(std::max(sheet.left, std::min(place.x(), sheet.right - label.width)), place.y(),
                          label.width, label.height);
        if (isClearOfText(rect, sheet.scene)) {
            sheet.put(label, rect.x(), rect.y());
            return;
        }
    }
    sheet.put(label, sheet.left, sheet.y + 4);
    sheet.y += label.height + 4;
}

/// Places the line's label and returns its geometry. Lines are drawn after all labels, so that their dashes
/// can skip the text.
QLineF labelledLine(const ReferenceLine& line, const Panel& panel, Sheet& sheet) {
    const TextBlock label = sheet.type.wrap(sheet.plain(line.label, TextStyle::SmallStrong), sheet.width());
    const QRectF plot = panel.rect();
    const double at = panel.values.pixel(line.value);
    QList<QPointF> places;
    if (panel.valuesRunAcross) {
        for (qsizetype row = 1; row <= sheet.lines.size(); ++row) {
            places.append({at - label.width / 2, plot.top() - double(row) * lineLabelHeight + 2});
        }
    }
    for (int step = 0; !panel.valuesRunAcross && step <= 16; ++step) {
        const double x = plot.right() - label.width - step * (plot.width() - label.width) / 16;
        places << QPointF(x, at - label.height - 2) << QPointF(x, at + 3);
    }
    placeLineLabel(label, places, sheet);
    return panel.valuesRunAcross ? QLineF(at, plot.top(), at, plot.bottom())
                                 : QLineF(plot.left(), at, plot.right(), at);
}

} // namespace

double roomForLineLabels(const ChartSpec& spec, Sheet& sheet) {
    const auto* plot = std::get_if<BarPlot>(&spec.plot);
    if (plot == nullptr || plot->isVertical || spec.lines.isEmpty()) {
        return 0;
    }
    // Labels of lines that are close together need a row each. The bars are not laid out yet, so the longest
    // is assumed to take 40% of the width.
    const double pixelsPerValue = 0.4 * sheet.width() / std::max(std::abs(spanOf(*plot).high), 1e-300);
    const auto touchesAnother = [&](const ReferenceLine& line) {
        return std::ranges::any_of(spec.lines, [&](const ReferenceLine& other) {
            const double widths = sheet.type.width(line.label, TextStyle::SmallStrong) +
                                  sheet.type.width(other.label, TextStyle::SmallStrong);
            return &other < &line && std::abs(other.value - line.value) * pixelsPerValue < widths / 2 + 6;
        });
    };
    return lineLabelHeight * double(1 + std::ranges::count_if(spec.lines, touchesAnother));
}

void layOutReferenceLines(Sheet& sheet) {
    QList<QLineF> drawn;
    for (const Panel& panel : sheet.lines.isEmpty() ? QList<Panel>() : sheet.scene.panels) {
        for (const ReferenceLine& line : std::as_const(sheet.lines)) {
            if (panel.values.range.contains(line.value)) {
                drawn.append(labelledLine(line, panel, sheet));
            }
        }
    }
    std::ranges::for_each(drawn, [&](const QLineF& line) { drawDashes(line, sheet); });
}

} // namespace benchloupe
