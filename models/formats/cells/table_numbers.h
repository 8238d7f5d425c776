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

/// Parses a cell that starts with a number or is a duration ("1:23.4"). `mark` only settles an ambiguous
/// number such as 1,234; 1.234,5 is read the same under either mark.
std::optional<CellNumber> readCellNumber(const QString& cell, DecimalMark mark);
/// As readCellNumber(), but fails if anything, such as a unit, follows the number.
std::optional<Measured> readBareNumber(const QString& cell, DecimalMark mark);
/// Applies readBareNumber() to each cell, and skips the cells that fail.
QList<Measured> readBareNumbers(const QStringList& cells, DecimalMark mark);
bool isBareNumber(const QString& cell);
/// Whether the cell is only digits with at most one point between them, such as "12" or "12.5".
bool isPlainDecimal(QStringView cell);

/// Decides the decimal mark from all the numbers of a table.
class DecimalMarkFinder {
public:
    /// Call in reading order, for each cell that may hold a measured number.
    void add(const QString& cell, int line);

    struct Decision {
        DecimalMark mark = DecimalMark::Point;
        QString openNumber; ///< An ambiguous number of the table, such as "1,234". Empty if there is none.
        QString doubt;      ///< An error message, set if the mark cannot be decided.
        QString assumption; ///< A note for the user, set if the mark rests only on convention.
        int line = 0;
        bool isProven = false; ///< Some number can be read with this mark alone.
    };
    Decision decision(char delimiter) const;
    /// Returns the mark of decision(). Adds its assumption to `builder` as a note, and throws its doubt as a
    /// FileError.
    DecimalMark decide(char delimiter, const QString& file, ResultSetBuilder& builder) const;
    /// For tools that never separate thousands, so that the comma of "1,234" is a decimal mark.
    DecimalMark decideWithoutThousands() const;

private:
    struct Place {
        QString cell;
        int line = 0;
    };

    std::optional<Place> m_needsPoint;
    std::optional<Place> m_needsComma;
    std::optional<Place> m_openPoint; ///< The first ambiguous number with a point, such as 1.234.
    std::optional<Place> m_openComma; ///< The first ambiguous number with a comma, such as 1,234.
};

/// Guesses whether `last`, the final number of a file without a final line end, escaped truncation. It must
/// have as many decimals as the `others` of its row, and not be far smaller: 12 beside 1250 looks truncated.
bool looksWhole(const Measured& last, const QList<Measured>& others);

} // namespace benchloupe::tables
