#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/row_notes.h"

#include "models/formats/tables/mapping.h"
#include "models/formats/tables/table_cells.h"

#include <optional>

namespace benchloupe::tables {

/// Reads the values, spreads and directions in a plain table's cells, and notes what it cannot.
class CellReader {
public:
    CellReader(RowNotes& notes, DecimalMark mark) : m_notes(notes), m_mark(mark) {}

    /// Reads one value cell as a number, a list of samples or a failure. Nothing if it is missing or
    /// unreadable. A unit written in the cell is stored in `unit`.
    std::optional<Outcome> outcomeOf(const Row& row, const Mapping& mapping, int column, QString& unit);
    /// The unit to assume for a cell that has none, taken from the other runs in its row: in "12 ms, 10", the
    /// 10 is in ms. Empty unless the row's cells name exactly one unit.
    QString unitOfNeighbours(const Row& row, const Mapping& mapping);
    Direction directionIn(const Row& row, int column, Direction ofYes);
    DecimalMark mark() const { return m_mark; }
    /// The first line whose spread could not be turned into a standard error (an SD without N, say), or 0.
    int unusedSpreadLine() const { return m_unusedSpreadLine; }

private:
    void readSpread(const Row& row, const Mapping& mapping, const MappedColumn& values, const Suffix& suffix,
                    Measured& measured);
    /// Parses an SE, SD or N and converts it to `unit`. A cell that names no unit is taken to be in
    /// `cellUnit`.
    std::optional<double> figureIn(const QString& cell, const QString& cellUnit, const QString& unit) const;
    std::optional<double> figureAt(const Row& row, int column, const QString& cellUnit, const QString& unit);

    RowNotes& m_notes;
    DecimalMark m_mark;
    int m_neighbourLine = 0;
    QString m_neighbourUnit;
    int m_unusedSpreadLine = 0;
};

} // namespace benchloupe::tables
