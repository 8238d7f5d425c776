#pragma once

#include "models/analysis/view/shown_result.h"

/// What the cells of the table of results say.
namespace benchloupe {

struct TableColumn {
    enum class Kind : std::uint8_t { Result, Unit, Value, Change };
    Kind kind = Kind::Result;
    RunIndex run = -1;

    bool isNumeric() const { return run >= 0; }
    bool operator==(const TableColumn&) const = default;
};

struct TableCell {
    QString text;
    QString suffix;      ///< "±1.5%" after a value, the verdict's symbol after a change.
    QStringList details; ///< Smaller lines below.
    std::optional<Verdict> verdict;
    bool isFailure = false;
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

/// Explains the signs in the cells, or is empty where they have none.
QString tableLegend(const View& view);

} // namespace benchloupe
