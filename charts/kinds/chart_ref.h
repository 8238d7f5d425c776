#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The summaries come first; isSummary relies on that.
enum class ChartKind : std::uint8_t {
    Delta,        ///< The leads of View::comparedRun against its baseline.
    TestOverview, ///< Each test's relative performance per run.
    Ranking,      ///< The geometric mean's change for every run, best first.
    GroupEffect,  ///< The geometric mean's change within each group.
    Geomean,
    SuiteGeomean,
    HarmonicMean,
    Wins,
    Losses,
    Notable,
    Result, ///< A row of the view, of any ResultKind.
    Confidence,
    PerDollar,
    PerWatt,
    Condensed, ///< Rows that differ in one option.
};

/// Names one chart of a View, and is valid only for that view.
struct ChartRef {
    ChartKind kind = ChartKind::Result;
    int row = -1; ///< The result, or the first of several; -1 for a summary.
    /// The suite's title or the harmonic mean's unit. Empty where none can be drawn: the chart says why.
    QString name;
    QList<int> condensedRows;
    int condensedOption = -1; ///< The part of the description that differs among `condensedRows`.

    bool operator==(const ChartRef&) const = default;
};

/// The summaries that the options switch on, then each result followed by the charts made from it.
QList<ChartRef> galleryCharts(const View& view);
/// What the Overview shows and exports include; empty for a single run. The delta chart is last.
QList<ChartRef> overviewCharts(const View& view);

bool isSummary(const ChartRef& ref);
/// The same for the same chart in another view of the result set, for keeping selection and scroll position.
QString chartKey(const View& view, const ChartRef& ref);
/// The test's title, or the summary's: "Redis", "Geometric mean".
QString chartTitle(const View& view, const ChartRef& ref);
/// What tells the chart from others of that title: "Test: GET", "Test: GET · Performance per dollar".
QString chartSubtitle(const View& view, const ChartRef& ref);
/// The rows of the view that the chart is about; none for a summary.
QList<int> chartRows(const ChartRef& ref);

} // namespace benchloupe
