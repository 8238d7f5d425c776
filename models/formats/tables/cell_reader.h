#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/row_notes.h"
#include "models/formats/tables/table_layout.h"

#include <optional>

namespace benchloupe::tables {

/// Reads the values, spreads and directions in a plain table's cells, and notes what it cannot.
class CellReader {
public:
    CellReader(RowNotes& notes, DecimalMark mark) : m_notes(notes), m_mark(mark) {}

    /// A unit in the cell replaces `unit`.
    std::optional<Outcome> outcomeOf(const Row& row, const Layout& layout, const ValueColumn& values,
                                     QString& unit);
    /// People write "12 ms, 10" and "1:02, 58". Empty unless the row's cells name exactly one unit.
    QString unitOfNeighbours(const Row& row, const Layout& layout);
    Direction directionOf(const Row& row, const Layout& layout);
    /// The first line with a spread that gives no SE, or 0.
    int unusedSpreadLine() const { return m_unusedSpreadLine; }

private:
    void readSpread(const Row& row, const ValueColumn& values, const QString& unit, Measured& measured);
    /// An SE, SD or N in `unit`. A cell that names no unit is in that of its heading, if there is one.
    std::optional<double> figureIn(const Row& row, const SpreadColumn& spread, const QString& unit);

    RowNotes& m_notes;
    DecimalMark m_mark;
    int m_neighbourLine = 0;
    QString m_neighbourUnit;
    int m_unusedSpreadLine = 0;
};

} // namespace benchloupe::tables
