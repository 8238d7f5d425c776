#include "models/formats/tables/cell_reader.h"

#include "models/formats/cells/unit_words.h"
#include "models/formats/tables/table_cells.h"
#include "models/units/unit.h"

#include <QSet>

#include <cmath>

namespace benchloupe::tables {
namespace {

std::optional<double> spreadInUnit(double spread, const QString& from, const QString& to) {
    if (from.isEmpty() || from == to) {
        return spread;
    }
    const Unit fromSize = Unit::of(tidyUnit(from));
    const Unit toSize = Unit::of(tidyUnit(to));
    if (fromSize.family != toSize.family) {
        return std::nullopt;
    }
    const Measurement converted = convertedMeasurement({Measured{spread}}, fromSize, toSize);
    return converted.measured() != nullptr ? std::optional(converted.measured()->value) : std::nullopt;
}

} // namespace

std::optional<Outcome> CellReader::outcomeOf(const Row& row, const Layout& layout, const ValueColumn& values,
                                             QString& unit) {
    const QString cell = row.at(values.column);
    if (const std::optional<Failed> failure =
            layout.status < 0 ? std::nullopt : failureIn(row.at(layout.status))) {
        return *failure;
    }
    std::optional<CellNumber> number = readCellNumber(cell, m_mark);
    const bool repeatsUnit = number && number->suffix == unit;
    const std::optional<Suffix> suffix = repeatsUnit ? Suffix{}
                                         : number    ? splitSuffix(number->suffix)
                                                     : std::nullopt;
    if (suffix) {
        unit = suffix->unit.isEmpty() ? unit : suffix->unit;
        m_unusedSpreadLine = suffix->hasSpread && m_unusedSpreadLine == 0 ? row.line : m_unusedSpreadLine;
        readSpread(row, values, unit, number->measured);
        return number->measured;
    }
    if (const std::optional<Failed> failure = failureIn(cell)) {
        return *failure;
    }
    if (!isMissingMark(cell)) {
        m_notes.add(quoted(cell.left(60)) + " in column " + QString::number(values.column + 1) +
                        " is not a number and was left out.",
                    row.line);
    }
    return std::nullopt;
}

QString CellReader::unitOfNeighbours(const Row& row, const Layout& layout) {
    if (row.line != m_neighbourLine) {
        QSet<QString> units;
        for (const ValueColumn& values : layout.values) {
            const std::optional<CellNumber> number = readCellNumber(row.at(values.column), m_mark);
            if (const auto suffix = number ? splitSuffix(number->suffix) : std::nullopt;
                suffix && !suffix->unit.isEmpty()) {
                units.insert(suffix->unit);
            }
        }
        m_neighbourLine = row.line;
        m_neighbourUnit = units.size() == 1 ? *units.cbegin() : QString();
        if (!m_neighbourUnit.isEmpty()) {
            m_notes.add("A cell without a unit was taken to be in " + m_neighbourUnit +
                            ", like the others of its row.",
                        row.line);
        }
    }
    return m_neighbourUnit;
}

Direction CellReader::directionOf(const Row& row, const Layout& layout) {
    static const QStringList yes = {"yes", "y", "true", "1", "x"};
    static const QStringList no = {"no", "n", "false", "0"};
    const QString word = textIn(row, layout.better);
    if (word.isEmpty()) {
        return Direction::Unstated;
    }
    if (layout.directionOfYes != Direction::Unstated && (yes + no).contains(word, Qt::CaseInsensitive)) {
        return yes.contains(word, Qt::CaseInsensitive) == (layout.directionOfYes == Direction::Higher)
                   ? Direction::Higher
                   : Direction::Lower;
    }
    const std::optional<Direction> direction = directionOfWord(word);
    if (!direction && !isMissingMark(word)) {
        m_notes.add(quoted(word) + " does not say which way is better. Write “higher” or “lower”.", row.line);
    }
    return direction.value_or(Direction::Unstated);
}

void CellReader::readSpread(const Row& row, const ValueColumn& values, const QString& unit,
                            Measured& measured) {
    const double count = figureIn(row, {values.count}, {}).value_or(0);
    measured.count = count == std::floor(count) && count < 1e9 ? int(count) : 0;
    measured.standardError = figureIn(row, values.error, unit);
    if (const std::optional<double> deviation = figureIn(row, values.deviation, unit);
        deviation && !measured.standardError) {
        if (measured.count >= 2) {
            measured.standardError = *deviation / std::sqrt(measured.count);
        } else if (values.count < 0 && m_unusedSpreadLine == 0) {
            m_unusedSpreadLine = row.line;
        }
    }
}

std::optional<double> CellReader::figureIn(const Row& row, const SpreadColumn& spread, const QString& unit) {
    const QString cell = row.at(spread.column);
    if (cell.isEmpty()) {
        return std::nullopt;
    }
    if (const std::optional<CellNumber> number = readCellNumber(cell, m_mark);
        number && number->measured.value >= 0) {
        // Beside a value without a unit, the heading's has nothing to disagree with.
        const QString own = number->suffix.isEmpty() && !unit.isEmpty() ? spread.unit : number->suffix;
        if (const std::optional<double> figure = spreadInUnit(number->measured.value, own, unit)) {
            return figure;
        }
    }
    if (!isMissingMark(cell)) {
        m_notes.add(quoted(cell.left(60)) + " in column " + QString::number(spread.column + 1) +
                        " is not a spread or a count and was left out.",
                    row.line);
    }
    return std::nullopt;
}

} // namespace benchloupe::tables
