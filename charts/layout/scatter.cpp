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

    /// Returns the label's top left corner, or nothing if it does not fit. It overlaps the frontier line only
    /// as a last resort.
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
    const auto scaleOf = [&](const ScatterAxis& axis, double ScatterPoint::*field) {
        return axis.range ? Scale{*axis.range, axis.isLogarithmic}
                          : Scale::forBars({0, std::ranges::max(plot.points, {}, field).*field * 1.1}, false);
    };
    Panel panel = uprightPanel(scaleOf(plot.upright, &ScatterPoint::upright),
                               sheet.stretched(330, 1, 130, 900), 44, sheet);
    const Scale across = scaleOf(plot.across, &ScatterPoint::across);
    panel.keys.range = across.range;
    panel.keys.isLogarithmic = across.isLogarithmic;
    panel.keys.place(panel.keys.from, panel.keys.to, 90);
    if (!plot.across.ticks.isEmpty()) {
        panel.keys.ticks = plot.across.ticks;
        panel.keys.ticks.removeIf(
            [&](const AxisTick& tick) { return !across.range.contains(tick.position); });
    }
    sheet.labelTicksBelow(panel.keys);
    const TextBlock name = sheet.type.wrap(sheet.muted(plot.acrossName), sheet.width());
    sheet.putCentred(name, (panel.keys.from + panel.keys.to) / 2, sheet.y + 2);
    sheet.y += name.height + 4;
    return panel;
}

/// Lays out the points that lie within the axes.
class PointLayout {
public:
    PointLayout(const ScatterPlot& plot, Panel& panel, Sheet& sheet)
        : m_plot(plot), m_panel(panel), m_sheet(sheet),
          m_hasFrontier(std::ranges::any_of(plot.points, &ScatterPoint::isOnFrontier)) {
        for (const ScatterPoint& point : plot.points) {
            if (panel.keys.range.contains(point.across) && panel.values.range.contains(point.upright)) {
                m_points.append(&point);
            }
        }
        std::ranges::stable_sort(m_points, std::greater(), [](const ScatterPoint* point) {
            return std::pair(point->isHighlighted, point->isOnFrontier);
        });
    }

    /// Adds the dots. With over 300 points, only one is drawn per 4 × 4 pixel square.
    void addDots() {
        constexpr qsizetype mostLargeDots = 300;
        const bool isCrowded = m_points.size() > mostLargeDots;
        QSet<std::pair<int, int>> taken;
        for (const ScatterPoint* point : std::as_const(m_points)) {
            const QPointF place = placeOf(*point);
            const std::pair square(int(place.x() / 4), int(place.y() / 4));
            if (isCrowded && taken.contains(square)) {
                continue;
            }
            taken.insert(square);
            const QColor colour = inkColour(point->ink, m_sheet.theme);
            const bool isPale = m_hasFrontier && !point->isOnFrontier;
            m_sheet.scene.hits.append({{place - QPointF(7, 7), QSizeF(14, 14)}, point->target});
            if (isCrowded && (isPale || !m_hasFrontier)) {
                m_sheet.scene.patches.append({{place.toPoint() - QPoint(2, 2), QSizeF(4, 4)},
                                              m_sheet.theme.tint(colour, isPale ? 0.5 : 1)});
                continue;
            }
            const double radius = point->isHighlighted ? 6 : m_plot.labelsPoints ? 4.5 : 3.5;
            QPainterPath dot;
            dot.addEllipse(place, radius, radius);
            m_sheet.scene.shapes.prepend({dot, isPale ? m_sheet.theme.tint(colour, 0.3) : colour, colour});
            if (point->whisker && !isCrowded) {
                m_panel.whiskers.append({point->across,
                                         {m_panel.values.clamped(point->whisker->low),
                                          m_panel.values.clamped(point->whisker->high)},
                                         colour});
            }
        }
    }

    /// Labels at most 60 points. With up to 30 points, a name that does not fit is replaced by a number and
    /// listed below the plot. With more, it is dropped, and a plot with a frontier names only the frontier's
    /// points and the highlighted ones.
    void addLabels() {
        constexpr qsizetype mostInKey = 30;
        constexpr qsizetype mostNamed = 60;
        const auto place = [&](const ScatterPoint* point) { return placeOf(*point); };
        LabelPlacer placer(m_panel.rect(), listOf(m_points.mid(0, 300), place));
        addFrontier(placer);
        QStringList key;
        for (const ScatterPoint* point :
             m_plot.labelsPoints ? m_points.mid(0, mostNamed) : QList<const ScatterPoint*>()) {
            if (m_points.size() > mostInKey && m_hasFrontier && !point->isOnFrontier &&
                !point->isHighlighted) {
                break;
            }
            const TextBlock name =
                m_sheet.type.wrap(m_sheet.plain(point->label, point->isHighlighted   ? TextStyle::BodyStrong
                                                              : m_points.size() > 15 ? TextStyle::Small
                                                                                     : TextStyle::Body),
                                  170);
            if (const auto at =
                    name.pieces.size() <= 2 ? placer.place(placeOf(*point), name) : std::nullopt) {
                m_sheet.put(name, at->x(), at->y());
            } else if (m_points.size() <= mostInKey) {
                const TextBlock number =
                    m_sheet.type.line(m_sheet.plain(QString::number(key.size() + 1), TextStyle::SmallStrong));
                if (const auto beside = placer.place(placeOf(*point), number)) {
                    m_sheet.put(number, beside->x(), beside->y());
                }
                key.append(QString("(%1)\u00a0").arg(key.size() + 1) + point->label + ", " +
                           point->uprightText + " at " + point->acrossText);
            }
        }
        m_sheet.paragraph(m_sheet.plain(key.join("; "), TextStyle::Small));
    }

private:
    QPointF placeOf(const ScatterPoint& point) const {
        return {m_panel.keys.pixel(point.across), m_panel.values.pixel(point.upright)};
    }

    void addFrontier(LabelPlacer& placer) {
        CurveMark frontier{.colour = m_sheet.theme.axis};
        std::optional<QPointF> previous;
        for (const ScatterPoint& point : m_plot.points) {
            if (point.isOnFrontier) {
                frontier.keys.append(point.across);
                frontier.values.append(point.upright);
                placer.avoidLine(
                    {std::exchange(previous, placeOf(point)).value_or(placeOf(point)), placeOf(point)});
            }
        }
        m_panel.curves += m_hasFrontier ? QList{frontier} : QList<CurveMark>();
    }

    const ScatterPlot& m_plot;
    Panel& m_panel;
    Sheet& m_sheet;
    bool m_hasFrontier;
    QList<const ScatterPoint*> m_points; ///< The most important first.
};

} // namespace

void layOutPlot(const ScatterPlot& plot, Sheet& sheet) {
    Panel panel = scatterPanel(plot, sheet);
    for (const ScatterCurve& curve : plot.curves) {
        panel.curves.append({.keys = curve.across,
                             .values = curve.upright,
                             .colour = inkColour(curve.ink, sheet.theme),
                             .width = curve.ink.slot < 0 ? 1.2 : 2});
    }
    PointLayout points(plot, panel, sheet);
    points.addDots();
    points.addLabels();
    sheet.scene.panels.append(panel);
}

} // namespace benchloupe
