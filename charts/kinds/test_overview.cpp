#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/output/text_table.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"
#include "models/units/unit.h"
#include "models/wording/gap_words.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// A cell for a ratio. Its tone is the ratio's logarithm, which scaleTones() later maps to -1..1.
GridCell changeCell(const View& view, const Ratio& ratio, bool isReal, bool isUntested, ChartTarget target) {
    const bool isTinted = isReal || (isUntested && ratio.lead() > view.options.marginPercent / 100);
    return {.text = timesText(ratio.ratio),
            .value = view.options.normalize ? ratio.ratio : ratio.change(),
            .tone = isTinted ? std::log(ratio.ratio) : 0,
            .isStrong = isReal,
            .target = target};
}

/// A cell with the change of one result's value, as in the result table. The sign does not say whether that
/// is good, so a clear difference also gets a verdict.
GridCell resultCell(const View& view, const Comparison& comparison, Notation notation, ChartTarget target) {
    GridCell cell =
        changeCell(view, comparison, comparison.isReal(), comparison.verdict == Verdict::Untested, target);
    if (!view.options.normalize) {
        const Metric& metric = view.result(target.row).metric;
        const double ratio = metric.ratioOfValues(comparison.ratio);
        cell.value = ratio - 1;
        // Multiples are put in words: for a time, a bare "0.5×" could be misread as slower.
        cell.text = notation == Notation::Multiple ? multipleWords(ratio, isTimeTaken(metric))
                                                   : displayChange(ratio - 1);
    }
    if (comparison.isReal()) {
        // After "2.15×", the mark ✗ would look like a second multiplication sign, so the verdict is spelled
        // out.
        cell.text += cell.text.contains(u'×') ? " (" + verdictWord(comparison.verdict) + ')'
                                              : ' ' + verdictSymbol(comparison.verdict);
    }
    return cell;
}

/// Sets the text of the tests' cells. A mean is worded as performance ("12% ahead"). If the cells are
/// percentages, a test whose only result is lower-is-better shows the change in that result's value instead.
void setTextsOfMeans(const View& view, QList<GridRow>& rows, const QList<NamedGeomean>& tests) {
    QList<double> ratios;
    for (const GridRow& row : rows) {
        for (const GridCell& cell : row.cells) {
            ratios.append(cell.value.value_or(0) + 1);
        }
    }
    const GapWords words(view, ratios);
    for (qsizetype at = 0; at < tests.size() && !view.options.normalize; ++at) {
        const QList<ResultPosition>& positions = tests[at].geomean.positions;
        const Metric& metric = view.set->results[positions.first()].metric;
        const bool isOwnValue =
            words.isInPercent() && positions.size() == 1 && metric.direction == Direction::Lower;
        for (GridCell& cell : rows[at].cells) {
            if (cell.value) {
                cell.text =
                    isOwnValue ? valueChangeWords(metric, *cell.value + 1) : words.alone(*cell.value + 1);
            }
        }
    }
}

/// The one notation for these runs' changes in all shown results.
Notation notationOfChanges(const View& view, const QList<RunIndex>& runs) {
    const IndexedList<RunIndex, double> ratios = largestValueRatios(view);
    return notationOfValues(std::ranges::max(listOf(runs, [&](RunIndex run) { return ratios[run]; }) << 0));
}

QList<GridRow> rowsOfResults(const View& view, const QList<RunIndex>& runs, int wanted) {
    const Notation notation = notationOfChanges(view, runs);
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
        const bool fallsIfBetter = result.metric.direction == Direction::Lower && !view.options.normalize;
        QStringList detail{view.shortOptions(row),
                           (fallsIfBetter ? "↓" : "") + Unit::of(result.metric.unit).brief};
        detail.removeAll(QString());
        detail.removeDuplicates();
        GridRow line{.label = result.title, .detail = detail.join(" · "), .target = {row, -1}};
        for (const RunIndex run : runs) {
            const std::optional<Comparison> comparison = view.comparison(row, run);
            const bool failed = result.measurements[view.runs[run].position].failed() != nullptr;
            line.cells.append(comparison ? resultCell(view, *comparison, notation, {row, run})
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
                     .detail = u'(' + counted(positions.size(), "result") + u')',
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
            // Among hundreds of intervals, some exclude 1 by chance. So a mean counts as clear only if one of
            // its results also has a clear verdict in the same direction.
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
    setTextsOfMeans(view, rows, tests);
    return rows;
}

/// Scales the tones to -1..1, so that the largest change gets the full tint. That change is taken to be at
/// least 25% and at most 8×. Cells that are not bold get only 60% of their tint.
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

/// Explains in the footer each cell style (tint, bold, grey, blank) that occurs.
void explainCells(ChartSpec& spec, const View& view, const QList<GridRow>& rows) {
    const auto explain = [&](const QString& sentence, const auto& test) {
        const auto usesIt = [&](const GridRow& row) { return std::ranges::any_of(row.cells, test); };
        addToFooter(spec, std::ranges::any_of(rows, usesIt) ? sentence : QString());
    };
    addToFooter(spec, view.options.normalize ? "Above 1 is better." : "");
    addToFooter(spec, std::ranges::any_of(rows, [](const GridRow& row) { return row.detail.contains(u'↓'); })
                          ? "↓ lower is better."
                          : "");
    explain("Green is better and red worse.", [](const GridCell& cell) { return cell.tone != 0; });
    explain("Bold: a clear difference. " + footingSentence(view),
            [](const GridCell& cell) { return cell.isStrong; });
    explain(view.tables->facts->hasSpread ? "Tinted but not bold: too little error data to tell."
                                          : noSpreadSentence,
            [](const GridCell& cell) { return cell.tone != 0 && !cell.isStrong; });
    explain("Grey: could be noise, or the same within " + exactNumber(view.options.marginPercent) + "%.",
            [](const GridCell& cell) { return cell.value && cell.tone == 0; });
    explain("Blank: nothing to compare.", [](const GridCell& cell) { return cell.text.isEmpty(); });
}

/// Swaps rows and columns. If all rows are of one test, its name moves from the column headings to the
/// chart's unit line.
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
        line.cells = listOf(plot.rows, [&](const GridRow& row) { return row.cells[column]; });
        turned.rows.append(line);
    }
    return turned;
}

ChartSpec testOverviewChart(const View& view, int rowsWanted) {
    if (const QString excess = whyNoTable(view, view.rows.size()); !excess.isEmpty()) {
        return messageChart(excess);
    }
    const QList<RunIndex> runs = view.comparedRuns();
    const QString variant = runs.isEmpty() ? QString() : view.runs[runs.first()].variant;
    const auto isOfVariant = [&](RunIndex run) { return view.runs[run].variant == variant; };
    const bool isOneVariant = view.isGrouped() && std::ranges::all_of(runs, isOfVariant);
    const auto headingOf = [&](RunIndex run) {
        return isOneVariant ? view.runs[run].group : view.runs[run].name;
    };
    GridPlot plot{.columns = listOf(runs, headingOf)};
    // A table with fewer rows than runs may be transposed, which needs all its rows filled in.
    const int wanted = std::max(rowsWanted, int(runs.size()));
    const QList<NamedGeomean> tests = testGeomeans(view, -1, wanted);
    qsizetype shared = 0;
    for (const NamedGeomean& test : tests) {
        shared += test.geomean.positions.size();
    }
    // Rows are means per test only for many results in several tests, and only if the means cover a quarter
    // of the results. Otherwise means would hide too much.
    const bool byTest = view.rows.size() > 16 &&
                        (tests.size() >= 3 || (tests.size() == 2 && view.rows.size() > 60)) &&
                        shared * 4 >= view.rows.size();
    plot.isInPercent = !view.options.normalize && !byTest && !view.options.geomean &&
                       notationOfChanges(view, runs) == Notation::Percent;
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
    ChartSpec spec{.unit = view.options.normalize ? "Relative performance"
                           : byTest               ? "Performance"
                                                  : "Change of each value",
                   .unitNote = (isOneVariant ? variant + " against " : "against ") + baselineWords(view)};
    addToFooter(spec, byTest ? "A test with several results has their geometric mean." : "");
    explainCells(spec, view, plot.rows);
    // This also goes at the top, because a long table's footer is off screen.
    spec.unitNote += view.tables->facts->hasSpread ? " · only bold figures are clear differences" : "";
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
