#include "charts/layout/layouts.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// Finds each label a place beside its point that touches no point and no other label.
class LabelPlacer {
public:
    LabelPlacer(const QRectF& room, const QList<QPointF>& points) : m_room(room) {
        for (const QPointF& point : points) {
            m_taken.append({point - QPointF(6, 6), QSizeF(12, 12)});
        }
    }

    void avoidLine(const QLineF& line) {
        for (int step = 0; step * 6 < line.length(); ++step) {
            m_line.append(line.pointAt(step * 6 / line.length()));
        }
    }

    /// The frontier is crossed only where nothing else is free.
    std::optional<QPointF> place(const QPointF& point, const TextBlock& label) {
        const double width = label.width;
        const double height = label.height;
        const QList<QPointF> offsets = {
            {9, -height / 2}, {-9 - width, -height / 2}, {-width / 2, -7 - height}, {-width / 2, 7},
            {7, 3},           {-7 - width, -3 - height}, {7, -3 - height},          {-7 - width, 3}};
        for (const bool mayCross : {false, true}) {
            for (const QPointF& offset : offsets) {
                const QRectF rect(point.x() + offset.x(), std::round(point.y() + offset.y()), width, height);
                if (m_room.contains(rect) &&
                    std::ranges::none_of(m_taken,
                                         [&](const QRectF& other) { return other.intersects(rect); }) &&
                    (mayCross ||
                     std::ranges::none_of(m_line, [&](const QPointF& on) { return rect.contains(on); }))) {
                    m_taken.append(rect.adjusted(-4, 0, 4, 0));
                    return rect.topLeft();
                }
            }
        }
        return std::nullopt;
    }

private:
    QRectF m_room;
    QList<QRectF> m_taken;
    QList<QPointF> m_line;
};

Panel scatterPanel(const ScatterPlot& plot, Sheet& sheet) {
    const auto scaleOf = [&](double ScatterPoint::*field) {
        return Scale::forBars({0, std::ranges::max(plot.points, {}, field).*field * 1.1}, false);
    };
    Panel panel = uprightPanel(scaleOf(&ScatterPoint::upright), sheet.stretched(330, 1, 190, 900), 44, sheet);
    panel.keys.range = scaleOf(&ScatterPoint::across).range;
    panel.keys.place(panel.keys.from, panel.keys.to, 90);
    sheet.labelTicksBelow(panel.keys);
    const TextBlock name = sheet.type.wrap(sheet.muted(plot.acrossName), sheet.width());
    sheet.putCentred(name, (panel.keys.from + panel.keys.to) / 2, sheet.y + 2);
    sheet.y += name.height + 4;
    return panel;
}

} // namespace

void layOutPlot(const ScatterPlot& plot, Sheet& sheet) {
    Panel panel = scatterPanel(plot, sheet);
    QList<QPointF> places;
    for (const ScatterPoint& point : plot.points) {
        places.append({panel.keys.pixel(point.across), panel.values.pixel(point.upright)});
    }
    LabelPlacer placer(panel.rect(), places);
    CurveMark frontier{.colour = sheet.theme.axis};
    QList<qsizetype> order;
    std::optional<QPointF> previous;
    for (qsizetype index = 0; index < places.size(); ++index) {
        const ScatterPoint& point = plot.points[index];
        order.append(index);
        if (point.isOnFrontier) {
            frontier.keys.append(point.across);
            frontier.values.append(point.upright);
            placer.avoidLine({std::exchange(previous, places[index]).value_or(places[index]), places[index]});
        }
    }
    panel.curves.append(frontier);
    std::ranges::stable_sort(order, std::greater(), [&](qsizetype index) {
        return std::pair(plot.points[index].isHighlighted, plot.points[index].isOnFrontier);
    });

    // A name that finds no place goes below the plot, and its number stands in for it.
    QStringList key;
    for (const qsizetype index : std::as_const(order)) {
        const ScatterPoint& point = plot.points[index];
        const QColor colour = inkColour(point.ink, sheet.theme);
        const double radius = point.isHighlighted ? 6 : 4.5;
        QPainterPath dot;
        dot.addEllipse(places[index], radius, radius);
        sheet.scene.shapes.append({dot, point.isOnFrontier ? colour : sheet.theme.tint(colour, 0.3), colour});
        sheet.scene.hits.append({{places[index] - QPointF(8, 8), QSizeF(16, 16)}, point.target});
        const TextBlock name = sheet.type.wrap(
            sheet.plain(point.label, point.isHighlighted ? TextStyle::BodyStrong : TextStyle::Body), 170);
        if (const auto at = name.pieces.size() <= 2 ? placer.place(places[index], name) : std::nullopt) {
            sheet.put(name, at->x(), at->y());
            continue;
        }
        const TextBlock number =
            sheet.type.line(sheet.plain(QString::number(key.size() + 1), TextStyle::SmallStrong));
        if (const auto at = placer.place(places[index], number)) {
            sheet.put(number, at->x(), at->y());
        }
        key.append(QString("(%1)\u00a0").arg(key.size() + 1) + point.label + ", " + point.uprightText +
                   " at " + point.acrossText);
    }
    sheet.paragraph(sheet.plain(key.join("; "), TextStyle::Small));
    sheet.scene.panels.append(panel);
}

} // namespace benchloupe
