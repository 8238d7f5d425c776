#include "models/output/result_table.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"

#include <QSet>

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// The headings of TableCell::figures.
QStringList figureHeadings(const View& view, const TableColumn& column) {
    return !view.options.detailedTable || !column.isNumeric() ? QStringList()
           : column.kind == TableColumn::Kind::Value          ? QStringList{"n", "SD", "Normalized"}
                                                              : QStringList{"95% interval", "p", "q"};
}

/// "n = 5, SD = 0.21", without the figures that are unknown.
QString namedFigures(const QStringList& names, const QStringList& figures) {
    QStringList parts;
    for (qsizetype at = 0; at < names.size(); ++at) {
        if (!figures[at].isEmpty()) {
            parts.append(names[at] + " = " + figures[at]);
        }
    }
    return parts.join(", ");
}

TableCell valueTableCell(const View& view, const ShownResult& result, RunIndex run) {
    const Cell& shown = result.cells[run];
    TableCell cell{.text = cellText(result, run),
                   .isFailure = shown.measurement.failed() != nullptr,
                   .isMedian = result.showsMedians && shown.measurement.measured() != nullptr};
    const Measured* measured = shown.measurement.measured();
    if (measured != nullptr && measured->standardError && measured->value != 0) {
        cell.suffix = u'±' + displaySpread(std::abs(*measured->standardError / measured->value));
    }
    if (!shown.measurement.remarks->replacedValue.isEmpty()) {
        cell.suffix = "edited";
    }
    if (measured != nullptr && view.options.detailedTable) {
        const std::optional<double> deviation = measured->standardDeviation();
        const bool isReference = view.runs[run].isBaseline && measured->value > 0 &&
                                 result.metric.hasDirection() && result.kind == ResultKind::Bar;
        cell.figures = {measured->count > 0 ? QString::number(measured->count) : QString(),
                        deviation ? displayNumber(*deviation) : QString(),
                        shown.comparison ? displayRatio(shown.comparison->ratio)
                        : isReference    ? displayRatio(1)
                                         : QString()};
        cell.details = {namedFigures({"n", "SD"}, cell.figures),
                        namedFigures({"normalized"}, cell.figures.mid(2))};
    }
    return cell;
}

TableCell changeTableCell(const View& view, const ShownResult& result, const TableColumn& column) {
    const Cell& shown = result.cells[column.run];
    const std::optional<Verdict> verdict = verdictIn(shown);
    const std::optional<Comparison>& comparison = shown.comparison;
    TableCell cell{.text = changeText(result, column.run, column.notation),
                   .suffix = verdict ? verdictSymbol(*verdict) : QString(),
                   .verdict = verdict};
    if (comparison && view.options.detailedTable) {
        cell.figures = {comparison->interval
                            ? valueIntervalText(result.metric, *comparison->interval, column.notation)
                            : QString()};
        for (const std::optional<double>& probability : {comparison->p, comparison->q}) {
            cell.figures.append(probability ? QString::number(*probability, 'g', 2) : QString());
        }
        cell.details = {cell.figures.first(), namedFigures({"p", "q"}, cell.figures.mid(1))};
    }
    return cell;
}

QList<TableCell> cellsOf(const View& view, const QList<TableColumn>& columns, const ShownResult& result) {
    QList<TableCell> cells;
    cells.reserve(columns.size());
    for (const TableColumn& column : columns) {
        if (column.kind == TableColumn::Kind::Result) {
            cells.append({.text = result.title, .details = {result.shortOptions}});
        } else if (column.kind == TableColumn::Kind::Unit) {
            cells.append(
                {.text = unitLabel(result),
                 .briefText = directionArrow(result.metric.direction) +
                              (result.isNormalized ? "Relative" : Unit::of(result.metric.unit).brief)});
        } else {
            cells.append(column.kind == TableColumn::Kind::Value ? valueTableCell(view, result, column.run)
                                                                 : changeTableCell(view, result, column));
        }
        cells.last().details.removeAll(QString());
    }
    return cells;
}

/// In text, a cell's suffix follows it after a space, and each of its figures has a column.
void appendEntries(TextTable::Row& row, const View& view, const TableColumn& column, const TableCell& cell) {
    const QString tail = cell.suffix.isEmpty() ? QString() : ' ' + cell.suffix;
    row.entries.append({cell.text + tail, cell.verdict, int(tail.size())});
    for (qsizetype at = 0; at < figureHeadings(view, column).size(); ++at) {
        row.entries.append({cell.figures.value(at)});
    }
}

/// Which symbols a table uses, so that its legend explains only those.
struct TableSigns {
    QSet<Direction> arrows;
    bool hasSpread = false;
    bool hasMedians = false;
    QSet<Verdict> verdicts;
};

QString legendOf(const View& view, const TableSigns& signs) {
    const auto sentenceOf = [](const QList<std::pair<bool, QString>>& meanings) {
        QStringList used;
        for (const auto& [isUsed, meaning] : meanings) {
            if (isUsed) {
                used.append(meaning);
            }
        }
        return used.isEmpty() ? QString() : used.join(", ") + '.';
    };
    const QString ofValues = sentenceOf({{signs.arrows.contains(Direction::Higher), "↑ higher is better"},
                                         {signs.arrows.contains(Direction::Lower), "↓ lower is better"},
                                         {signs.hasSpread, "± standard error"}});
    if (signs.verdicts.isEmpty()) {
        return ofValues;
    }
    const QString ofChanges =
        sentenceOf({{signs.verdicts.contains(Verdict::Better), "✓ better"},
                    {signs.verdicts.contains(Verdict::Worse), "✗ worse"},
                    {signs.verdicts.contains(Verdict::Same), "= same within " + marginWords(view)},
                    {signs.verdicts.contains(Verdict::Unclear), "? unclear (could be noise)"}});
    return ofValues + " Change is that of the value, against " + baselineWords(view) +
           (ofChanges.isEmpty() ? "." : ": " + ofChanges) +
           (signs.verdicts.contains(Verdict::Untested) ? " An unmarked change has no error data." : "") +
           (signs.hasMedians ? " † Medians, since a sample lies far from the others." : "");
}

QList<TableColumn> columnsOfRuns(const View& view, const QList<RunIndex>& runs,
                                 const IndexedList<RunIndex, double>& largestRatios) {
    QList<TableColumn> columns{{TableColumn::Kind::Result}, {TableColumn::Kind::Unit}};
    for (const RunIndex run : runs) {
        columns.append({TableColumn::Kind::Value, run});
        if (view.runs[run].isCompared()) {
            columns.append({TableColumn::Kind::Change, run, notationOfValues(largestRatios[run])});
        }
    }
    return columns;
}

TextTable tableOfRows(const View& view, const QList<TableColumn>& columns, const QList<RowIndex>& rows,
                      TableSigns& signs) {
    TextTable table;
    for (const TableColumn& column : columns) {
        const ViewRun run = view.runs.value(column.run);
        const QString heading =
            column.kind == TableColumn::Kind::Value ? run.name : columnHeading(view, column);
        for (const QString& text : QStringList{heading} + figureHeadings(view, column)) {
            table.columns.append({text, column.isNumeric(), column.run, run.group});
        }
    }
    for (const RowIndex index : rows) {
        const ShownResult result = shownResult(view, index);
        const QList<TableCell> cells = cellsOf(view, columns, result);
        TextTable::Row& row = table.rows.emplace_back();
        for (qsizetype at = 0; at < cells.size(); ++at) {
            appendEntries(row, view, columns[at], cells[at]);
            if (cells[at].verdict) {
                signs.verdicts.insert(*cells[at].verdict);
            }
            signs.hasSpread |= !cells[at].verdict && cells[at].suffix.contains(u'±');
        }
        const bool hasMedians = std::ranges::any_of(cells, &TableCell::isMedian);
        row.entries[0].text = rowLabel(result) + (hasMedians ? " †" : "");
        signs.hasMedians |= hasMedians;
        signs.arrows.insert(result.metric.direction);
    }
    return table;
}

/// Rows and the runs that have them, both in the view's order.
struct Block {
    QList<RowIndex> rows;
    QList<RunIndex> runs;
};

/// Splits the rows into as many blocks as possible without putting a run into two. A run that has no shown
/// result is in no block.
QList<Block> blocksOf(const View& view) {
    boost::disjoint_sets_with_storage<> linked(size_t(view.set->runs.size()));
    const auto blockOfRow = [&](RowIndex row) {
        // A result that no run has goes with the first run.
        return linked.find_set(
            size_t(view.result(row).measurements.runs().value(0, view.runs.first().position)));
    };
    for (const RowIndex row : view.rows.indexes()) {
        for (const RunPosition run : view.result(row).measurements.runs()) {
            linked.union_set(blockOfRow(row), size_t(run));
        }
    }
    QList<Block> blocks;
    QHash<size_t, int> numbers;
    for (const RowIndex row : view.rows.indexes()) {
        const int number = numberOf(numbers, blockOfRow(row));
        blocks.resize(numbers.size());
        blocks[number].rows.append(row);
    }
    for (const RunIndex run : view.runs.indexes()) {
        if (const int number = numbers.value(linked.find_set(size_t(view.runs[run].position)), -1);
            number >= 0) {
            blocks[number].runs.append(run);
        }
    }
    return blocks;
}

} // namespace

QList<TableColumn> tableColumnsOf(const View& view) {
    return columnsOfRuns(view, view.runs.allIndexes(), largestValueRatios(view));
}

QString columnHeading(const View& view, const TableColumn& column) {
    static const QStringList headings = {"Result", "Unit", "", "Change"};
    return column.kind == TableColumn::Kind::Value ? view.runs[column.run].variant
                                                   : headings[int(column.kind)];
}

QString columnName(const View& view, const TableColumn& column) {
    if (!column.isNumeric()) {
        return columnHeading(view, column);
    }
    return (column.kind == TableColumn::Kind::Change ? "Change of " : "") + view.runs[column.run].name;
}

QList<TableCell> resultCells(const View& view, const QList<TableColumn>& columns, RowIndex row) {
    QList<TableCell> cells = cellsOf(view, columns, shownResult(view, row));
    for (TableCell& cell : cells) {
        cell.text.prepend(cell.isMedian ? "† " : "");
    }
    return cells;
}

QStringList resultCellDetails(const View& view, const TableColumn& column, RowIndex row) {
    if (column.isNumeric()) {
        return measurementDetails(view, row, column.run);
    }
    const ShownResult result = shownResult(view, row);
    if (column.kind == TableColumn::Kind::Result) {
        return {(result.title + ' ' + result.version).trimmed(), result.options.text(), result.annotation};
    }
    const QString origin = result.metric.isDirectionInferred ? ", judging by the unit" : "";
    return QStringList{result.unitText(), !result.metric.hasDirection()
                                              ? "The file does not say which way is better."
                                              : directionWords(result.metric.direction) + origin} +
           result.remarks;
}

TableCell geomeanCell(const View& view, const TableColumn& column) {
    if (column.kind == TableColumn::Kind::Result) {
        return {.text = view.geomean
                            ? "Geometric mean of " + counted(view.geomean->positions.size(), "result")
                            : "No geometric mean",
                // An empty detail line makes the row tall enough for the intervals in the other columns.
                .details = QStringList(view.options.detailedTable ? 1 : 0)};
    }
    if (!view.geomean || !column.isNumeric()) {
        return {};
    }
    const std::optional<Ratio>& ratio = view.geomean->ratios[column.run];
    if (column.kind == TableColumn::Kind::Value) {
        const std::optional<Ratio> shown = shownRatios(view, *view.geomean).at(column.run);
        return {.text = shown ? displayRatio(shown->ratio) : QString(),
                .figures = {{}, {}, ratio ? displayRatio(ratio->ratio) : QString()}};
    }
    const GapWords words = GapWords::ofEveryRun(view);
    TableCell cell{.text = ratio ? words.alone(ratio->ratio) : QString()};
    if (ratio && ratio->interval && view.options.detailedTable) {
        cell.figures = cell.details = {words.range(*ratio->interval)};
    }
    return cell;
}

QStringList geomeanCellDetails(const View& view, const TableColumn& column) {
    if (!view.geomean) {
        return {whyNoGeomean(view)};
    }
    QStringList lines{"Geometric mean", disclosure(view, int(view.geomean->positions.size()))};
    if (column.isNumeric() && view.runs[column.run].isCompared()) {
        const ViewRun& run = view.runs[column.run];
        if (const std::optional<Ratio>& ratio = view.geomean->ratios[column.run]) {
            const GapWords words = GapWords::ofEveryRun(view);
            lines.append(run.name + ": " + words.against(ratio->ratio, view.runs[run.baseline].name));
            lines.append(ratio->interval ? "95% interval: " + words.range(*ratio->interval)
                                         : "Too few results have error data to give an interval.");
        }
    }
    return lines;
}

QString tableLegend(const View& view) {
    TableSigns signs{.hasSpread = view.tables->facts->hasSpread};
    if (view.comparedRun >= 0) {
        signs.hasMedians = view.tables->showsMedians.contains(true);
        signs.verdicts = {Verdict::Better, Verdict::Worse, Verdict::Same, Verdict::Unclear};
    }
    return legendOf(view, signs).trimmed();
}

TextTable::Row geomeanRow(const View& view) {
    TextTable::Row row{.isSummary = true};
    for (const TableColumn& column : tableColumnsOf(view)) {
        appendEntries(row, view, column, geomeanCell(view, column));
    }
    return row;
}

TextTable resultTable(const View& view, const std::optional<QList<RowIndex>>& rows) {
    TableSigns signs;
    TextTable table = tableOfRows(view, tableColumnsOf(view), rows.value_or(view.allRows()), signs);
    if (!rows && view.options.geomean && view.geomean) {
        table.rows.prepend(geomeanRow(view));
    }
    table.legend = legendOf(view, signs);
    return table;
}

QList<TextTable> resultTables(const View& view) {
    constexpr qsizetype fewestRunsToSplit = 12;
    const QList<Block> blocks = view.runs.size() < fewestRunsToSplit ? QList<Block>() : blocksOf(view);
    if (blocks.size() < 2) {
        return {resultTable(view)};
    }
    TableSigns signs;
    const IndexedList<RunIndex, double> largestRatios = largestValueRatios(view);
    QList<TextTable> tables = listOf(blocks, [&](const Block& block) {
        QList<TableColumn> columns = columnsOfRuns(view, block.runs, largestRatios);
        // A run whose baseline is in another block has no changes.
        columns.removeIf([&](const TableColumn& column) {
            return column.kind == TableColumn::Kind::Change &&
                   !std::ranges::binary_search(block.runs, view.runs[column.run].baseline);
        });
        return tableOfRows(view, columns, block.rows, signs);
    });
    tables.last().legend = legendOf(view, signs);
    return tables;
}

} // namespace benchloupe
