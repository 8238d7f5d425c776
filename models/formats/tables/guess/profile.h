#pragma once

#include "models/formats/tables/mapping.h"
#include "models/units/unit.h"

#include <functional>
#include <optional>

namespace benchloupe::tables {

/// What a column holds, as far as that is the same in every reading of its table.
enum class Content : std::uint8_t {
    Other,       ///< A unit, a date, a spread and the like, which has its role already.
    Names,       ///< Text, or numbers that are names, such as the graphics card 4070.
    Setting,     ///< Numbers that the author chose, such as a size.
    Description, ///< Text that adds detail to rows that other columns already name.
    Measurement,
    Context, ///< Numbers that were recorded and say nothing of performance, such as a test's duration.
};

/// A column's heading, what its cells are like, and what has been decided about it. In a long table, the
/// counts and figures are those of TableShape::sampledRows.
struct Column : Heading {
    int position = 0;
    bool isKnownHeading = false; ///< The hint comes from the whole heading, not from a keyword in it.
    qsizetype filled = 0;        ///< Cells that are neither empty nor a mark for a missing value.
    qsizetype numbers = 0;       ///< With or without a unit.
    qsizetype nearNumbers = 0;   ///< Text that starts as a number does: "1.3 to 1.5".
    qsizetype withDigits = 0;
    qsizetype verdicts = 0; ///< Cells such as "failed" and "PASS".
    qsizetype dates = 0;
    qsizetype lists = 0;
    qsizetype comparisons = 0; ///< Cells such as "+8.8%" and "1.4×".
    qsizetype spreads = 0;     ///< Cells that start with a number and contain "±", even "3 ± 1 + 2 ± 1".
    qsizetype withUnits = 0;
    qsizetype multiples = 0; ///< Numbers with a multiplier, such as "5M".
    bool hasFractions = false;
    bool hasGaps = false;
    bool mixesUnits = false;
    QString cellUnit;      ///< The first unit found in a cell.
    QList<double> figures; ///< One per sampled row. NaN if the cell has no number.

    Content content = Content::Other;
    bool followsValues = false; ///< A measurement stands to its left.
    std::optional<ColumnRole> role;
    bool isChosen = false; ///< The user gave the role.
    int owner = -1; ///< For a spread, count or comparison: the position of the value column it belongs to.
    /// For a heading that names both a run and a metric: "Old" and "time" of "Old time".
    QString runPart;
    QString metricPart;

    /// For each row, an id that equal cells share. Filled on first use by RowGroups::cellNumbersOf().
    mutable QList<int> cellNumbers;
    mutable qsizetype cellCount = 0; ///< All the ids are below this.

    /// Beside figures with units, a cell such as "10-30 s" is meant as a value too.
    bool holdsValues() const {
        return (numbers + verdicts + (withUnits > 1 ? nearNumbers : 0)) * 2 >= filled;
    }
    bool holdsText() const { return !holdsValues(); }
    /// Whether the column compares other figures, as "Speedup" does.
    bool holdsRatios() const;
    QString unit() const { return label.unit.isEmpty() ? cellUnit : label.unit; }
    bool isTimeOrRate() const { return Unit::of(unit()).isTimeOrRate(); }
    /// The different figures, in the order in which they first come.
    QList<double> distinctFigures() const;
    /// The negative figure that stands for a measurement that was skipped, as -1 does in "12.5, -1, 14.25".
    std::optional<double> skipMark() const;
};

using Columns = QList<Column*>;

/// A partition of a table's rows, like SQL's GROUP BY. by() splits the groups further by a column's cells.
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

    /// Returns Column::cellNumbers, computing them if necessary. A row with a single cell (a subheading) has
    /// -1.
    const QList<int>& cellNumbersOf(const Column& column) const;

private:
    const Section* m_section;
    QList<int> m_groups;
    qsizetype m_count = 1;
    qsizetype m_rows = 0; ///< Not counting subheadings.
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
    QList<const Row*> sampledRows; ///< The first 300 rows, and up to 300 spread over the rest.
    QList<Column> columns;
    bool hasTotal = false;    ///< The last row is a sum of the others, by its name.
    Columns comparedByAuthor; ///< The two columns whose ratio the table itself gives, or none.
};

/// Whether a person probably chose the column's figures (0.5, 1500, 4096) rather than measured them (0.513,
/// 1497).
bool isRound(const Column& column);

/// The natural logarithm of the column's largest figure over its smallest.
double logRangeOf(const Column& column);

/// Whether the first column's figures are within a factor of four of the second's, in most rows.
bool areOfOneSize(const Column& first, const Column& second);

} // namespace benchloupe::tables
