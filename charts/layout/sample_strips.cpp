#include "charts/layout/layouts.h"
#include "models/statistics/samples.h"

#include <QPainterPath>

#include <algorithm>

namespace benchloupe {
namespace {

void addRepeatMarks(const SampleStrip::Repeat& repeat, Interval across, const QColor& colour, Panel& panel,
                    Sheet& sheet) {
    // More points than this would merge into a blot, so the samples are thinned. Up to this many outliers are
    // drawn in addition.
    constexpr qsizetype mostPoints = 600;
    const qsizetype count = repeat.samples.size();
    const qsizetype stride = count / mostPoints + 1;
    DotMarks dots{.colour = colour, .size = count > 100 ? 3.0 : 5.0};
    qsizetype rings = 0;
    for (qsizetype at = 0; at < count; ++at) {
        const double x = across.low + (across.high - across.low) * (double(at) + 0.5) / double(count);
        const bool isRinged =
            repeat.fences && !repeat.fences->contains(repeat.samples[at]) && ++rings <= mostPoints;
        if (isRinged || at % stride == 0) {
            dots.keys.append(x);
            dots.values.append(repeat.samples[at]);
        }
        if (isRinged) {
            QPainterPath ring;
            ring.addEllipse(QPointF(x, panel.values.pixel(repeat.samples[at])), 5.5, 5.5);
            sheet.scene.shapes.append({ring, Qt::transparent, sheet.theme.text});
        }
    }
    panel.dots.append(dots);
    const double level = mean(repeat.samples);
    panel.curves.append({.keys = {across.low, across.high},
                         .values = {level, level},
                         .colour = sheet.theme.tint(colour, 0.6),
                         .width = 1});
    if (const double inset = (across.high - across.low) / 8; repeat.drift) {
        panel.curves.append({.keys = {across.low + inset, across.high - inset},
                             .values = {repeat.drift->start, repeat.drift->end},
                             .colour = sheet.theme.text,
                             .width = 2});
    }
}

} // namespace

void layOutPlot(const SamplePlot& plot, Sheet& sheet) {
    Extent extent;
    for (const SampleStrip& strip : plot.strips) {
        for (const SampleStrip::Repeat& repeat : strip.repeats) {
            extent.add(std::ranges::min(repeat.samples));
            extent.add(std::ranges::max(repeat.samples));
        }
    }
    const double top = sheet.y + 4;
    const double bottom = top + sheet.stretched(104, 1, 70, 400);
    Panel panel{.valuesRunAcross = false, .values = Scale::around(extent.interval(), false)};
    panel.values.place(bottom, top, 28);
    const double left = sheet.left + std::ceil(sheet.widestTick(panel.values)) + 8;
    panel.keys = Scale::ofPixels(left, sheet.right);
    sheet.labelTicksLeftOf(panel.values, left - 6);

    constexpr double gap = 14;
    const double width = (sheet.right - left) / double(plot.strips.size());
    double x = left;
    for (const SampleStrip& strip : plot.strips) {
        const double each = (width - 2 * gap) / double(strip.repeats.size());
        for (qsizetype repeat = 0; repeat < strip.repeats.size(); ++repeat) {
            const double start = x + gap + each * double(repeat);
            addRepeatMarks(strip.repeats[repeat], {start + each * 0.08, start + each * 0.92},
                           inkColour(strip.ink, sheet.theme), panel, sheet);
        }
        if (x > left) {
            sheet.rule({std::round(x), top}, {std::round(x), bottom}, sheet.theme.axis);
        }
        const TextBlock label = sheet.type.wrap(
            {sheet.plain(strip.label, TextStyle::BodyStrong), sheet.muted(strip.remark, TextStyle::Body)},
            width - 8, Qt::AlignHCenter);
        sheet.putCentred(label, x + width / 2, bottom + 4);
        sheet.y = std::max(sheet.y, bottom + 4 + label.height);
        sheet.scene.hits.append({{x, top, width, bottom - top}, strip.target});
        x += width;
    }
    sheet.scene.panels.append(panel);
}

} // namespace benchloupe
