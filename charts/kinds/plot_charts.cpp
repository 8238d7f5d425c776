#include "charts/kinds/chart_ref.h"
#include "charts/kinds/plot_axes.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/view/shown_result.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit_meaning.h"
#include "models/wording/plot_words.h"

#include <cmath>

namespace benchloupe {
namespace {

/// plotOf(), cached per thread, because listing the charts and building each heading and body all need it.
PlotData sharedPlotOf(const View& view) {
    thread_local std::weak_ptr<const ViewTables> tables;
    thread_local QString request;
    thread_local PlotData plot;
    if (tables.lock() != view.tables || request != view.options.plot) {
        plot = plotOf(view);
        tables = view.tables;
        request = view.options.plot;
    }
    return plot;
}

void drawBars(ChartSpec& spec, const PlotPanel& panel) {
    const PlotData& plot = panel.plot;
    QList<PlotPoint> points = panel.points;
    std::ranges::stable_sort(points, {}, &PlotPoint::column);
    const bool hasSeries = !plot.series.values.isEmpty();
    BarPlot bars{.groupHeading = plot.column.label(),
                 .labelHeading = (hasSeries ? plot.series : plot.column).label()};
    Extent extent;
    std::ranges::for_each(plot.points, [&](const PlotPoint& point) {
        extent.add((point.whisker ? point.whisker->high : point.value) * panel.scale.factor);
        extent.add(point.value * panel.scale.factor);
    });
    for (const PlotPoint& point : std::as_const(points)) {
        const QString column = plot.column.values[point.column];
        bars.bars.append({.group = hasSeries ? column : QString(),
                          .label = hasSeries ? settingWords(plot.series, point.series) : column,
                          .ink = panel.inkOf(point),
                          .target = {point.row, point.run},
                          .isHighlighted = panel.isHighlighted(point),
                          .value = point.value * panel.scale.factor,
                          .whisker = panel.whiskerOf(point),
                          .valueText = displayNumber(point.value * panel.scale.factor)});
    }
    evenOutDecimals(bars.bars);
    applyAxisOptions(spec, bars, panel.view.options);
    bars.wholeSpan = plot.panels.values.isEmpty() ? std::nullopt : std::optional(extent.interval());
    spec.plot = bars;
}

void drawHeatMap(ChartSpec& spec, const PlotPanel& panel) {
    const PlotData& plot = panel.plot;
    const QList<PlotCell> cells(panel.points.begin(), panel.points.end());
    const QList<int> rows = valuesAmong(plot.column, cells);
    const QList<int> columns = valuesAmong(plot.series, cells);
    GridPlot grid{.rowHeading = plot.column.label(),
                  .columns = listOf(columns, [&](int value) { return settingWords(plot.series, value); })};
    for (const int row : rows) {
        grid.rows.append({.label = settingWords(plot.column, row), .cells = QList<GridCell>(columns.size())});
    }
    const bool isLower = plot.y.metric.direction == Direction::Lower;
    const auto [low, high] = std::ranges::minmax(listOf(plot.points, &PlotPoint::value));
    const auto [ownLow, ownHigh] = std::ranges::minmax(listOf(panel.points, &PlotPoint::value));
    for (const PlotPoint& point : panel.points) {
        const double share = high == low ? 0
                             : low > 0   ? std::log(point.value / low) / std::log(high / low)
                                         : (point.value - low) / (high - low);
        const bool isBest = plot.y.metric.hasDirection() && point.value == (isLower ? ownLow : ownHigh);
        grid.rows[rows.indexOf(point.column)].cells[columns.indexOf(point.series)] = {
            .text = (isBest ? "★ " : "") + displayNumber(point.value * panel.scale.factor),
            .value = point.value * panel.scale.factor,
            .tone = !plot.y.metric.hasDirection() ? 0
                    : isLower                     ? 1 - share
                                                  : share,
            .isStrong = isBest,
            .target = {point.row, point.run},
            .isPlain = true};
    }
    addToFooter(spec, plot.y.metric.hasDirection() ? "Greener is better. ★ The best as measured." : "");
    spec.plot = grid;
}

ChartSpec plotChart(const View& view, const ChartRef& chart) {
    const PlotData plot = sharedPlotOf(view);
    const PlotPanel panel(view, plot, chart.name);
    if (panel.points.isEmpty()) {
        return messageChart(plot.problem.isEmpty() ? "The plot has no such panel." : plot.problem);
    }
    ChartSpec spec{.unit = panel.axisName(plot.y, panel.scale),
                   .unitNote = directionWords(plot.y.metric.direction)};
    (plot.shape == PlotShape::Bars         ? drawBars
     : plot.shape == PlotShape::HeatMap    ? drawHeatMap
     : plot.shape >= PlotShape::Cumulative ? drawDistributions
                                           : drawPoints)(spec, panel);
    const auto hasWhisker = [&](const PlotPoint& point) { return panel.whiskerOf(point).has_value(); };
    if (std::ranges::any_of(panel.points, hasWhisker)) {
        addToFooter(spec, "Whiskers: " + whiskerWords(view.options.whiskers) + '.');
    }
    if (plot.shape < PlotShape::Cumulative) {
        const auto isOfMedians = [&](const PlotPoint& point) {
            return view.tables->showsMedians.value(view.rows[point.row]);
        };
        addToFooter(spec, std::ranges::any_of(panel.points, isOfMedians)
                              ? "Where a sample lies far from the others, the median is drawn."
                              : "");
        addToFooter(spec, view.options.removeOutliers && !view.hasStatistic ? "Outliers removed." : "");
    }
    if (const int averaged = panel.points.first().averaged;
        averaged > 1 || leftOverWords(plot).contains("averaged over")) {
        addToFooter(spec, "Each value is the geometric mean of the " + counted(averaged, "setting") +
                              " that all have.");
    }
    return spec;
}

ChartSpec sweepEffectsChart(const View& view) {
    const QString metric = sharedPlotOf(view).y.name;
    BarPlot plot{.labelHeading = "Factor", .hasAxis = false, .reference = 1};
    for (const FactorEffect& effect : factorEffectsOf(view, metric)) {
        plot.bars.append({.label = effect.factor + ": " + effect.highest + " against " + effect.lowest,
                          .value = effect.ratio,
                          .valueText = timesText(effect.ratio),
                          .detail = effect.pairs < 2 ? QString()
                                                     : timesText(effect.range.low) + " to " +
                                                           timesText(effect.range.high) + " in " +
                                                           counted(effect.pairs, "pair")});
    }
    return plot.bars.isEmpty() ? messageChart("No two measurements differ in just one factor.")
                               : ChartSpec{.unit = "Highest " + metric + " over lowest",
                                           .unitNote = "with all else equal, as measured",
                                           .plot = plot};
}

QStringList panelNames(const View& view) {
    const PlotData plot = sharedPlotOf(view);
    QStringList names =
        listOf(plot.points, [&](const PlotPoint& point) { return plot.panels.values.value(point.panel); });
    names.removeDuplicates();
    return names;
}

} // namespace

const ChartKind chart_kind::plot = {
    .key = "plot",
    .place = ChartKind::Place::Explore,
    .list = [](const View& view) { return chartsNamed(panelNames(view)); },
    .heading =
        [](const View& view, const ChartRef& chart) {
            const PlotData data = sharedPlotOf(view);
            const auto panel = int(data.panels.values.indexOf(chart.name));
            return data.problem.isEmpty()
                       ? ChartHeading{joinedWords({plotTitle(data),
                                                   panel < 0 ? QString() : settingWords(data.panels, panel)},
                                                  ": "),
                                      leftOverWords(data)}
                       : ChartHeading{"Plot"};
        },
    .build = plotChart,
};

const ChartKind chart_kind::sweepEffects = {
    .key = "settings",
    .place = ChartKind::Place::Explore,
    .list = [](const View& view) { return oneChartIf(isSweep(view)); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Which factor matters"}; },
    .build = [](const View& view, const ChartRef&) { return sweepEffectsChart(view); },
};

} // namespace benchloupe
