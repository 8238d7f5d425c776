#include "models/formats/tables/guess/profile.h"

#include "models/formats/tables/name_words.h"
#include "models/formats/tables/row_numbering.h"
#include "models/formats/tables/table_cells.h"
#include "models/results/index.h"
#include "models/threads/in_parallel.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <span>

namespace benchloupe::tables {
namespace {

/// Adds the cell to the column's counts. Returns the cell's number, or NaN.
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
    column.withDigits += std::ranges::any_of(cell, [](QChar one) { return one.isDigit(); }) ? 1 : 0;
    const bool isDate = cell.contains(date);
    const std::optional<CellNumber> number = isDate ? std::nullopt : readCellNumber(cell, DecimalMark::Point);
    const std::optional<Suffix> suffix = number ? splitSuffix(number->suffix) : std::nullopt;
    column.comparisons += cell.contains(comparison) ? 1 : 0;
    column.spreads += number && !cell.endsWith(u'±') && (cell.contains(u'±') || cell.contains("+/-")) ? 1 : 0;
    if (!number || !suffix) {
        column.dates += isDate ? 1 : 0;
        column.nearNumbers += number ? 1 : 0;
        column.lists += numbersListedIn(cell).isEmpty() ? 0 : 1;
        column.verdicts += failureIn(cell) || isPassWord(cell) ? 1 : 0;
        return number && cell.contains(comparison) ? number->measured.value : NAN;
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

/// Corrects the heading's hint by what the cells hold: a column of dates is a Date whatever its heading.
Hint hintOfColumn(const Column& column) {
    const bool isOfNames = column.hint == Hint::Run || column.hint == Hint::Test;
    if (column.dates * 2 > column.filled && !isOfNames && column.hint != Hint::Version) {
        return Hint::Date;
    }
    // Recurring whole multiples, such as "2x, 2x, 3x, 3x", are a setting and not ratios.
    const QList<double> distinct = column.distinctFigures();
    const bool recurs = column.hint == Hint::Unknown && distinct.size() * 2 <= column.filled &&
                        std::ranges::all_of(distinct, [](double one) { return one == std::floor(one); });
    if (column.comparisons * 2 > column.filled && !recurs && column.position > 0 && !isOfNames &&
        column.hint != Hint::Value && !(column.holdsText() && column.hint == Hint::Parameter)) {
        return Hint::Derived;
    }
    if (column.holdsText() && column.nearNumbers * 2 > column.filled &&
        (column.isMeasure() || hintOfNumberWords(column.words) == Hint::Metric)) {
        return Hint::Metric;
    }
    if (column.holdsText()) {
        const bool fitsText = column.hint != Hint::Unknown && !column.isMeasure();
        // A "Version" of words, such as "serial" and "OpenMP", names runs or tests. So does a "Kernel" such
        // as "fft".
        const bool isNoRelease = (column.words == u"version" || column.words == u"kernel") &&
                                 column.withDigits * 2 < column.filled;
        return mayHeadEither(column.words) || isNoRelease ? Hint::Either
               : fitsText                                 ? column.hint
                                                          : hintOfLabelWords(column.words);
    }
    if (column.words == u"runs" && !column.hasFractions) {
        return Hint::Count;
    }
    // The shell's `time` prints these three.
    if (QStringList{"real", "user", "sys"}.contains(column.words) &&
        (column.hasFractions || column.isTimeOrRate())) {
        return Hint::Metric;
    }
    // Brackets hold remarks, as in "Direct (no memory access)", and a "Heap" in ms is no amount of memory.
    const bool contradictsUnit = Unit::of(column.unit()).isTime && namesCost(column.words);
    const Hint ofWords =
        contradictsUnit ? Hint::Unknown : hintOfNumberWords(column.words.section(" (", 0, 0));
    if (column.hint == Hint::Unknown && ofWords == Hint::Unknown && column.unit().isEmpty() &&
        !column.words.contains(' ') && hintOfLabelWords(column.words) == Hint::Run &&
        column.figures.count(1) > 1) {
        // Numbers such as 1, 1, 2, 2 under a heading such as "Strategy" name runs.
        return Hint::Run;
    }
    if (column.words == u"p" && !column.hasFractions && column.numbers > 0) {
        return Hint::Parameter;
    }
    const bool isDataSheet = ofWords == Hint::Specification && column.hint == Hint::Value;
    // A "Day" of 1, 2, 3 is a parameter and not a date, and a "Scale" of 10, 100 is not a unit.
    const bool isMisnamed = column.numbers > 0 && column.numbers == column.filled &&
                            (column.words == u"day" || column.hint == Hint::Unit);
    return isMisnamed ? Hint::Parameter : column.hint == Hint::Unknown || isDataSheet ? ofWords : column.hint;
}

} // namespace

QList<double> Column::distinctFigures() const {
    QList<double> distinct;
    QSet<double> seen;
    for (const double figure : figures) {
        if (!std::isnan(figure) && (seen << figure).size() > distinct.size()) {
            distinct.append(figure);
        }
    }
    return distinct;
}

bool Column::holdsRatios() const {
    return hint == Hint::Derived && owner < 0 &&
           (comparisons > 0 || (hasFractions && comparesFigures(words)));
}

std::optional<double> Column::skipMark() const {
    QList<double> negative = distinctFigures();
    negative.removeIf([](double figure) { return figure >= 0; });
    // Small whole numbers, such as -1, 0 and 2, may well be differences.
    const bool isPlausible = hasFractions || isTimeOrRate() ||
                             std::ranges::any_of(figures, [](double figure) { return figure > 100; });
    return negative.size() == 1 && QList{-1.0, -999.0, -1000.0, -9999.0}.contains(negative[0]) &&
                   isPlausible && hint != Hint::Derived && unit() != u"%" && !unit().startsWith(u'°')
               ? std::optional(negative[0])
               : std::nullopt;
}

TableShape::TableShape(const Section& table) : section(table), allRows(table) {
    constexpr qsizetype firstRows = 300;
    const qsizetype stride = table.rows.size() / firstRows + 1;
    for (qsizetype at = 0; at < table.rows.size(); at += at < firstRows ? 1 : stride) {
        if (table.rows[at].width() > 1 || table.header.width() == 1) {
            sampledRows.append(&table.rows[at]);
        }
    }
    for (int position = 0; position < table.header.width(); ++position) {
        Column column{readHeading(textIn(table.header, position)), position};
        // Beside "time_max", the "min" of "time_min" is no unit.
        if (column.label.unit == u"min" &&
            table.header.cells.contains(column.text.chopped(3) + "max", Qt::CaseInsensitive)) {
            column.label = {column.text};
            column.words += " min";
            column.hint = Hint::Unknown;
        }
        for (const Row* row : std::as_const(sampledRows)) {
            column.figures.append(countCell(row->at(position), column));
        }
        const Hint ofHeading = std::exchange(column.hint, hintOfColumn(column));
        if (column.holdsText() && !roleInManual(column.words) && areFileNames(namesIn(column))) {
            column.hint = Hint::Test;
        }
        column.isKnownHeading = ofHeading == column.hint && ofHeading != Hint::Unknown;
        columns.append(column);
    }
    // Text columns will all be used for grouping, which takes a pass over every row. In a long table, make
    // those passes in parallel now.
    Columns texts = columnsWhere(&Column::holdsText).mid(0, 8);
    if (table.rows.size() > 100 * firstRows) {
        forEachInParallel(texts, [&](const Column* column) { allRows.cellNumbersOf(*column); });
    }
}

Columns TableShape::columnsWhere(const std::function<bool(const Column&)>& holds) {
    Columns found;
    for (Column& column : columns) {
        if (holds(column)) {
            found.append(&column);
        }
    }
    return found;
}

Columns TableShape::labels() {
    return columnsWhere([](const Column& one) {
        return one.content >= Content::Names && one.content <= Content::Description;
    });
}

Columns TableShape::measurements() {
    return columnsWhere([](const Column& one) { return one.content == Content::Measurement; });
}

QStringList TableShape::namesIn(const Column& column) const {
    QStringList names;
    QSet<QString> spellings;
    for (const Row* row : sampledRows) {
        if (const QString cell = row->at(column.position);
            !cell.isEmpty() && names.size() < 50 && !spellings.contains(spellingKey(cell))) {
            spellings.insert(spellingKey(cell));
            names.append(cell);
        }
    }
    return names;
}

bool isRound(const Column& column) {
    return std::ranges::all_of(column.distinctFigures(), [](double figure) {
        int exponent = 0;
        const double fraction = std::frexp(figure, &exponent);
        return QString::number(figure, 'g', 2).toDouble() == figure ||
               (figure >= 64 && std::fmod(fraction * 32, 1) == 0) || std::fmod(figure, 1024) == 0;
    });
}

double logRangeOf(const Column& column) {
    const QList<double> figures = column.distinctFigures();
    return figures.isEmpty() ? 0 : std::log(std::ranges::max(figures) / std::ranges::min(figures));
}

bool areOfOneSize(const Column& first, const Column& second) {
    qsizetype balance = 0;
    for (qsizetype row = 0; row < first.figures.size(); ++row) {
        if (const double ratio = first.figures[row] / second.figures[row]; !std::isnan(ratio)) {
            balance += ratio > 0.25 && ratio < 4 ? 1 : -1;
        }
    }
    return balance > 0;
}

RowGroups::RowGroups(const Section& section)
    : m_section(&section), m_groups(section.rows.size()),
      m_rows(std::ranges::count_if(section.rows, [](const Row& row) { return row.width() > 1; })) {}

const QList<int>& RowGroups::cellNumbersOf(const Column& column) const {
    if (!column.cellNumbers.isEmpty()) {
        return column.cellNumbers;
    }
    column.cellNumbers.reserve(m_groups.size());
    RowNumbering<QStringView> spellings;
    QHash<QString, int> names;
    std::vector<int> nameOfSpelling;
    QStringView latest;
    for (const Row& row : m_section->rows) {
        // An empty cell at the start of a row is a merged cell, and inherits the text above.
        const QStringView cell =
            column.position < row.width() ? QStringView(row.cells[column.position]) : QStringView();
        if (!cell.isEmpty() ||
            !std::all_of(row.cells.begin(), row.cells.begin() + std::min(column.position, row.width()),
                         std::mem_fn(&QString::isEmpty))) {
            latest = cell;
        }
        const int spelling = spellings.of(latest);
        if (spelling == std::ssize(nameOfSpelling)) {
            nameOfSpelling.push_back(column.holdsText() ? numberOf(names, spellingKey(latest.toString()))
                                                        : spelling);
        }
        column.cellNumbers.append(row.width() > 1 ? nameOfSpelling[spelling] : -1);
    }
    column.cellCount = spellings.count();
    return column.cellNumbers;
}

RowGroups RowGroups::by(const Column& column) const {
    RowGroups finer = *this;
    if (tellsAllApart()) {
        return finer;
    }
    const QList<int>& cells = cellNumbersOf(column);
    // An array indexed by (group, cell) is far quicker than a hash. Use it if it is no longer than the table.
    const qsizetype pairs = m_count * column.cellCount;
    std::vector<int> groupOfPair(pairs <= cells.size() ? size_t(pairs) : 0, -1);
    RowNumbering<std::pair<int, int>> hashed;
    int count = 0;
    const std::span groups(finer.m_groups);
    for (size_t at = 0; at < groups.size(); ++at) {
        if (const int cell = cells.at(qsizetype(at)); cell >= 0 && groupOfPair.empty()) {
            groups[at] = hashed.of({groups[at], cell});
        } else if (cell >= 0) {
            int& group = groupOfPair[groups[at] * column.cellCount + cell];
            groups[at] = group = group < 0 ? count++ : group;
        }
    }
    finer.m_count = std::max({hashed.count(), count, 1});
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

bool RowGroups::areEven() const {
    std::vector<qsizetype> sizes(size_t(m_count) + 1);
    for (const int group : m_groups) {
        ++sizes[group];
    }
    const qsizetype largest = std::ranges::max(sizes);
    return std::ranges::count_if(sizes, [&](qsizetype size) { return size * 3 >= largest; }) * 5 >=
           m_count * 3;
}

} // namespace benchloupe::tables
