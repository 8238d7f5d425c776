#include "charts/kinds/chart_ref.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace benchloupe {
namespace {

#define BENCHLOUPE_LIST_CHART_KIND(name) &chart_kind::name,
constexpr std::array chartKinds = {BENCHLOUPE_CHART_KINDS(BENCHLOUPE_LIST_CHART_KIND)};

QList<ChartRef> chartsAt(ChartKind::Place place, const View& view) {
    QList<ChartRef> charts;
    for (const ChartKind* kind : chartKinds) {
        for (ChartRef chart :
             kind->place == place && !view.rows.isEmpty() ? kind->list(view) : QList<ChartRef>()) {
            chart.kind = kind;
            charts.append(std::move(chart));
        }
    }
    return charts;
}

} // namespace

QList<ChartRef> galleryCharts(const View& view) {
    QList<ChartRef> charts = chartsAt(ChartKind::Place::WithItsResult, view);
    QSet<RowIndex> condensed;
    for (const ChartRef& chart : std::as_const(charts)) {
        condensed.unite({chart.condensedRows.begin(), chart.condensedRows.end()});
    }
    charts.removeIf([&](const ChartRef& chart) {
        return chart.kind == &chart_kind::result && condensed.contains(chart.row);
    });
    if (!std::ranges::is_sorted(charts, std::less<int>(), &ChartRef::row)) {
        std::ranges::stable_sort(charts, std::less<int>(), &ChartRef::row);
    }
    return chartsAt(ChartKind::Place::AboveResults, view) + charts;
}

QList<ChartRef> overviewCharts(const View& view) {
    return view.runs.size() < 2 ? QList<ChartRef>() : chartsAt(ChartKind::Place::Overview, view);
}

ChartSpec buildChart(const View& view, const ChartRef& chart) {
    ChartSpec spec = chart.kind->build(view, chart);
    const ChartHeading heading = chartHeading(view, chart);
    spec.title = heading.title;
    spec.subtitle = joinedSubtitle(heading.subtitle, isSummary(chart) ? view.set->title : QString());
    return spec;
}

ChartHeading chartHeading(const View& view, const ChartRef& chart) {
    return chart.kind->heading(view, chart);
}

bool isSummary(const ChartRef& chart) {
    return chart.kind->place != ChartKind::Place::WithItsResult;
}

QList<RowIndex> chartRows(const ChartRef& chart) {
    return isSummary(chart) || !chart.condensedRows.isEmpty() ? chart.condensedRows : QList{chart.row};
}

ChartId chartId(const View& view, const ChartRef& chart) {
    const QString key = chart.kind->key;
    if (isSummary(chart)) {
        // The Overview has one chart of each kind, whichever run that is about.
        return chart.kind->place == ChartKind::Place::Overview || chart.name.isEmpty()
                   ? key
                   : key + '/' + chart.name;
    }
    Result result = view.result(chart.row);
    if (chart.condensedOption >= 0) {
        // Filters change which of its results comes first, so only what they share counts.
        result.options = result.options.without(chart.condensedOption)
                             .with({result.options.items()[chart.condensedOption].name, "*"});
        result.arguments.clear();
    }
    const int occurrence = view.factsOf(chartRows(chart).first()).occurrence;
    return key + '/' + result.title + '/' + resultIdentity(result) +
           (occurrence > 0 ? '/' + QString::number(occurrence) : QString());
}

QList<ChartRef> oneChartIf(bool isWanted) {
    return QList<ChartRef>(isWanted ? 1 : 0);
}

QList<ChartRef> chartsNamed(const QStringList& names) {
    QList<ChartRef> charts;
    for (const QString& name : names.isEmpty() ? QStringList{QString()} : names) {
        charts.append({.name = name});
    }
    return charts;
}

QList<ChartRef> chartsOfRows(const View& view, const std::function<bool(RowIndex)>& isWanted) {
    QList<ChartRef> charts;
    for (const RowIndex row : view.rows.indexes()) {
        if (isWanted(row)) {
            charts.append(ChartRef{.row = row});
        }
    }
    return charts;
}

ChartHeading headingOfResult(const View& view, const ChartRef& chart, const QString& addition) {
    return {view.result(chart.row).title, joinedSubtitle(view.result(chart.row).options.text(), addition)};
}

QString joinedSubtitle(const QString& first, const QString& second) {
    return first.isEmpty() || second.isEmpty() ? first + second : first + " · " + second;
}

} // namespace benchloupe
