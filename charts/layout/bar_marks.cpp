#include "charts/layout/bar_marks.h"

#include "models/analysis/facts/comparison.h"

#include <cmath>

namespace benchloupe {
namespace {

DotMarks sampleDots(const Bar& bar, double key, double thickness, const QColor& colour) {
    DotMarks dots{.colour = colour, .size = bar.samples.size() > 60 ? 3.0 : 5.0};
    // The dots are spread across the box in list order, so that equal samples stay apart.
    const auto count = double(bar.samples.size());
    for (qsizetype index = 0; index < bar.samples.size(); ++index) {
        dots.keys.append(key + ((double(index) + 0.5) / count - 0.5) * thickness * 0.8);
    }
    dots.values = bar.samples;
    return dots;
}

} // namespace

Scale valueScale(const BarPlot& plot) {
    return (plot.isDistribution ? Scale::around : Scale::forBars)(spanOf(plot), plot.isLogarithmic);
}

TickStyle tickStyle(const BarPlot& plot) {
    return plot.axisUnit == AxisUnit::Change ? TickStyle::Change : TickStyle::Number;
}

bool startsGroup(const BarPlot& plot, qsizetype index) {
    return index == 0 ? !plot.bars[0].group.isEmpty() : plot.bars[index].group != plot.bars[index - 1].group;
}

QColor barColour(const Ink& ink, bool isPale, const ChartTheme& theme) {
    const QColor colour = inkColour(ink, theme);
    return isPale ? theme.tint(colour, theme.isDark ? 0.4 : 0.34) : colour;
}

StyledText barLabel(const Bar& bar, const Sheet& sheet, TextStyle usual) {
    if (bar.isDetail()) {
        return sheet.muted(bar.metric);
    }
    const TextStyle strong = usual == TextStyle::Label ? TextStyle::LabelStrong : TextStyle::BodyStrong;
    return sheet.plain(bar.label, bar.isHighlighted ? strong : usual);
}

StyledText barChange(const Bar& bar, const Sheet& sheet) {
    if (!isRealDifference(bar.verdict)) {
        return sheet.muted(bar.changeText, bar.change ? TextStyle::Body : TextStyle::Small);
    }
    return {bar.changeText.isEmpty() ? QString() : verdictSymbol(bar.verdict) + u' ' + bar.changeText,
            TextStyle::BodyStrong, verdictColour(bar.verdict, sheet.theme)};
}

StyledText barValue(const Bar& bar, const Sheet& sheet) {
    if (bar.isDetail()) {
        return sheet.plain(bar.valueText, TextStyle::Body);
    }
    return bar.isPale ? sheet.muted(bar.valueText, TextStyle::Label)
                      : sheet.plain(bar.valueText, TextStyle::LabelStrong);
}

void addBarMarks(const BarPlot& plot, const Bar& bar, double key, Panel& panel, Sheet& sheet) {
    const QColor colour = barColour(bar.ink, bar.isPale, sheet.theme);
    if (!plot.isDistribution) {
        panel.bars.append({key, *bar.value, colour,
                           bar.isDetail() ? std::min(panel.thickness, plot.isVertical ? 24.0 : 10.0) : 0});
    } else if (bar.box) {
        panel.boxes.append({key, *bar.box, colour, sheet.theme.tint(colour, 0.28)});
        panel.dots.append(sampleDots(bar, key, panel.thickness, colour));
    } else {
        panel.dots.append({{key}, {*bar.value}, colour, 10});
    }
    if (bar.whisker) {
        addWhisker(key, *bar.whisker, panel, sheet);
    }
}

void addWhisker(double key, Interval ends, Panel& panel, Sheet& sheet) {
    panel.whiskers.append({key, ends});
    const Scale& scale = panel.values;
    for (const double end : {ends.low, ends.high}) {
        if (scale.range.contains(end)) {
            continue;
        }
        const double tip = scale.pixel(end);
        const double back = tip + std::copysign(6.0, (scale.from + scale.to) / 2 - tip);
        const auto point = [&](double along, double across) {
            return panel.valuesRunAcross ? QPointF(along, across) : QPointF(across, along);
        };
        QPainterPath arrow;
        arrow.addPolygon(QPolygonF({point(tip, key), point(back, key - 4), point(back, key + 4)}));
        sheet.scene.shapes.append({arrow, sheet.theme.text, {}});
    }
}

void finishBarPanel(const BarPlot& plot, const Panel& panel, Sheet& sheet) {
    const auto lineAt = [&](double value, const QColor& colour) {
        const double at = panel.values.pixel(value);
        if (panel.valuesRunAcross) {
            sheet.rule({at, panel.keys.from}, {at, panel.keys.to}, colour);
        } else {
            sheet.rule({panel.keys.from, at}, {panel.keys.to, at}, colour);
        }
    };
    if (!plot.isDistribution) {
        lineAt(panel.values.origin(), sheet.theme.axis);
    }
    if (plot.reference) {
        QColor veiled = sheet.theme.text;
        veiled.setAlphaF(0.45F);
        lineAt(*plot.reference, veiled);
    }
    sheet.scene.panels.append(panel);
}

} // namespace benchloupe
