#include "charts/layout/layouts.h"
#include "models/text/number_text.h"

#include <cmath>

namespace benchloupe {
namespace {

void layOutAxisName(const QString& name, const Panel& panel, Sheet& sheet) {
    const TextBlock text =
        sheet.type.wrap(sheet.muted(name), panel.keys.to - panel.keys.from, Qt::AlignHCenter);
    sheet.putCentred(text, (panel.keys.from + panel.keys.to) / 2, sheet.y + 2);
    sheet.y += text.height + 10;
}

/// The legend, as a table of each line's figures.
void layOutLineKey(const LinePlot& plot, const QStringList& headings, Sheet& sheet) {
    GridPlot table{.columns = headings};
    for (const Line& line : plot.lines) {
        GridRow row{.label = line.label, .detail = line.absence.text(), .target = line.target};
        for (qsizetype column = 0; column < headings.size(); ++column) {
            const ChartTarget target = line.stopTargets.value(column, line.target);
            row.cells.append(
                {.text = line.figures.value(column), .isStrong = line.isHighlighted, .target = target});
        }
        table.rows.append(row);
    }
    layOutPlot(table, sheet, listOf(plot.lines, &Line::ink));
}

/// The legend for a single line whose points are runs: a table with one row per run.
void layOutPointKey(const Line& line, const QStringList& names, Sheet& sheet) {
    GridPlot table{.columns = {line.label}};
    for (qsizetype stop = 0; stop < names.size(); ++stop) {
        const ChartTarget target = line.stopTargets[stop];
        table.rows.append({.label = names[stop],
                           .target = target,
                           .cells = {{.text = line.figures[stop], .target = target}}});
    }
    layOutPlot(table, sheet, line.stopInks);
}

/// Reduces each group of `each` points to its mean, with a band from its minimum to its maximum.
/// QCustomPlot's own sampling would draw each run as a solid block that hides the others.
CurveMark reducedSeries(const Line& line, qsizetype each) {
    const QList<double>& points = line.values;
    const auto place = [&](qsizetype point) { return line.positions.value(point, double(point + 1)); };
    CurveMark curve;
    for (qsizetype first = 0; first < points.size(); first += each) {
        const SeriesSummary summary = seriesSummary(points.mid(first, each));
        curve.keys.append((place(first) + place(std::min(first + each, points.size()) - 1)) / 2);
        curve.values.append(summary.mean);
        if (each > 1) {
            curve.lows.append(summary.minimum);
            curve.highs.append(summary.maximum);
        }
    }
    return curve;
}

/// Reduces each group of `each` points to its lowest and highest. If a group is under a pixel wide, this
/// looks the same as drawing every point.
CurveMark outlineOfSeries(const Line& line, qsizetype each) {
    const CurveMark bands = reducedSeries(line, each);
    CurveMark curve;
    for (qsizetype at = 0; at < bands.lows.size(); ++at) {
        curve.keys << bands.keys[at] << bands.keys[at];
        curve.values << (at % 2 == 0 ? bands.lows : bands.highs)[at]
                     << (at % 2 == 0 ? bands.highs : bands.lows)[at];
    }
    return each > 1 ? curve : bands;
}

void layOutSeries(const LinePlot& plot, Sheet& sheet) {
    const Interval whole = spanOfSeries(plot);
    double count = 2;
    for (const Line& line : plot.lines) {
        count = std::max(count, double(line.values.size()));
    }
    const auto each = count <= sheet.width()
                          ? 1
                          : qsizetype(std::ceil(count / (sheet.width() * (plot.drawsEveryPoint ? 2 : 0.5))));

    QList<CurveMark> curves;
    Extent extent;
    for (const Line& line : plot.lines) {
        CurveMark curve = (plot.drawsEveryPoint ? outlineOfSeries : reducedSeries)(line, each);
        for (QList<double>* values : {&curve.values, &curve.lows, &curve.highs}) {
            std::ranges::for_each(*values,
                                  [&](double& value) { value = std::min(value, plot.top.value_or(value)); });
        }
        curve.colour = inkColour(line.ink, sheet.theme);
        curve.width = line.isHighlighted ? 2.6 : count > sheet.width() / 3 ? 1.2 : 1.8;
        for (const double value : curve.values + curve.lows + curve.highs) {
            extent.add(value);
        }
        curves.append(curve);
    }
    Panel panel = plot.top && !plot.isLogarithmic
                      ? uprightPanel({.range = {0, *plot.top}}, sheet.stretched(220, 1, 80, 900), 36, sheet)
                      : linePanel(extent, plot.isLogarithmic, sheet);
    panel.keys.range = whole;
    panel.keys.place(panel.keys.from, panel.keys.to, 80,
                     whole.low == 0 ? TickStyle::Number : TickStyle::Whole);
    panel.curves = curves;

    sheet.scene.hits.append({panel.rect(), {plot.lines.value(0).target.row, -1}});
    for (qsizetype index = 0; index < curves.size(); ++index) {
        const CurveMark& curve = curves[index];
        const qsizetype stride = std::max<qsizetype>(1, qsizetype(count / double(each) / 5));
        const qsizetype firstMarker =
            std::min(stride * (2 * index + 1) / (2 * curves.size()), curve.keys.size() - 1);
        for (qsizetype at = 0; at < curve.keys.size(); ++at) {
            const QPointF point(panel.keys.pixel(curve.keys[at]), panel.values.pixel(curve.values[at]));
            sheet.scene.hits.append({{point - QPointF(5, 5), QSizeF(10, 10)}, plot.lines[index].target});
            if (at % stride == firstMarker && (curves.size() > 1 || curve.keys.size() == 1)) {
                sheet.marker(point, plot.lines[index].ink.slot, curve.colour);
            }
        }
    }
    sheet.y -= 1;
    sheet.labelTicksBelow(panel.keys);
    QString name = plot.positionName;

    if (each > 1 && !plot.drawsEveryPoint) {
        name += QString(" (line: mean of every %1; band: their minimum to maximum)")
                    .arg(displayNumber(double(each)));
    }
    layOutAxisName(name, panel, sheet);
    panel.keys.ticks.clear();
    sheet.scene.panels.append(panel);
    layOutLineKey(plot, plot.figureHeadings, sheet);
}

/// Labels the stops on the x axis, and returns the legend's column headings. Long names that do not fit
/// become 1, 2... on the axis, and "(1) name" in the headings.
QStringList layOutStops(const LinePlot& plot, Scale keys, Sheet& sheet) {
    double slot = keys.to - keys.from;
    for (qsizetype index = 0; index < plot.stops.size(); ++index) {
        const double at = keys.pixel(plot.stops[index].position);
        slot = std::min({slot, 2 * (at - sheet.left), 2 * (sheet.right + Sheet::margin - at),
                         index > 0 ? at - keys.pixel(plot.stops[index - 1].position) : slot});
    }
    bool fit = true;
    bool areShort = true;
    for (const AxisTick& stop : plot.stops) {
        const double width = sheet.type.width(stop.label, TextStyle::Small);
        fit = fit && sheet.type.longestWord(stop.label, TextStyle::Small) <= slot - 8 && width < 3 * slot;
        areShort = areShort && width < 50;
    }
    QStringList headings = plot.figureHeadings;
    if (fit) {
        const double top = sheet.y + 3;
        for (const AxisTick& stop : plot.stops) {
            const TextBlock label =
                sheet.type.wrap(sheet.plain(stop.label, TextStyle::Small), slot - 8, Qt::AlignHCenter);
            sheet.putCentred(label, keys.pixel(stop.position), top);
            sheet.y = std::max(sheet.y, top + label.height);
        }
        return headings;
    }
    keys.ticks = plot.stops;
    for (qsizetype index = 0; index < plot.stops.size() && !areShort; ++index) {
        keys.ticks[index].label = QString::number(index + 1);
        headings[index].prepend(QString("(%1) ").arg(index + 1));
    }
    sheet.labelTicksBelow(keys);
    return headings;
}

void addCurve(const LinePlot& plot, const Line& line, Panel& panel, Sheet& sheet) {
    const QColor colour = inkColour(line.ink, sheet.theme);
    qsizetype stop = 0;
    for (qsizetype index = 0; index < line.values.size(); ++index, ++stop) {
        // A line breaks where it lacks a value.
        bool breaks = index == 0;
        for (; plot.stops[stop].position < line.positions[index]; ++stop) {
            breaks = true;
        }
        if (breaks) {
            panel.curves.append({.colour = colour, .width = line.isHighlighted ? 3.4 : 2});
        }
        panel.curves.last().keys.append(line.positions[index]);
        panel.curves.last().values.append(line.values[index]);
        if (const auto whisker = line.whiskers.value(index)) {
            panel.whiskers.append({line.positions[index], *whisker, colour});
        }
        const QPointF point(panel.keys.pixel(line.positions[index]), panel.values.pixel(line.values[index]));
        const Ink ink = line.stopInks.value(stop, line.ink);
        sheet.marker(point, ink.slot, inkColour(ink, sheet.theme));
        sheet.scene.hits.append(
            {{point - QPointF(9, 9), QSizeF(18, 18)}, line.stopTargets.value(stop, line.target)});
    }
}

void layOutCurves(const LinePlot& plot, Sheet& sheet) {
    Extent extent;
    for (const Line& line : plot.lines) {
        for (qsizetype index = 0; index < line.values.size(); ++index) {
            extent.add(line.values[index]);
            if (const auto whisker = line.whiskers.value(index)) {
                extent.add(whisker->high);
                extent.add(whisker->low > 0 ? whisker->low : line.values[index]);
            }
        }
    }
    Panel panel = linePanel(extent, plot.isLogarithmic, sheet);
    const double first = plot.stops.first().position;
    const double last = plot.stops.last().position;
    const double room = last > first ? (last - first) / double(plot.stops.size() - 1) / 2 : 1;
    panel.keys.range = {first - room, last + room};
    for (const Line& line : plot.lines) {
        addCurve(plot, line, panel, sheet);
    }
    const QStringList headings = layOutStops(plot, panel.keys, sheet);
    const bool isCut = !plot.isLogarithmic && !panel.values.range.contains(0);
    layOutAxisName(joinedWords({plot.positionName, isCut ? "The upright axis does not start at zero" : ""}),
                   panel, sheet);
    sheet.scene.panels.append(panel);
    if (plot.lines.first().stopInks.isEmpty()) {
        layOutLineKey(plot, headings, sheet);
    } else {
        layOutPointKey(plot.lines.first(), headings, sheet);
    }
}

} // namespace

Panel uprightPanel(const Scale& values, double height, double tickSpacing, Sheet& sheet) {
    Panel panel{.valuesRunAcross = false, .values = values};
    for (const ReferenceLine& line : sheet.lines) {
        if (Interval& range = panel.values.range;
            !range.contains(line.value) && (!values.isLogarithmic || line.value > 0)) {
            range = {std::min(range.low, line.value), std::max(range.high, line.value * 1.05)};
        }
    }
    const double top = sheet.y + 6;
    sheet.y = top + height;
    panel.values.place(sheet.y, top, tickSpacing);
    panel.keys.from = sheet.left + sheet.widestTick(panel.values) + 8;
    panel.keys.to = sheet.right;
    sheet.labelTicksLeftOf(panel.values, panel.keys.from - 8);
    sheet.rule({panel.keys.from, sheet.y}, {panel.keys.to, sheet.y}, sheet.theme.axis);
    sheet.y += 4;
    return panel;
}

Panel linePanel(const Extent& extent, bool isLogarithmic, Sheet& sheet) {
    Interval span = extent.interval();
    if (!isLogarithmic && span.low > 0 && span.low < span.high / 2) {
        span.low = 0;
    }
    return uprightPanel(Scale::around(span, isLogarithmic), sheet.stretched(220, 1, 80, 900), 36, sheet);
}

void layOutPlot(const LinePlot& plot, Sheet& sheet) {
    (plot.stops.isEmpty() ? layOutSeries : layOutCurves)(plot, sheet);
}

} // namespace benchloupe
