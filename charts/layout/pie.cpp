#include "charts/layout/layouts.h"
#include "models/text/number_text.h"

#include <cmath>
#include <numbers>

namespace benchloupe {
namespace {

constexpr double pieHoleShare = 0.52;

/// `start` and `share` are fractions of a turn, clockwise from the top.
QPainterPath ringSector(const QPointF& centre, double radius, double start, double share) {
    const auto square = [&](double half) {
        return QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half);
    };
    const QRectF outer = square(radius);
    const QRectF inner = square(radius * pieHoleShare);
    QPainterPath path;
    if (share >= 1) {
        path.addEllipse(outer);
        path.addEllipse(inner);
        return path;
    }
    const double angle = 90 - 360 * start;
    path.arcMoveTo(outer, angle);
    path.arcTo(outer, angle, -360 * share);
    path.arcTo(inner, angle - 360 * share, 360 * share);
    path.closeSubpath();
    return path;
}

void layOutRing(const PiePlot& plot, int total, const QPointF& centre, double radius, Sheet& sheet) {
    double start = 0;
    for (const Slice& slice : plot.slices) {
        if (slice.count == 0) {
            continue;
        }
        const double share = double(slice.count) / total;
        const QColor colour = inkColour(slice.ink, sheet.theme);
        const QPainterPath sector = ringSector(centre, radius, start, share);
        sheet.scene.shapes.append({sector, colour, sheet.theme.paper()});
        sheet.scene.hits.append({sector.boundingRect(), slice.target, sector});

        const TextBlock count =
            sheet.type.line({displayNumber(slice.count), TextStyle::BodyStrong, legibleOn(colour)});
        const double middle = radius * (1 + pieHoleShare) / 2;
        const double needed = std::hypot(count.width, count.height);
        if (share < 1 && 2 * std::numbers::pi * middle * share >= needed + 4 &&
            radius * (1 - pieHoleShare) >= needed) {
            const double angle = 2 * std::numbers::pi * (start + share / 2);
            const QPointF at = centre + middle * QPointF(std::sin(angle), -std::cos(angle));
            sheet.putCentred(count, at.x(), at.y() - count.height / 2);
        }
        start += share;
    }
    const TextBlock sum = sheet.type.line(sheet.plain(displayNumber(total), TextStyle::Title));
    if (sum.width < 2 * radius * pieHoleShare - 8) {
        sheet.putCentred(sum, centre.x(), centre.y() - sum.height / 2);
    }
}

} // namespace

void layOutPlot(const PiePlot& plot, Sheet& sheet) {
    int total = 0;
    for (const Slice& slice : plot.slices) {
        total += slice.count;
    }
    const double diameter = std::min(sheet.stretched(176, 1, 110, 420), std::floor(sheet.width() * 0.36));
    const double listOffset = diameter + std::min(std::round(sheet.width() * 0.045), 40.0);
    const double countRoom = sheet.type.width(displayNumber(total), TextStyle::LabelStrong) + 16;
    const double shareRoom = sheet.type.width(displayPercent(1), TextStyle::Body) + 12;

    QList<TextBlock> names;
    double nameWidth = 0;
    double listHeight = 0;
    for (const Slice& slice : plot.slices) {
        names.append(sheet.type.wrap(
            {sheet.plain(slice.label, TextStyle::Label), sheet.muted(slice.detail, TextStyle::Body)},
            sheet.width() - listOffset - 18 - countRoom - shareRoom));
        nameWidth = std::max(nameWidth, names.last().width);
        listHeight += names.last().height + 8;
    }
    const double height = std::max(diameter, listHeight);
    const double used = listOffset + 18 + nameWidth + countRoom + shareRoom;
    const double left = sheet.left + std::floor(std::max(sheet.width() - used, 0.0) / 2);
    const double listLeft = left + listOffset;
    layOutRing(plot, total, {left + diameter / 2, sheet.y + diameter / 2}, diameter / 2, sheet);

    const double countRight = listLeft + 18 + nameWidth + countRoom;
    double top = sheet.y + std::floor((height - listHeight) / 2);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Slice& slice = plot.slices[index];
        const double middle = top + 12;
        sheet.swatch(listLeft, middle, inkColour(slice.ink, sheet.theme));
        sheet.put(names[index], listLeft + 18, top + 4);
        sheet.putUpTo(sheet.type.line(sheet.plain(displayNumber(slice.count), TextStyle::LabelStrong)),
                      countRight, middle);
        const QString share = displayPercent(double(slice.count) / std::max(total, 1));
        sheet.putUpTo(sheet.type.line(sheet.muted(share, TextStyle::Body)), countRight + shareRoom, middle);
        sheet.scene.hits.append(
            {{listLeft, top, sheet.right - listLeft, names[index].height + 8}, slice.target});
        top += names[index].height + 8;
    }
    sheet.y += height + 2;
}

} // namespace benchloupe
