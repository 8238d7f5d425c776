#include "charts/layout/sheet.h"

#include <array>
#include <cmath>
#include <numbers>

namespace benchloupe {

double Sheet::stretched(double natural, qsizetype count, double least, double most) const {
    return std::clamp(std::floor(natural + stretch / double(std::max<qsizetype>(count, 1))), least, most);
}

void Sheet::put(const TextBlock& block, double x, double top) {
    for (TextPiece piece : block.pieces) {
        piece.rect.translate(x, std::round(top));
        scene.texts.append(piece);
    }
}

void Sheet::putTurned(const TextBlock& block, double centre, double bottom) {
    for (TextPiece piece : block.pieces) {
        piece.rect = QRectF(std::round(centre - block.height / 2) + piece.rect.top(),
                            bottom - piece.rect.right(), piece.rect.height(), piece.rect.width());
        piece.isTurned = true;
        scene.texts.append(piece);
    }
}

void Sheet::paragraph(const StyledText& text) {
    const TextBlock block = type.wrap(text, width());
    put(block, left, y);
    y += block.height;
}

void Sheet::rule(const QPointF& from, const QPointF& to, const QColor& colour) {
    const QRectF rect = QRectF(from, to).normalized();
    scene.patches.append({{std::floor(rect.x()), std::floor(rect.y()), std::max(rect.width(), 1.0),
                           std::max(rect.height(), 1.0)},
                          colour});
}

void Sheet::swatch(double x, double middle, const QColor& colour) {
    scene.patches.append({{std::round(x), std::round(middle - 5.5), 11, 11}, colour, 2});
}

void Sheet::marker(const QPointF& centre, int shape, const QColor& colour) {
    struct Outline {
        int corners;
        double radius;
        double turn;
    };
    constexpr std::array<Outline, 6> outlines = {
        {{0, 4.2, 0}, {4, 5.4, 0.125}, {3, 5.8, 0}, {4, 5.4, 0}, {3, 5.8, 0.5}, {5, 5, 0}}};
    const Outline& outline = outlines[size_t(std::max(shape, 0)) % outlines.size()];
    QPainterPath path;
    if (outline.corners == 0) {
        path.addEllipse(centre, outline.radius, outline.radius);
    } else {
        QPolygonF polygon;
        for (int corner = 0; corner < outline.corners; ++corner) {
            const double angle = 2 * std::numbers::pi * (outline.turn + double(corner) / outline.corners);
            polygon.append(centre + outline.radius * QPointF(std::sin(angle), -std::cos(angle)));
        }
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    scene.shapes.append({path, colour, theme.paper()});
}

void Sheet::highlight(const QRectF& rect, const Ink& ink) {
    scene.backdrops.append({rect, theme.tint(inkColour(ink, theme), 0.16), 3});
}

void Sheet::labelTicksBelow(const Scale& scale) {
    double taken = -margin;
    for (const AxisTick& tick : scale.ticks) {
        const TextBlock label = type.line(muted(tick.label));
        const double start = scale.pixel(tick.position) - label.width / 2;
        if (start >= std::max(taken + 8, 2.0) && start + label.width <= right + margin - 2) {
            put(label, start, y + 4);
            taken = start + label.width;
        }
    }
    y += 4 + Typesetter::lineHeight(TextStyle::Small);
}

void Sheet::labelTicksLeftOf(const Scale& scale, double x) {
    std::optional<double> previous;
    for (const AxisTick& tick : scale.ticks) {
        const double middle = scale.pixel(tick.position);
        if (!previous || std::abs(middle - *previous) >= Typesetter::lineHeight(TextStyle::Small) + 2) {
            putUpTo(type.line(muted(tick.label)), x, middle);
            previous = middle;
        }
    }
}

double Sheet::widestTick(const Scale& scale) {
    double widest = 0;
    for (const AxisTick& tick : scale.ticks) {
        widest = std::max(widest, type.width(tick.label, TextStyle::Small));
    }
    return std::ceil(widest);
}

QColor legibleOn(const QColor& fill) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    const double luminance =
        0.2126 * linear(fill.redF()) + 0.7152 * linear(fill.greenF()) + 0.0722 * linear(fill.blueF());
    return luminance > 0.19 ? QColor(0x0e1218) : QColor(Qt::white);
}

} // namespace benchloupe
