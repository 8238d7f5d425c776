#include "charts/layout/bar_marks.h"
#include "charts/layout/layouts.h"
#include "models/analysis/facts/comparison.h"
#include "models/text/number_text.h"

#include <cmath>

namespace benchloupe {
namespace {

/// A lead as a ratio to `reference`. A lead of 0.25 gives 1.25 against the worst run and 0.8 against the
/// best.
double ratioOfLead(double lead, NormalizeTo reference) {
    const bool isBelowOne =
        reference == NormalizeTo::Best || (reference == NormalizeTo::Baseline && lead < 0);
    return isBelowOne ? 1 / (1 + std::abs(lead)) : 1 + std::abs(lead);
}

StyledText leadText(const DeltaPlot& plot, const DeltaBar& bar, const Sheet& sheet) {
    const QString text =
        plot.ratiosTo ? timesText(ratioOfLead(bar.lead, *plot.ratiosTo)) : displayPercent(std::abs(bar.lead));
    return isRealDifference(bar.verdict) ? sheet.plain(text, TextStyle::BodyStrong)
           : plot.hasSpread
               ? sheet.muted(bar.verdict == Verdict::Untested && !bar.isMean ? text + " (no error data)"
                                                                             : text,
                             TextStyle::Body)
               : sheet.plain(text, TextStyle::Body);
}

double leadPosition(const DeltaPlot& plot, double lead) {
    return plot.isLogarithmic ? std::copysign(std::log1p(std::abs(lead)), lead) : lead;
}

Scale leadScale(const DeltaPlot& plot, double from, double to) {
    constexpr double spacing = 56;
    Scale leads = Scale::forBars(plot.span, false);
    leads.place(from, to, spacing, TickStyle::Lead);
    Scale scale =
        Scale::forBars({leadPosition(plot, plot.span.low), leadPosition(plot, plot.span.high)}, false);
    scale.from = from;
    scale.to = to;
    if (!plot.isLogarithmic || std::max(-plot.span.low, plot.span.high) < 2) {
        for (const AxisTick& tick : std::as_const(leads.ticks)) {
            scale.ticks.append({leadPosition(plot, tick.position), tick.label});
        }
        return scale;
    }
    scale.ticks.append({0, "0%"});
    for (const int side : {-1, 1}) {
        double taken = scale.pixel(0);
        for (const double lead : {0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 1e2, 1e3, 1e4, 1e5}) {
            const double position = leadPosition(plot, side * lead);
            if (scale.range.contains(position) && std::abs(scale.pixel(position) - taken) >= spacing) {
                taken = scale.pixel(position);
                scale.ticks.insert(side < 0 ? 0 : scale.ticks.size(),
                                   {position, displayNumber(lead * 100) + u'%'});
            }
        }
    }
    return scale;
}

constexpr double sideGap = 9;

QString leftSideText(const DeltaPlot& plot) {
    return "◀ " + plot.baseline.label + " ahead";
}

QString rightSideText(const DeltaPlot& plot) {
    return plot.compared.label + " ahead ▶";
}

/// The x range for the zero line that leaves room for "◀ A ahead" on its left and "B ahead ▶" on its right.
Interval roomForZero(const DeltaPlot& plot, Sheet& sheet) {
    const auto room = [&](const QString& text) {
        const double whole = std::ceil(sheet.type.width(text, TextStyle::BodyStrong)) + 1;
        // A long name wraps onto two lines rather than take width from the bars.
        return std::min((whole > sheet.width() / 6 ? whole * 0.7 : whole) + sideGap, sheet.width() * 0.28);
    };
    return {sheet.left + room(leftSideText(plot)), sheet.right - room(rightSideText(plot))};
}

/// Shortens the axis, by half at most, where its zero would lie outside `room`.
Scale leadScaleAround(const DeltaPlot& plot, double from, double to, Interval room) {
    const double zero = leadScale(plot, from, to).pixel(0);
    const double middle = (from + to) / 2;
    if (zero > room.high && zero > from) {
        to = std::max(from + (to - from) * (room.high - from) / (zero - from), middle);
    } else if (zero < room.low && zero < to) {
        from = std::min(to - (to - from) * (to - room.low) / (to - zero), middle);
    }
    return leadScale(plot, std::round(from), std::round(to));
}

/// Lays out "◀ A ahead   B ahead ▶", on either side of x = `parting`.
void layOutSides(const DeltaPlot& plot, double parting, Sheet& sheet) {
    const auto side = [&](const LegendEntry& run, const QString& text, double room, Qt::Alignment alignment) {
        // Run colours are blended towards the text colour, because pale ones are hard to read as text.
        const QColor colour = blended(sheet.theme.text, inkColour(run.ink, sheet.theme), 0.82);
        return sheet.type.wrap({text, TextStyle::BodyStrong, colour}, room, alignment);
    };
    const TextBlock left =
        side(plot.baseline, leftSideText(plot), parting - sideGap - sheet.left, Qt::AlignRight);
    const TextBlock right =
        side(plot.compared, rightSideText(plot), sheet.right - parting - sideGap, Qt::AlignLeft);
    sheet.y += std::max(left.height, right.height);
    sheet.put(left, parting - sideGap - left.width, sheet.y - left.height);
    sheet.put(right, parting + sideGap, sheet.y - right.height);
    sheet.y += 6;
}

} // namespace

void layOutPlot(const DeltaPlot& plot, Sheet& sheet) {
    QList<TextBlock> names;
    double nameWidth = 0;
    double leftRoom = 0;
    double rightRoom = 0;
    for (const DeltaBar& bar : plot.bars) {
        names.append(sheet.type.wrap(
            {sheet.plain(bar.title, TextStyle::BodyStrong), sheet.plain(bar.options, TextStyle::Body),
             sheet.muted(bar.unit.isEmpty() ? QString() : "· " + bar.unit, TextStyle::Body)},
            sheet.width() * (sheet.isClean ? 0.22 : 0.46), Qt::AlignRight));
        nameWidth = std::max(nameWidth, names.last().width);
        double& room = bar.lead < 0 ? leftRoom : rightRoom;
        room = std::max(room, std::ceil(sheet.type.width(leadText(plot, bar, sheet))) + 7);
    }
    const double nameRight = std::ceil(sheet.left + nameWidth);

    const double plotLeft = nameRight + 12 + leftRoom;
    const Interval zeroRoom = roomForZero(plot, sheet);
    Panel panel{.values = leadScaleAround(plot, plotLeft, std::max(sheet.right - rightRoom, plotLeft + 10),
                                          zeroRoom)};
    for (AxisTick& tick : panel.values.ticks) {
        if (const double lead = plot.isLogarithmic
                                    ? std::copysign(std::expm1(std::abs(tick.position)), tick.position)
                                    : tick.position;
            plot.ratiosTo) {
            tick.label = lead == 0 ? QString("1×") : timesText(ratioOfLead(lead, *plot.ratiosTo));
        }
    }
    const double zero = panel.values.pixel(0);
    layOutSides(plot, std::clamp(zero, zeroRoom.low, zeroRoom.high), sheet);

    const double pitch = sheet.stretched(23, plot.bars.size(), 18, 44);
    panel.thickness = pitch - 2 * std::round(pitch * 0.14);
    const double top = sheet.y;
    for (qsizetype index = 0; index < plot.bars.size(); ++index) {
        const DeltaBar& bar = plot.bars[index];
        const double height = std::max(pitch, names[index].height + 4);
        const double middle = sheet.y + std::floor((height - panel.thickness) / 2) + panel.thickness / 2;
        const Ink& ink = bar.lead < 0 ? plot.baseline.ink : plot.compared.ink;
        const double tip = leadPosition(plot, bar.lead);
        const Interval ends = bar.whisker ? Interval{leadPosition(plot, bar.whisker->low),
                                                     leadPosition(plot, bar.whisker->high)}
                                          : Interval{tip, tip};
        panel.bars.append(
            {middle, tip, barColour(ink, plot.hasSpread && !isRealDifference(bar.verdict), sheet.theme)});
        if (bar.whisker) {
            addWhisker(middle, ends, panel, sheet);
        }
        sheet.putUpTo(names[index], nameRight, middle);

        const TextBlock lead = sheet.type.line(leadText(plot, bar, sheet));
        if (bar.lead < 0) {
            sheet.putUpTo(lead, panel.values.pixel(std::min(ends.low, tip)) - 7, middle);
        } else {
            sheet.putFrom(lead, panel.values.pixel(std::max(ends.high, tip)) + 7, middle);
        }
        sheet.scene.hits.append({{sheet.left, sheet.y, sheet.width(), height}, bar.target});
        sheet.y += height;
        if (bar.isMean && index + 1 < plot.bars.size() && !plot.bars[index + 1].isMean) {
            sheet.rule({sheet.left, sheet.y + 4}, {sheet.right, sheet.y + 4}, sheet.theme.axis);
            sheet.y += 8;
        }
    }
    sheet.y += 2;
    panel.keys = Scale::ofPixels(top - 2, sheet.y);
    sheet.rule({zero, top - 2}, {zero, sheet.y}, sheet.theme.axis);
    sheet.labelTicksBelow(panel.values);
    sheet.scene.panels.append(panel);
}

} // namespace benchloupe
