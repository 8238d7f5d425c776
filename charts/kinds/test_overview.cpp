#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/output/text_table.h"
#include "models/text/number_text.h"
#include "models/threads/in_parallel.h"
#include "models/units/unit.h"
#include "models/wording/view_words.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// Its tone is the logarithm of the ratio until the whole table is known.
GridCell changeCell(const View& view, const Ratio& ratio, bool isReal, bool isUntested, ChartTarget target) {
    const bool isTinted = isReal || (isUntested && ratio.lead() > view.options.marginPercent / 100);
    return {.text = shownChange(view, ratio.ratio),
            .value = view.options.normalize ? ratio.ratio : ratio.change(),
            .tone = isTinted ? std::log(ratio.ratio) : 0,
            .isStrong = isReal,
            .target = target};
}

QList<GridRow> rowsOfResults(const View& view, const QList<RunIndex>& runs, int wanted) {
    QList<GridRow> rows;
    for (const RowIndex row : view.rows.indexes()) {
        if (std::ranges::none_of(runs, [&](RunIndex run) { return view.comparison(row, run).has_value(); })) {
            continue;
        }
        if (rows.size() >= wanted) {
            rows.emplaceBack();
            continue;
        }
        const Result& result = view.result(row);
        QStringList detail{view.shortOptions(row), Unit::of(result.metric.unit).brief};
        detail.removeAll(QString());
        detail.removeDuplicates();
        GridRow line{.label = result.title, .detail = detail.join(" · "), .target = {row, -1}};
        for (const RunIndex run : runs) {
            const std::optional<Comparison> comparison = view.comparison(row, run);
            const bool failed = result.measurements[view.runs[run].position].failed() != nullptr;
            line.cells.append(comparison ? changeCell(view, *comparison, comparison->isReal(),
                                                      comparison->verdict == Verdict::Untested, {row, run})
                                         : GridCell{.text = failed ? "failed" : "", .target = {row, run}});
        }
        rows.append(line);
    }
    return rows;
}

QList<GridRow> rowsOfTests(const View& view, const QList<NamedGeomean>& tests, const QList<RunIndex>& runs) {
    IndexedList<ResultPosition, RowIndex> rowAt(view.set->results.size());
    for (const RowIndex row : view.rows.indexes()) {
        rowAt[view.rows[row]] = row;
    }
    const auto rowOfTest = [&](int at) {
        const NamedGeomean& test = tests[at];
        const QList<ResultPosition>& positions = test.geomean.positions;
        const RowIndex firstRow = std::as_const(rowAt)[positions.first()];
        GridRow line{.label = test.title,
                     .detail = u'(' + displayNumber(double(positions.size())) + u')',
                     .target = {firstRow, -1}};
        if (test.geomean.ratios.isEmpty()) {
            return line;
        }
        line.cells.reserve(runs.size());
        for (const RunIndex run : runs) {
            const std::optional<Ratio>& ratio = test.geomean.ratios[run];
            if (!ratio) {
                line.cells.append({.target = {firstRow, run}});
                continue;
            }
            // Among hundreds of intervals some exclude 1 by chance, so a verdict must bear the mean out.
            const Verdict side = ratio->ratio > 1 ? Verdict::Better : Verdict::Worse;
            const bool isReal = ratio->interval && !ratio->interval->contains(1) &&
                                std::ranges::any_of(positions, [&](ResultPosition position) {
                                    return verdictOf(view, position, run) == side;
                                });
            line.cells.append(changeCell(view, *ratio, isReal, !ratio->interval, {firstRow, run}));
        }
        return line;
    };
    QList<GridRow> rows(tests.size());
    fillInParallel(rows, rowOfTest, {tests.size() * runs.size()});
    return rows;
}

/// The deepest tint goes to the largest change, but never to a small one.
void scaleTones(QList<GridRow>& rows) {
    double deepest = std::log(1.25);
    for (const GridRow& row : std::as_const(rows)) {
        for (const GridCell& cell : row.cells) {
            deepest = std::max(deepest, std::min(std::abs(cell.tone), std::log(8.0)));
        }
    }
    for (GridRow& row : rows) {
        for (GridCell& cell : row.cells) {
            cell.tone = std::clamp(cell.tone / deepest, -1.0, 1.0) * (cell.isStrong ? 1 : 0.6);
        }
    }
}

/// Explains the looks that the cells have.
void explainCells(ChartSpec& spec, const View& view, const QList<GridRow>& rows) {
    const auto explain = [&](const QString& sentence, const auto& test) {
        const bool isUsed = std::any_of(rows.begin(), rows.end(), [&](const GridRow& row) {
            return std::any_of(row.cells.begin(), row.cells.end(), test);
        });
        addToFooter(spec, isUsed ? sentence : QString());
    };
    addToFooter(spec, view.options.normalize ? "Above 1 is better." : "Positive is better.");
    explain("Bold: a clear difference, with " + footingWords(view) + '.',
            [](const GridCell& cell) { return cell.isStrong; });
    explain(view.tables->facts->hasSpread ? "Tinted but not bold: too little spread recorded to tell."
                                          : noSpreadSentence,
            [](const GridCell& cell) { return cell.tone != 0 && !cell.isStrong; });
    explain("Grey: could be noise, or within the margin.",
            [](const GridCell& cell) { return cell.value && cell.tone == 0; });
    explain("Blank: nothing to compare.", [](const GridCell& cell) { return cell.text.isEmpty(); });
}

/// A test that all the rows share moves from the columns' headings to the chart's.
GridPlot transposedGrid(const GridPlot& plot, ChartSpec& spec) {
    GridPlot turned{.rowHeading = "Run", .isInPercent = plot.isInPercent};
    const QString test = plot.rows.first().label;
    const bool isOneTest = std::all_of(plot.rows.begin(), plot.rows.end(), [&](const GridRow& row) {
        return row.label == test && !row.detail.isEmpty();
    });
    spec.unit += isOneTest ? " of " + test : QString();
    for (const GridRow& row : plot.rows) {
        turned.columns.append(isOneTest ? row.detail : row.label + u' ' + row.detail);
    }
    for (qsizetype column = 0; column < plot.columns.size(); ++column) {
        GridRow line{.label = plot.columns[column], .target = {-1, plot.rows[0].cells[column].target.run}};
        for (const GridRow& row : plot.rows) {
            line.cells.append(row.cells[column]);
        }
        turned.rows.append(line);
    }
    return turned;
}

ChartSpec testOverviewChart(const View& view, int rowsWanted) {
    if (const QString excess = whyNoTable(view, view.rows.size()); !excess.isEmpty()) {
        return messageChart(excess);
    }
    const QList<RunIndex> runs = view.comparedRuns();
    GridPlot plot{.isInPercent = !view.options.normalize};
    const QString variant = runs.isEmpty() ? QString() : view.runs[runs.first()].variant;
    const bool isOneVariant = view.isGrouped() && std::all_of(runs.cbegin(), runs.cend(), [&](RunIndex run) {
                                  return view.runs[run].variant == variant;
                              });
    for (const RunIndex run : runs) {
        plot.columns.append(isOneVariant ? view.runs[run].group : view.runs[run].name);
    }
    // A table with fewer rows than runs is turned, and then needs them all.
    const int wanted = std::max(rowsWanted, int(runs.size()));
    const QList<NamedGeomean> tests = testGeomeans(view, -1, wanted);
    qsizetype shared = 0;
    for (const NamedGeomean& test : tests) {
        shared += test.geomean.positions.size();
    }
    // Means hide too much where there are few results, or few tests, or where sparse runs share little.
    const bool byTest = view.rows.size() > 16 &&
                        (tests.size() >= 3 || (tests.size() == 2 && view.rows.size() > 60)) &&
                        shared * 4 >= view.rows.size();
    plot.rowHeading = byTest ? "Test" : "Result";
    plot.rows = byTest ? rowsOfTests(view, tests, runs) : rowsOfResults(view, runs, wanted);
    if (runs.isEmpty() || plot.rows.isEmpty()) {
        return messageChart("No shown run shares a result with its baseline.");
    }
    const qsizetype used = byTest ? shared : plot.rows.size();
    if (view.options.geomean && view.geomean) {
        plot.rows.prepend(rowsOfTests(view, {{"Geometric mean", {}, *view.geomean}}, runs).first());
    }
    scaleTones(plot.rows);
    ChartSpec spec{.unit = view.options.normalize ? "Relative performance" : "Change in performance",
                   .unitNote = (isOneVariant ? variant + " against " : "against ") + baselineWords(view)};
    addToFooter(spec,
                byTest ? "Each figure is the geometric mean of a test's results, whose number is in brackets."
                       : "");
    explainCells(spec, view, plot.rows);
    addToFooter(spec, byTest ? meanSentence(view, used) : disclosureSentence(view, used));
    constexpr qsizetype mostRunsAcross = 4;
    spec.plot =
        runs.size() > mostRunsAcross && plot.rows.size() < runs.size() ? transposedGrid(plot, spec) : plot;
    return spec;
}

} // namespace

const ChartKind chart_kind::testByTest = {
    .key = "tests",
    .place = ChartKind::Place::Overview,
    .list = [](const View& view) { return oneChartIf(view.runs.size() > 2); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Test by test"}; },
    .build = [](const View& view,
                const ChartRef& chart) { return testOverviewChart(view, chart.rowsWanted); },
};

} // namespace benchloupe
