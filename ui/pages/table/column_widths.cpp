#include "ui/pages/table/column_widths.h"

#include <QMap>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace benchloupe {
namespace {

QSet<RowIndex> rowsToMeasure(const View& view) {
    constexpr int mostCells = 400;
    const int rowCount = int(view.rows.size());
    const int sampled = std::min(rowCount, std::max(4, mostCells / int(view.runs.size() + 1)));
    QSet<RowIndex> rows;
    for (int sample = 0; sample < sampled; ++sample) {
        rows.insert(RowIndex(qsizetype(sample) * rowCount / sampled));
    }
    const auto addLargest = [&](const auto& sizeOf) {
        RowIndex largest = 0;
        for (RowIndex row = 1; row < rowCount; ++row) {
            largest = sizeOf(view.result(row)) > sizeOf(view.result(largest)) ? row : largest;
        }
        rows.insert(largest);
    };
    if (sampled < rowCount && !view.runs.isEmpty()) {
        addLargest([](const Result& result) { return result.title.size(); });
        addLargest([](const Result& result) { return result.metric.unit.size(); });
        addLargest([&](const Result& result) {
            const Measured* measured = result.measurements[view.runs.first().position].measured();
            return measured != nullptr ? std::abs(measured->value) : 0;
        });
    }
    return rows;
}

} // namespace

QList<int> neededWidths(const View& view, const QList<TableColumn>& columns, const CellStyle& style) {
    // Columns of one kind share a width, so that a row that was not measured is likely to fit as well.
    QMap<TableColumn::Kind, int> widest;
    const auto allowFor = [&](const TableCell& cell, TableColumn::Kind kind, bool isSummary) {
        widest[kind] = std::max(widest[kind], style.widthOf(cell, kind, isSummary));
    };
    allowFor({.text = "−00.0%", .verdict = Verdict::Worse}, TableColumn::Kind::Change, false);
    allowFor({.text = "Geometric mean of 0,000 results"}, TableColumn::Kind::Result, true);
    for (const RowIndex row : rowsToMeasure(view)) {
        const QList<TableCell> cells = resultCells(view, columns, row);
        for (int column = 0; column < columns.size(); ++column) {
            allowFor(cells[column], columns[column].kind, false);
        }
    }
    const int line = style.rowHeight(0);
    QList<int> widths;
    for (const TableColumn& column : columns) {
        widths.append(
            std::min(widest[column.kind], (column.kind == TableColumn::Kind::Result ? 16 : 8) * line));
    }
    return widths;
}

QList<int> widthsWithin(QList<int> needed, int room) {
    constexpr int mostAdded = 90;
    const auto spare = [&] { return room - std::accumulate(needed.begin(), needed.end(), 0); };
    const auto shrinkColumn = [&](int column, int least) {
        needed[column] = std::max(std::min(needed[column], least), needed[column] + std::min(spare(), 0));
    };
    shrinkColumn(1, room / 7);
    shrinkColumn(0, room * 3 / 10);
    // Shrink the result names further, to a fifth of the room, if that makes all columns fit.
    if (needed[0] + spare() >= room / 5) {
        shrinkColumn(0, room / 5);
    }
    const int added = std::clamp(spare() / int(needed.size()), 0, mostAdded);
    for (int& width : needed) {
        width += added;
    }
    needed[0] += std::clamp(spare(), 0, 4 * mostAdded);
    return needed;
}

} // namespace benchloupe
