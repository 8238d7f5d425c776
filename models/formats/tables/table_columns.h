#pragma once

#include "models/formats/tables/mapping.h"
#include "models/formats/tables/table_headings.h"

#include <QList>

#include <functional>
#include <optional>

namespace benchloupe::tables {

/// A column's heading, what its cells are like, and what has been decided about it. In a long table, the
/// counts are of a sample of the rows.
struct Column : Heading {
    int position = 0;
    bool isKnownHeading = false; ///< The hint is that of the whole heading, and not of a word in it.
    qsizetype filled = 0;        ///< Cells that are neither empty nor a mark for a missing value.
    qsizetype numbers = 0;       ///< With or without a unit.
    qsizetype verdicts = 0;      ///< "failed", "PASS"
    qsizetype dates = 0;
    qsizetype lists = 0;
    qsizetype comparisons = 0; ///< "+8.8%", "1.4×"
    qsizetype compounds = 0;   ///< Numbers with a spread and more beside them, such as "3 ± 1 + 2 ± 1".
    qsizetype withUnits = 0;
    qsizetype multiples = 0; ///< "5M"
    bool hasFractions = false;
    bool hasGaps = false;
    bool mixesUnits = false;
    bool followsValues = false; ///< A label to the right of all values is seldom the main one.
    QString cellUnit;           ///< The first that a cell names.
    QList<double> figures;      ///< Of the first rows, with NaN for none.

    std::optional<ColumnRole> role;
    bool isChosen = false; ///< The user gave the role.
    int owner = -1;        ///< The values that a spread, count or comparison goes with.
    /// Of values whose heading names both a run and a metric.
    QString runPart;
    QString metricPart;

    /// For each row, a number that equal cells share. A RowGroups works them out when it first needs them.
    mutable QList<int> cellNumbers;

    bool holdsValues() const { return (numbers + verdicts) * 2 >= filled; }
    bool holdsText() const { return !holdsValues(); }
    QString unit() const { return label.unit.isEmpty() ? cellUnit : label.unit; }
};

using Columns = QList<Column*>;

QList<Column> describeColumns(const Section& section);

/// Those without a role so far that meet the condition.
Columns freeColumns(QList<Column>& columns, const std::function<bool(const Column&)>& holds);

/// The first few different names in a column.
QStringList firstCellsOf(const Section& section, const Column& column);

/// Sorts a table's rows by their cells in some columns.
class RowGroups {
public:
    /// All rows in one group.
    explicit RowGroups(const Section& section);

    RowGroups by(const Column& column) const;
    RowGroups by(const Columns& columns) const;
    qsizetype count() const { return m_count; }
    bool tellsAllApart() const { return m_count >= m_rows; }
    /// Whether the column's cell is the same throughout each group.
    bool determines(const Column& column) const;
    /// Whether each cell of the column occurs twice on average.
    bool repeatsItself(const Column& column) const { return by(column).m_count * 2 <= m_rows; }

private:
    /// -1 for a line that holds only a heading.
    const QList<int>& cellNumbersOf(const Column& column) const;

    const Section* m_section;
    QList<int> m_groups;
    qsizetype m_count = 1;
    qsizetype m_rows = 0; ///< Without the lines that hold only a heading.
};

} // namespace benchloupe::tables
