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

    /// A unit in the cell replaces `unit`.
    std::optional<Outcome> outcomeOf(const Row& row, const Mapping& mapping, int column, QString& unit);
    /// People write "12 ms, 10" and "1:02, 58". Empty unless the row's cells name exactly one unit.
    QString unitOfNeighbours(const Row& row, const Mapping& mapping);
    Direction directionIn(const Row& row, int column, Direction ofYes);
    DecimalMark mark() const { return m_mark; }
    /// The first line with a spread that gives no SE, or 0.
    int unusedSpreadLine() const { return m_unusedSpreadLine; }

private:
    void readSpread(const Row& row, const Mapping& mapping, const MappedColumn& values, const Suffix& suffix,
                    Measured& measured);
    /// An SE, SD or N in `unit`. A cell that names no unit is in `cellUnit`.
    std::optional<double> figureIn(const QString& cell, const QString& cellUnit, const QString& unit) const;
    std::optional<double> figureAt(const Row& row, int column, const QString& cellUnit, const QString& unit);

    RowNotes& m_notes;
    DecimalMark m_mark;
    int m_neighbourLine = 0;
    QString m_neighbourUnit;
    int m_unusedSpreadLine = 0;
};

} // namespace benchloupe::tables
