#include "models/formats/tables/table_columns.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/name_words.h"
#include "models/formats/tables/row_numbering.h"
#include "models/formats/tables/table_cells.h"
#include "models/text/number_text.h"
#include "models/units/unit.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {

namespace {

constexpr qsizetype rowsLookedAt = 300;

/// Returns its number, or NaN.
double countCell(const QString& cell, Column& column) {
    static const QRegularExpression date(
        R"(^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[T ]\d|$))");
    static const QRegularExpression comparison(
        R"(^(?:[-+−][\d.,]+ ?%|~?[\d.,]+ ?[x×](?: \p{L}+)?$|[x×] ?[\d.,]+$))");
    if (cell.isEmpty() || isMissingMark(cell)) {
        column.hasGaps = column.hasGaps || cell.isEmpty();
        return NAN;
    }
    ++column.filled;
    const bool isDate = cell.contains(date);
    const std::optional<CellNumber> number = isDate ? std::nullopt : readCellNumber(cell, DecimalMark::Point);
    const std::optional<Suffix> suffix = number ? splitSuffix(number->suffix) : std::nullopt;
    column.comparisons += cell.contains(comparison) ? 1 : 0;
    if (!number || !suffix) {
        column.dates += isDate ? 1 : 0;
        column.lists += numbersListedIn(cell).isEmpty() ? 0 : 1;
        column.compounds += number && cell.contains(u'±') ? 1 : 0;
        column.verdicts += failureIn(cell) || isPassWord(cell) ? 1 : 0;
        return NAN;
    }
    const double value = number->measured.value * suffix->scale;
    ++column.numbers;
    column.multiples += suffix->scale > 1 ? 1 : 0;
    column.withUnits += suffix->unit.isEmpty() ? 0 : 1;
    column.cellUnit = column.cellUnit.isEmpty() ? suffix->unit : column.cellUnit;
    column.mixesUnits =
        column.mixesUnits || (suffix->unit != column.cellUnit &&
                              Unit::of(suffix->unit).family != Unit::of(column.cellUnit).family);
    column.hasFractions = column.hasFractions || value != std::floor(value);
    return value;
}

/// Whether the cells count 1, 2, 3 and on, again and again. Two numbers may as well name two runs.
bool countsRepeats(const Section& section, int column) {
    QHash<double, qsizetype> uses;
    for (const Row& row : section.rows) {
        ++uses[parseNumber(row.at(column)).value_or(-1)];
    }
    const int first = uses.contains(0) ? 0 : 1;
    for (int number = first; number < first + uses.size(); ++number) {
        if (!uses.contains(number)) {
            return false;
        }
    }
    return uses.size() >= 3;
}

/// The cells have the last say over the heading.
Hint hintOfColumn(const Section& section, const Column& column, qsizetype measures) {
    static const QRegularExpression timeOfDay(R"(^(?:[01]\d|2[0-3]):\d\d(?::\d\d)?$)");
    const bool isWhole = column.numbers > 0 && column.numbers == column.filled && !column.hasFractions &&
                         column.withUnits == 0;
    const auto isTimeOfDay = [&](const Row& row) { return row.at(column.position).contains(timeOfDay); };
    if (column.dates * 2 > column.filled && column.hint != Hint::Run && column.hint != Hint::Test &&
        column.hint != Hint::Version) {
        return Hint::Date;
    }
    if (column.comparisons * 2 > column.filled && column.position > 0 && column.hint != Hint::Test &&
        column.hint != Hint::Run && column.hint != Hint::Value &&
        !(column.holdsText() && column.hint == Hint::Parameter)) {
        return Hint::Derived;
    }
    // Beside other measurements, "Time" with 14:05:31 in it dates the rows.
    if (measures > 1 && column.words == u"time" && std::ranges::all_of(section.rows, isTimeOfDay)) {
        return Hint::Repeat;
    }
    if (isWhole && column.words == u"runs") {
        return Hint::Count;
    }
    if (isWhole && column.words == u"run" && countsRepeats(section, column.position)) {
        return Hint::Repeat;
    }
    if (column.holdsText()) {
        const bool fitsText =
            column.hint != Hint::Unknown && column.hint != Hint::Value && column.hint != Hint::Metric;
        return fitsText ? column.hint : hintOfLabelWords(column.words);
    }
    if (const Unit unit = Unit::of(column.unit());
        column.hint == Hint::Foreign && (unit.isTime || unit.isRate)) {
        return Hint::Unknown;
    }
    const Hint ofWords = hintOfNumberWords(column.words);
    return column.hint == Hint::Unknown || (ofWords == Hint::Specification &&
                                            (column.hint == Hint::Value || column.hint == Hint::Foreign))
               ? ofWords
               : column.hint;
}

} // namespace

QList<Column> describeColumns(const Section& section) {
    QList<Column> columns;
    for (int position = 0; position < section.header.width(); ++position) {
        columns.append({readHeading(textIn(section.header, position)), position});
    }
    const qsizetype stride = section.rows.size() / rowsLookedAt + 1;
    for (qsizetype at = 0; at < section.rows.size(); ++at) {
        const Row& row = section.rows[at];
        for (Column& column : columns) {
            if (at < rowsLookedAt) {
                const bool hadGaps = column.hasGaps;
                column.figures.append(countCell(row.at(column.position), column));
                column.hasGaps = row.width() == 1 ? hadGaps : column.hasGaps;
            } else if (at % stride == 0 || column.filled < 10) {
                countCell(row.at(column.position), column);
            }
        }
    }
    const auto measures = std::ranges::count_if(columns, &Column::isMeasure);
    for (Column& column : columns) {
        const Hint ofHeading = std::exchange(column.hint, hintOfColumn(section, column, measures));
        column.isKnownHeading = ofHeading == column.hint && ofHeading != Hint::Unknown;
    }
    return columns;
}

Columns freeColumns(QList<Column>& columns, const std::function<bool(const Column&)>& holds) {
    Columns found;
    for (Column& column : columns) {
        if (!column.role && holds(column)) {
            found.append(&column);
        }
    }
    return found;
}

QStringList firstCellsOf(const Section& section, const Column& column) {
    QStringList cells;
    for (qsizetype at = 0; at < section.rows.size() && at < 10 * rowsLookedAt && cells.size() < 50; ++at) {
        if (const QString cell = section.rows[at].at(column.position);
            !cell.isEmpty() && !cells.contains(cell)) {
            cells.append(cell);
        }
    }
    return cells;
}

RowGroups::RowGroups(const Section& section)
    : m_section(&section), m_groups(section.rows.size()),
      m_rows(std::ranges::count_if(section.rows, [](const Row& row) { return row.width() > 1; })) {}

const QList<int>& RowGroups::cellNumbersOf(const Column& column) const {
    if (!column.cellNumbers.isEmpty()) {
        return column.cellNumbers;
    }
    column.cellNumbers.reserve(m_groups.size());
    RowNumbering<QStringView> numbers;
    QStringView latest;
    for (const Row& row : m_section->rows) {
        // A row that begins with empty cells was merged with the one above.
        const auto end = row.cells.begin() + std::min(column.position + 1, row.width());
        if (!std::all_of(row.cells.begin(), end, std::mem_fn(&QString::isEmpty))) {
            latest = column.position < row.width() ? QStringView(row.cells[column.position]) : QStringView();
        }
        const int number = numbers.of(latest);
        column.cellNumbers.append(row.width() > 1 ? number : -1);
    }
    return column.cellNumbers;
}

RowGroups RowGroups::by(const Column& column) const {
    RowGroups finer = *this;
    if (tellsAllApart()) {
        return finer;
    }
    const QList<int>& cells = cellNumbersOf(column);
    RowNumbering<std::pair<int, int>> groups;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (cells[at] >= 0) {
            finer.m_groups[at] = groups.of({m_groups[at], cells[at]});
        }
    }
    finer.m_count = std::max(groups.count(), 1);
    return finer;
}

bool RowGroups::determines(const Column& column) const {
    if (tellsAllApart()) {
        return true;
    }
    const QList<int>& cells = cellNumbersOf(column);
    std::vector<int> firsts(size_t(m_count) + 1, -1);
    for (qsizetype at = 0; at < cells.size(); ++at) {
        int& first = firsts[m_groups[at]];
        first = first < 0 ? cells[at] : first;
        if (cells[at] >= 0 && cells[at] != first) {
            return false;
        }
    }
    return true;
}

RowGroups RowGroups::by(const Columns& columns) const {
    RowGroups finer = *this;
    for (const Column* column : columns) {
        finer = finer.by(*column);
    }
    return finer;
}

} // namespace benchloupe::tables
