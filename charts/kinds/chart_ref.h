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

/// Identifies one chart of a View, and is valid only for that view. For a lasting identifier, see ChartId.
struct ChartRef {
    const ChartKind* kind = &chart_kind::result;
    RowIndex row; ///< The result, or the first of several; -1 for a summary.
    /// Distinguishes summaries of one kind, such as a suite's name. Empty if the kind has one chart, or for a
    /// placeholder that says why there is nothing to draw.
    QString name;
    QList<RowIndex> condensedRows; ///< For a condensed chart, the results that it shows together.
    int condensedOption = -1;      ///< The index of the option in which those results differ.
    /// How many rows the caller will draw at most. To save time, a chart may skip the texts of later rows.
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

    const char* key; ///< Used in chart ids and file names, so it must never change.
    Place place;
    /// Lists the view's charts of this kind. The caller fills in their `kind`.
    QList<ChartRef> (*list)(const View& view);
    ChartHeading (*heading)(const View& view, const ChartRef& chart);
    ChartSpec (*build)(const View& view, const ChartRef& chart);
    /// Every ChartRef::name that the unfiltered results could give. File names are made distinct among these,
    /// so that no filter changes them.
    QStringList (*possibleNames)(const View& view) = nullptr;
};

/// The kinds that appear at a place, in display order.
QList<const ChartKind*> chartKindsAt(ChartKind::Place place);
/// The summaries that the options switch on, then each result followed by the charts made from it.
QList<ChartRef> galleryCharts(const View& view);
/// The bar charts that the gallery leaves out because another chart has their figures: a secondary metric
/// that is drawn with its main metric, or a result that is drawn as a history.
QList<ChartRef> detailCharts(const View& view);
/// The tables as images.
QList<ChartRef> tableCharts(const View& view);
/// The Explore tab's charts: one per panel of the plot and, for a sweep, "Which factor matters".
QList<ChartRef> exploreCharts(const View& view);
/// What the Overview shows and exports include; empty for a single run.
QList<ChartRef> overviewCharts(const View& view);

ChartSpec buildChart(const View& view, const ChartRef& chart);
ChartHeading chartHeading(const View& view, const ChartRef& chart);
/// The values of the factors that a filter limits to a single value: "1440p", "Threads 8".
QStringList fixedValues(const View& view);
/// A summary is any chart that does not belong with one result or test, such as a ranking or a table.
bool isSummary(const ChartRef& chart);
/// The rows of the view that the chart is about; none for a summary.
QList<RowIndex> chartRows(const ChartRef& chart);
/// Whether the chart shows that row, as a main result or as detail bars.
bool showsRow(const View& view, const ChartRef& chart, RowIndex row);

/// A chart's lasting identifier. It is the same under any filter or order, after a reload, and in a saved
/// file.
using ChartId = QString;
ChartId chartId(const View& view, const ChartRef& chart);

/// This function and those below are helpers for defining a ChartKind.
QList<ChartRef> oneChartIf(bool isWanted);
/// One chart per name. With no names, one unnamed placeholder, which says why there is nothing to draw.
QList<ChartRef> chartsNamed(const QStringList& names);
QList<ChartRef> chartsOfRows(const View& view, bool (*isWanted)(const View&, RowIndex));
/// The result's title, with its options and then `addition` as the subtitle.
ChartHeading headingOfResult(const View& view, const ChartRef& chart, const QString& addition);

} // namespace benchloupe
