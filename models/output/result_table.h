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
    Notation notation = Notation::Percent; ///< How a Change column is written.

    bool isNumeric() const { return run >= 0; }
    bool operator==(const TableColumn&) const = default;
};

struct TableCell {
    QString text;
    QString suffix; ///< "±1.5%" after a value, the verdict's symbol after a change.
    /// Only in the detailed table. For a value: N, SD and the normalised value. For a change: interval, p and
    /// q.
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
/// A column's name that is clear on its own: "Change of Patched", where the heading is only "Change".
QString columnName(const View& view, const TableColumn& column);

QList<TableCell> resultCells(const View& view, const QList<TableColumn>& columns, RowIndex row);
QStringList resultCellDetails(const View& view, const TableColumn& column, RowIndex row);
TableCell geomeanCell(const View& view, const TableColumn& column);
QStringList geomeanCellDetails(const View& view, const TableColumn& column);

/// Explains the signs that the view's cells can have, or is empty where they have none.
QString tableLegend(const View& view);

/// The given rows, or all of them under the geometric mean if that is switched on.
TextTable resultTable(const View& view, const std::optional<QList<RowIndex>>& rows = std::nullopt);
/// resultTable(), or for a dozen runs or more that fall into sets with no result in common, a table for each
/// set. One table of 200 suites would be nearly empty. The last table has the legend of all.
QList<TextTable> resultTables(const View& view);
/// The geometric mean's row of resultTable(). The view must have a mean.
TextTable::Row geomeanRow(const View& view);

} // namespace benchloupe
