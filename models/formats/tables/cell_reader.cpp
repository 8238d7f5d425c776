#include "models/formats/tables/cell_reader.h"

#include "models/formats/cells/unit_words.h"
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

std::optional<Outcome> CellReader::outcomeOf(const Row& row, const Mapping& mapping, int column,
                                             QString& unit) {
    const MappedColumn& values = mapping.columns[column];
    const QString cell = row.at(column);
    std::optional<CellNumber> number = readCellNumber(cell, m_mark);
    std::optional<Suffix> suffix = !number                  ? std::nullopt
                                   : number->suffix == unit ? Suffix{}
                                                            : splitSuffix(number->suffix);
    if (number && number->measured.value == values.skipMark) {
        m_notes.add(quoted(cell) + " was taken to mark a missing value.", row.line);
        return std::nullopt;
    }
    if (number && suffix) {
        Measured& measured = number->measured;
        // "1:30" is minutes and seconds, unless the table says hours.
        if (cell.count(':') == 1 &&
            (Unit::of(unit).seconds() == 3600.0 || values.heading.contains("h:mm)", Qt::CaseInsensitive))) {
            measured = Measured{measured.value * 60};
        }
        suffix->unit = unit = suffix->unit.isEmpty() ? unit : suffix->unit;
        if (suffix->scale != 1) {
            measured = Measured{measured.value * suffix->scale};
        }
        readSpread(row, mapping, values, *suffix, measured);
        return measured;
    }
    if (const QList<double> samples = numbersListedIn(cell); !samples.isEmpty()) {
        return Measured::fromSamples(samples);
    }
    if (const std::optional<Failed> failure = failureIn(cell)) {
        return *failure;
    }
    if (!isMissingMark(cell)) {
        const QString test = row.at(mapping.first(ColumnRole::Test));
        m_notes.add(quoted(cell.left(60)) + " in column " + QString::number(column + 1) +
                        (test.isEmpty() ? test : " of " + test) + " is not a number and was left out.",
                    row.line, NoteKind::Unread);
    }
    return std::nullopt;
}

QString CellReader::unitOfNeighbours(const Row& row, const Mapping& mapping) {
    if (row.line != m_neighbourLine) {
        QSet<QString> units;
        for (const int column : mapping.all(ColumnRole::RunValues)) {
            const std::optional<CellNumber> number = readCellNumber(row.at(column), m_mark);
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

Direction CellReader::directionIn(const Row& row, int column, Direction ofYes) {
    static const QStringList yes = {"yes", "y", "true", "1", "x"};
    static const QStringList no = {"no", "n", "false", "0"};
    const QString word = textIn(row, column);
    if (word.isEmpty()) {
        return Direction::Unstated;
    }
    if (ofYes != Direction::Unstated && (yes + no).contains(word, Qt::CaseInsensitive)) {
        return yes.contains(word, Qt::CaseInsensitive) == (ofYes == Direction::Higher) ? Direction::Higher
                                                                                       : Direction::Lower;
    }
    const std::optional<Direction> direction = directionOfWord(word);
    if (!direction && !isMissingMark(word)) {
        m_notes.add(quoted(word) + " does not say which way is better. Write “higher” or “lower”.", row.line);
    }
    return direction.value_or(Direction::Unstated);
}

void CellReader::readSpread(const Row& row, const Mapping& mapping, const MappedColumn& values,
                            const Suffix& suffix, Measured& measured) {
    if (values.samples >= 0) {
        measured.setSamples(numbersListedIn(row.at(values.samples)));
    }
    if (!measured.samples.isEmpty() ||
        (suffix.spread.isEmpty() && values.count < 0 && values.error < 0 && values.deviation < 0)) {
        return;
    }
    const auto spread = [&](int column, Hint kind) -> std::optional<double> {
        if (column >= 0) {
            const QString& own = mapping.columns[column].metric.unit;
            return figureAt(row, column, own.isEmpty() ? values.metric.unit : own, suffix.unit);
        }
        if (values.plusMinus != kind) {
            return std::nullopt;
        }
        const std::optional<double> percent = suffix.spread.endsWith('%') && suffix.unit != u"%"
                                                  ? figureIn(suffix.spread, {}, "%")
                                                  : std::nullopt;
        return percent ? std::abs(measured.value) * *percent / 100 : figureIn(suffix.spread, {}, suffix.unit);
    };
    const double count = figureAt(row, values.count, {}, {}).value_or(0);
    measured.count = count == std::floor(count) && count < 1e9 ? int(count) : 0;
    measured.standardError = spread(values.error, Hint::Error);
    const std::optional<double> deviation = spread(values.deviation, Hint::Deviation);
    if (deviation && !measured.standardError && measured.count >= 2) {
        measured.standardError = *deviation / std::sqrt(measured.count);
    }
    if (!measured.standardError && m_unusedSpreadLine == 0 &&
        (!suffix.spread.isEmpty() || (deviation && values.count < 0))) {
        m_unusedSpreadLine = row.line;
    }
}

std::optional<double> CellReader::figureIn(const QString& cell, const QString& cellUnit,
                                           const QString& unit) const {
    const std::optional<CellNumber> number = readCellNumber(cell, m_mark);
    if (!number || number->measured.value < 0) {
        return std::nullopt;
    }
    const Suffix suffix = splitSuffix(number->suffix).value_or(Suffix{number->suffix});
    // If the value has no unit, ignore the unit in the spread's heading: there is nothing to convert to.
    return spreadInUnit(number->measured.value * suffix.scale,
                        suffix.unit.isEmpty() && !unit.isEmpty() ? cellUnit : suffix.unit, unit);
}

std::optional<double> CellReader::figureAt(const Row& row, int column, const QString& cellUnit,
                                           const QString& unit) {
    const QString cell = row.at(column).remove(u'±').trimmed();
    const std::optional<double> figure = cell.isEmpty() ? std::nullopt : figureIn(cell, cellUnit, unit);
    if (!figure && !cell.isEmpty() && !isMissingMark(cell)) {
        m_notes.add(quoted(cell.left(60)) + " in column " + QString::number(column + 1) +
                        " is not an error or a count and was left out.",
                    row.line, NoteKind::LeftOut);
    }
    return figure;
}

} // namespace benchloupe::tables
