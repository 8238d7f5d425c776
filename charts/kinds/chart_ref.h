#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/view.h"

#include <limits>

namespace benchloupe {

struct ChartKind;

/// Each row names a ChartKind that one file of this folder defines. Charts come in this order.
// clang-format off
#define BENCHLOUPE_CHART_KINDS(ROW) \
    ROW(plot)                      \
    ROW(sweepEffects)              \
    ROW(groupEffect)               \
    ROW(effects)                   \
    ROW(ranking)                   \
    ROW(testByTest)                \
    ROW(leads)                     \
    ROW(meanHistory)               \
    ROW(geomean)                   \
    ROW(groupRanking)              \
    ROW(set)                       \
    ROW(suiteGeomean)              \
    ROW(priceScatter)              \
    ROW(priceRanking)              \
    ROW(powerRanking)              \
    ROW(harmonicMean)              \
    ROW(wins)                      \
    ROW(losses)                    \
    ROW(notable)                   \
    ROW(history)                   \
    ROW(result)                    \
    ROW(percentiles)               \
    ROW(condensed)                 \
    ROW(confidence)                \
    ROW(perDollar)                 \
    ROW(perWatt)                   \
    ROW(resultTable)               \
    ROW(systemTable)
// clang-format on

namespace chart_kind {
#define BENCHLOUPE_DECLARE_CHART_KIND(name) extern const ChartKind name;
BENCHLOUPE_CHART_KINDS(BENCHLOUPE_DECLARE_CHART_KIND)
} // namespace chart_kind

/// Names one chart of a View, and is valid only for that view. ChartId outlasts it.
struct ChartRef {
    const ChartKind* kind = &chart_kind::result;
    RowIndex row; ///< The result, or the first of several; none for a summary.
    /// What tells summaries of one kind apart, such as a suite. Empty where the chart only says why there
    /// is nothing to draw.
    QString name;
    QList<RowIndex> condensedRows; ///< Results that it shows together, in place of their own charts.
    int condensedOption = -1;      ///< The option in which they differ.
    /// Where no more rows than these will be drawn, a chart may leave the others without words.
    int rowsWanted = std::numeric_limits<int>::max();

    bool operator==(const ChartRef&) const = default;
};

struct ChartHeading {
    QString title;    ///< The test's, or the summary's: "Redis", "Geometric mean".
    QString subtitle; ///< "Test: GET · Performance per dollar"
};

/// All that the rest of the program knows about one kind of chart.
struct ChartKind {
    enum class Place : std::uint8_t { Explore, Overview, AboveResults, WithItsResult, OnRequest };

    const char* key; ///< In ids and file names, so it never changes.
    Place place;
    /// The charts of this kind that the view has. Their `kind` is filled in afterwards.
    QList<ChartRef> (*list)(const View& view);
    ChartHeading (*heading)(const View& view, const ChartRef& chart);
    ChartSpec (*build)(const View& view, const ChartRef& chart);
    /// Every ChartRef::name that the file allows, so that no filter changes a file name.
    QStringList (*possibleNames)(const View& view) = nullptr;
};

/// In the order in which their charts come.
QList<const ChartKind*> chartKindsAt(ChartKind::Place place);
/// The summaries that the options switch on, then each result followed by the charts made from it.
QList<ChartRef> galleryCharts(const View& view);
/// The bar charts that the gallery leaves out because another chart has their figures: a detail that is drawn
/// with its metric, or a result that is drawn as a history.
QList<ChartRef> detailCharts(const View& view);
/// The tables as images.
QList<ChartRef> tableCharts(const View& view);
/// The plot, a chart for each of its panels, and for a sweep which factor matters.
QList<ChartRef> exploreCharts(const View& view);
/// What the Overview shows and exports include; empty for a single run.
QList<ChartRef> overviewCharts(const View& view);

ChartSpec buildChart(const View& view, const ChartRef& chart);
ChartHeading chartHeading(const View& view, const ChartRef& chart);
/// The one value of each factor of which the view keeps only one: "1440p", "Threads 8".
QStringList fixedValues(const View& view);
bool isSummary(const ChartRef& chart);
/// The rows of the view that the chart is about; none for a summary.
QList<RowIndex> chartRows(const ChartRef& chart);
/// Whether it is about that row, or has it as a detail.
bool showsRow(const View& view, const ChartRef& chart, RowIndex row);

/// The same text for the same chart under any filter or order, after a reload, and in a saved file.
using ChartId = QString;
ChartId chartId(const View& view, const ChartRef& chart);

/// These are for the kinds' own rows.
QList<ChartRef> oneChartIf(bool isWanted);
/// With no names, one chart stands in their place to say why.
QList<ChartRef> chartsNamed(const QStringList& names);
QList<ChartRef> chartsOfRows(const View& view, const std::function<bool(RowIndex)>& isWanted);
/// The result's title, and its options before `addition`.
ChartHeading headingOfResult(const View& view, const ChartRef& chart, const QString& addition);

} // namespace benchloupe
