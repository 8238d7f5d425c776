#pragma once

#include "models/output/text_table.h"
#include "models/text/number_text.h"

/// The table of results: its columns and what each cell says. The window shows these cells, and resultTable()
/// turns the same cells into text for terminals, Markdown, reports and images.
namespace benchloupe {

struct TableColumn {
    enum class Kind : std::uint8_t { Result, Unit, Value, Change };
    Kind kind = Kind::Result;
    RunIndex run = -1;
    Notation notation = Notation::Percent; ///< Of a change.

    bool isNumeric() const { return run >= 0; }
    bool operator==(const TableColumn&) const = default;
};

struct TableCell {
    QString text;
    QString suffix; ///< "±1.5%" after a value, the verdict's symbol after a change.
    /// In the detailed table: N, SD and the normalized value of a value; the interval, p and q of a change.
    QStringList figures;
    QStringList details; ///< The smaller lines that the window puts below: the options, or those figures.
    std::optional<Verdict> verdict;
    bool isFailure = false;
    bool isMedian = false;
    QString briefText; ///< For a column too narrow for the text: "FPS".
};

/// Result and unit, then each run's value and, where it is compared, its change.
QList<TableColumn> tableColumnsOf(const View& view);
QString columnHeading(const View& view, const TableColumn& column);
/// A name that needs no neighbours: "Change of Patched".
QString columnName(const View& view, const TableColumn& column);

QList<TableCell> resultCells(const View& view, const QList<TableColumn>& columns, RowIndex row);
QStringList resultCellDetails(const View& view, const TableColumn& column, RowIndex row);
TableCell geomeanCell(const View& view, const TableColumn& column);
QStringList geomeanCellDetails(const View& view, const TableColumn& column);

/// Explains the signs that the view's cells can have, or is empty where they have none.
QString tableLegend(const View& view);

/// The given rows, or all of them under the geometric mean if that is switched on.
TextTable resultTable(const View& view, const std::optional<QList<RowIndex>>& rows = std::nullopt);
/// The first row of that table, for a view that has a mean.
TextTable::Row geomeanRow(const View& view);

} // namespace benchloupe
