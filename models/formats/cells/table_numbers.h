#pragma once

#include "models/formats/io/delimited_text.h"
#include "models/formats/io/table_choices.h"
#include "models/results/result_set_builder.h"

#include <cstdint>

/// Numbers as spreadsheets write them: 1,234.5 or 1.234,5 or 1 234,5, perhaps followed by a unit.
namespace benchloupe::tables {

struct CellNumber {
    Measured measured;
    QString suffix; ///< What follows the number, such as "ms".
};

/// The mark decides only what the cell leaves open, as in 1,234.
std::optional<CellNumber> readCellNumber(const QString& cell, DecimalMark mark);
/// As readCellNumber, for a cell that holds nothing else.
std::optional<Measured> readBareNumber(const QString& cell, DecimalMark mark);
/// Of the cells that hold one.
QList<Measured> readBareNumbers(const QStringList& cells, DecimalMark mark);
bool isBareNumber(const QString& cell);
/// Whether it is nothing but digits with at most one point between them, as programs write numbers.
bool isPlainDecimal(QStringView cell);

/// Decides the decimal mark from all the numbers of a table.
class DecimalMarkFinder {
public:
    /// Call in reading order, for each cell that may hold a measured number.
    void add(const QString& cell, int line);

    struct Decision {
        DecimalMark mark = DecimalMark::Point;
        QString openNumber; ///< One that the mark decides, such as "1,234". Empty if there is none.
        QString doubt;      ///< Where nothing decides it.
        QString assumption; ///< Where only convention does.
        int line = 0;
    };
    Decision decision(char delimiter) const;
    /// Notes a choice that rests on convention. Throws FileError where nothing decides it.
    DecimalMark decide(char delimiter, const QString& file, ResultSetBuilder& builder) const;
    /// For writers that never separate thousands, where a lone mark is the decimal one.
    DecimalMark decideWithoutThousands() const;

private:
    struct Place {
        QString cell;
        int line = 0;
    };

    std::optional<Place> m_needsPoint;
    std::optional<Place> m_needsComma;
    std::optional<Place> m_openPoint; ///< 1.234
    std::optional<Place> m_openComma; ///< 1,234
};

/// Whether the number that ends a text without a line end is as long as the others of its row, and so was
/// not cut in the middle.
bool looksWhole(const Measured& last, const QList<Measured>& others);

} // namespace benchloupe::tables
