#include "models/items/table_cells.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/output/text_table.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"
#include "models/wording/headline.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

TableCell unitCell(const ShownResult& result) {
    const QString arrow = directionArrow(result.metric.direction);
    if (result.isNormalized) {
        return {.text = arrow + "Relative (" + Unit::of(result.metric.unit).brief + ')',
                .briefText = arrow + "Relative"};
    }
    return {.text = arrow + result.unitText(), .briefText = arrow + Unit::of(result.metric.unit).brief};
}

QString probabilityCellText(const QString& name, double probability) {
    return probability < 0.001 ? name + " < 0.001" : name + " = " + QString::number(probability, 'f', 3);
}

QString samplesCellText(const Cell& cell) {
    if (const Series* series = cell.measurement.series()) {
        return counted(series->points.size(), "point");
    }
    const Measured* measured = cell.measurement.measured();
    if (measured == nullptr) {
        return {};
    }
    QStringList parts;
    if (measured->count > 0) {
        parts.append("n = " + displayNumber(measured->count));
    }
    if (const auto deviation = measured->standardDeviation(); deviation && measured->value != 0) {
        parts.append("SD " + displayPercent(*deviation / std::abs(measured->value)));
    }
    return parts.join(", ");
}

TableCell valueTableCell(const ShownResult& result, RunIndex run) {
    const Measurement& measurement = result.cells[run].measurement;
    TableCell cell{.text = cellText(result, run), .isFailure = measurement.failed() != nullptr};
    if (const Measured* measured = measurement.measured();
        measured != nullptr && measured->standardError && measured->value != 0) {
        cell.suffix = u'±' + displaySpread(*measured->standardError / std::abs(measured->value));
    }
    return cell;
}

TableCell changeTableCell(const Cell& shown, bool isDetailed) {
    const std::optional<Comparison>& comparison = shown.comparison;
    if (!comparison) {
        return shown.zeroChange ? TableCell{.text = changeText(shown),
                                            .suffix = verdictSymbol(shown.zeroChange->verdict),
                                            .verdict = shown.zeroChange->verdict}
                                : TableCell();
    }
    TableCell cell{.text = (comparison->isByRank ? "† " : "") + displayChange(comparison->change()),
                   .suffix = verdictSymbol(comparison->verdict),
                   .verdict = comparison->verdict};
    if (isDetailed && comparison->interval) {
        cell.details.append(changeIntervalText(*comparison->interval));
    }
    if (isDetailed && comparison->p && comparison->q) {
        cell.details.append(probabilityCellText("p", *comparison->p) + ", " +
                            probabilityCellText("q", *comparison->q));
    }
    return cell;
}

/// What Normalize would show, for the detailed form while it is off.
std::optional<ShownResult> normalizedAside(View view, RowIndex row) {
    if (!view.options.detailedTable || view.options.normalize) {
        return std::nullopt;
    }
    view.options.normalize = true;
    ShownResult result = shownResult(view, row);
    return result.isNormalized ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace

QList<TableColumn> tableColumnsOf(const View& view) {
    QList<TableColumn> columns{{TableColumn::Kind::Result}, {TableColumn::Kind::Unit}};
    for (const RunIndex run : view.runs.indexes()) {
        columns.append({TableColumn::Kind::Value, run});
        if (view.runs[run].isCompared()) {
            columns.append({TableColumn::Kind::Change, run});
        }
    }
    return columns;
}

QString columnHeading(const View& view, const TableColumn& column) {
    switch (column.kind) {
    case TableColumn::Kind::Result:
        return "Result";
    case TableColumn::Kind::Unit:
        return "Unit";
    case TableColumn::Kind::Value:
        return view.runs[column.run].variant;
    case TableColumn::Kind::Change:
        return "Change";
    }
    return {};
}

QString columnName(const View& view, const TableColumn& column) {
    if (!column.isNumeric()) {
        return columnHeading(view, column);
    }
    return (column.kind == TableColumn::Kind::Change ? "Change of " : "") + view.runs[column.run].name;
}

QList<TableCell> resultCells(const View& view, const QList<TableColumn>& columns, RowIndex row) {
    const ShownResult result = shownResult(view, row);
    const std::optional<ShownResult> normalized = normalizedAside(view, row);
    const bool isDetailed = view.options.detailedTable;
    QList<TableCell> cells;
    cells.reserve(columns.size());
    for (const TableColumn& column : columns) {
        TableCell cell;
        switch (column.kind) {
        case TableColumn::Kind::Result:
            cell = {.text = result.title, .details = {result.shortOptions}};
            break;
        case TableColumn::Kind::Unit:
            cell = unitCell(result);
            break;
        case TableColumn::Kind::Value:
            cell = valueTableCell(result, column.run);
            if (isDetailed) {
                cell.details.append(samplesCellText(result.cells[column.run]));
            }
            if (normalized && normalized->cells[column.run].measurement.measured() != nullptr) {
                cell.details.append("normalized " + cellText(*normalized, column.run));
            }
            break;
        case TableColumn::Kind::Change:
            cell = changeTableCell(result.cells[column.run], isDetailed);
            break;
        }
        cell.details.removeAll(QString());
        cells.append(std::move(cell));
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
                // It makes room for the intervals beside it.
                .details = QStringList(view.options.detailedTable ? 1 : 0)};
    }
    if (!view.geomean || !column.isNumeric()) {
        return {};
    }
    if (column.kind == TableColumn::Kind::Value) {
        const std::optional<Ratio> shown = shownRatios(view, *view.geomean).at(column.run);
        return {.text = shown ? displayRatio(shown->ratio) : QString()};
    }
    const std::optional<Ratio>& ratio = view.geomean->ratios[column.run];
    TableCell cell{.text = ratio ? displayChange(ratio->change()) : QString()};
    if (ratio && ratio->interval && view.options.detailedTable) {
        cell.details.append(changeIntervalText(*ratio->interval));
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
            lines.append(run.name + ": " + displayChange(ratio->change()) + " against " +
                         view.runs[run.baseline].name);
            lines.append(ratio->interval ? "95% interval: " + changeIntervalText(*ratio->interval)
                                         : "Too few results have a spread to give an interval.");
        }
    }
    return lines;
}

QString tableLegend(const View& view) {
    const QString values = view.tables->facts->hasSpread ? "± standard error." : "";
    if (view.comparedRun < 0) {
        return values;
    }
    QStringList symbols{verdictSymbol(Verdict::Better) + " better", verdictSymbol(Verdict::Worse) + " worse",
                        verdictSymbol(Verdict::Same) + " same within " +
                            displayNumber(view.options.marginPercent) + '%',
                        verdictSymbol(Verdict::Unclear) + " unclear"};
    symbols += hasMedianShifts(view) ? QStringList{"† median shift"} : QStringList();
    return (values + " Change against " + view.baselineName() + (view.isGrouped() ? " in each group" : "") +
            "; positive is better.   " + symbols.replaceInStrings(" ", QString(QChar::Nbsp)).join("   "))
        .trimmed();
}

} // namespace benchloupe
