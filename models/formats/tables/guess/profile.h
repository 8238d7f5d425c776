#pragma once

#include "models/formats/tables/mapping.h"

#include <functional>
#include <optional>

namespace benchloupe::tables {

/// What a column holds, as far as that is the same in every reading of its table.
enum class Content : std::uint8_t {
    Other,       ///< A unit, a date, a spread and the like, which has its role already.
    Names,       ///< Text, or numbers that are names, such as the graphics card 4070.
    Setting,     ///< Numbers that the author chose, such as a size.
    Description, ///< It says more about rows that other columns name.
    Measurement,
    Context, ///< Numbers that were recorded and say nothing of performance, such as a test's duration.
};

/// A column's heading, what its cells are like, and what has been decided about it. In a long table, the
/// counts and figures are those of TableShape::sampledRows.
struct Column : Heading {
    int position = 0;
    bool isKnownHeading = false; ///< The hint is that of the whole heading, and not of a word in it.
    qsizetype filled = 0;        ///< Cells that are neither empty nor a mark for a missing value.
    qsizetype numbers = 0;       ///< With or without a unit.
    qsizetype nearNumbers = 0;   ///< Text that starts as a number does: "1.3 to 1.5".
    qsizetype withDigits = 0;
    qsizetype verdicts = 0; ///< "failed", "PASS"
    qsizetype dates = 0;
    qsizetype lists = 0;
    qsizetype comparisons = 0; ///< "+8.8%", "1.4×"
    qsizetype spreads = 0; ///< Numbers that a "±" follows, also in "3 ± 1 + 2 ± 1", which is no number.
    qsizetype withUnits = 0;
    qsizetype multiples = 0; ///< "5M"
    bool hasFractions = false;
    bool hasGaps = false;
    bool mixesUnits = false;
    QString cellUnit;      ///< The first that a cell names.
    QList<double> figures; ///< NaN for a cell that holds none.

    Content content = Content::Other;
    bool followsValues = false; ///< A measurement stands to its left.
    std::optional<ColumnRole> role;
    bool isChosen = false; ///< The user gave the role.
    int owner = -1;        ///< The values that a spread, count or comparison goes with.
    /// Of values whose heading names both a run and a metric.
    QString runPart;
    QString metricPart;

    /// For each row, a number that equal cells share. A RowGroups works them out when it first needs them.
    mutable QList<int> cellNumbers;
    mutable qsizetype cellCount = 0; ///< No number reaches it.

    bool holdsValues() const { return (numbers + verdicts) * 2 >= filled; }
    bool holdsText() const { return !holdsValues(); }
    QString unit() const { return label.unit.isEmpty() ? cellUnit : label.unit; }
    /// The different figures, in the order in which they first come.
    QList<double> distinctFigures() const;
};

using Columns = QList<Column*>;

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
    /// Whether most groups have at least a third as many rows as the largest.
    bool areEven() const;

    /// -1 for a line that holds only a heading.
    const QList<int>& cellNumbersOf(const Column& column) const;

private:
    const Section* m_section;
    QList<int> m_groups;
    qsizetype m_count = 1;
    qsizetype m_rows = 0; ///< Without the lines that hold only a heading.
};

/// A table with a profile of each column.
struct TableShape {
    explicit TableShape(const Section& table);

    Columns columnsWhere(const std::function<bool(const Column&)>& holds);
    /// The columns that name or describe rows.
    Columns labels();
    Columns measurements();
    /// The first few different cells of a column.
    QStringList namesIn(const Column& column) const;

    const Section& section;
    RowGroups allRows;
    QList<const Row*> sampledRows; ///< The first few hundred, and as many from all over the rest.
    QList<Column> columns;
};

/// Whether the first column's figures are within a factor of four of the second's, in most rows.
bool areOfOneSize(const Column& first, const Column& second);

} // namespace benchloupe::tables
