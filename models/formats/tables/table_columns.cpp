#include "models/formats/tables/table_columns.h"

#include "models/formats/tables/table_cells.h"
#include "models/text/number_text.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace benchloupe::tables {
namespace {

void countCell(const QString& cell, Column& column) {
    if (cell.isEmpty()) {
        return;
    }
    if (const std::optional<CellNumber> number = readCellNumber(cell, DecimalMark::Point)) {
        const bool hasUnit = isUnitText(number->suffix);
        column.cellUnit = column.filled == 0 && hasUnit ? number->suffix : column.cellUnit;
        column.changes += number->suffix.startsWith('%') && !cell.front().isDigit() ? 1 : 0;
        ++column.filled;
        column.numbers += hasUnit || number->suffix.isEmpty() || splitSuffix(number->suffix) ? 1 : 0;
        column.hasUnits = column.hasUnits || (hasUnit && number->suffix != u"%");
        column.hasFractions =
            column.hasFractions || number->measured.value != std::floor(number->measured.value);
    } else if (!isMissingMark(cell)) {
        ++column.filled;
        column.verdicts += failureIn(cell) || isPassWord(cell) ? 1 : 0;
    }
}

/// Beside a column of other measurements, "Time" with 14:05:31 in it dates the rows.
void markTimesOfDay(const Section& section, QList<Column>& columns) {
    static const QRegularExpression timeOfDay(R"(^(?:[01]\d|2[0-3]):\d\d(?::\d\d)?$)");
    const auto measures = std::count_if(columns.cbegin(), columns.cend(),
                                        [](const Column& column) { return column.isMeasure(); });
    for (Column& column : columns) {
        const auto isTimeOfDay = [&](const Row& row) { return row.at(column.position).contains(timeOfDay); };
        if (measures > 1 && column.words == u"time" &&
            std::all_of(section.rows.begin(), section.rows.end(), isTimeOfDay)) {
            column.role = Role::Repeat;
        }
    }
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
    return uses.size() >= 3 && uses.value(first) >= 2;
}

/// A count, a size or a repeat's number is no run and no measurement.
void markCounts(const Section& section, QList<Column>& columns) {
    for (Column& column : columns) {
        if (column.hasFractions || column.hasUnits || column.numbers == 0 || column.numbers < column.filled) {
            continue;
        }
        if (column.words == u"runs") {
            column.role = Role::Count;
        } else if (column.words == u"run" && countsRepeats(section, column.position)) {
            column.role = Role::Repeat;
        }
    }
}

/// An error is far smaller than its value, which tells "Old SE" from a phone called "iPhone SE".
bool isMostlySmaller(const Section& section, int spreadColumn, int valueColumn) {
    qsizetype balance = 0;
    for (const Row& row : section.rows) {
        const auto spread = readCellNumber(row.at(spreadColumn), DecimalMark::Point);
        const auto value = spread ? readCellNumber(row.at(valueColumn), DecimalMark::Point) : std::nullopt;
        if (value) {
            balance += spread->measured.value * 4 <= std::abs(value->measured.value) ? 1 : -1;
        }
    }
    return balance >= 0;
}

void attach(Column& companion, Role role, Column& owner) {
    companion.isTaken = true;
    companion.role = Role::Derived;
    if (role == Role::Error) {
        owner.error = companion.position;
    } else if (role == Role::Deviation) {
        owner.deviation = companion.position;
    } else if (role == Role::Count) {
        owner.count = companion.position;
    }
}

/// Benchloupe follows each run with its SE and N, so any name can be a run's.
void attachOwnCompanions(QList<Column>& columns) {
    static const QStringList endings = {"se", "n", "change", "low", "high", "p", "q", "verdict"};
    qsizetype owner = -1;
    const auto follows = [&](qsizetype at, qsizetype run, const QString& ending) {
        return at < columns.size() &&
               columns[at].text.compare(columns[run].text + ' ' + ending, Qt::CaseInsensitive) == 0;
    };
    for (qsizetype at = 5; at < columns.size(); ++at) {
        for (const QString& ending : endings) {
            if (owner >= 0 && follows(at, owner, ending) && !follows(at + 1, at, "se")) {
                attach(columns[at], roleOfWords(ending), columns[owner]);
            }
        }
        owner = columns[at].isTaken ? owner : at;
    }
}

class CompanionFinder {
public:
    CompanionFinder(const Section& section, QList<Column>& columns) : m_section(section), m_columns(columns) {
        static const QRegularExpression valueEnding(" (?:mean|avg|average|value|result)$");
        for (const Column& column : columns) {
            m_positions.insert(column.words, column.position);
            m_errorHeadings += column.words.endsWith(" se") ? 1 : 0;
            m_hasSpread = m_hasSpread || column.role == Role::Error || column.role == Role::Deviation;
        }
        for (const Column& column : columns) {
            const QString stem = QString(column.words).remove(valueEnding);
            m_positions.insert(stem, m_positions.value(stem, column.position));
        }
    }

    void attachAll(QStringList& leftOut) {
        int latestValues = -1;
        for (Column& column : m_columns) {
            auto [owner, role] = ownerOf(column, latestValues);
            if (owner >= 0 && owner != column.position) {
                role = isInOtherUnit(column, m_columns[owner]) ? Role::Derived : role;
                attach(column, role, m_columns[owner]);
                if (role == Role::Derived) {
                    leftOut.append(column.text);
                }
            } else if (column.numbers > 0 && column.holdsValues() && mayHeadValues(column.role)) {
                latestValues = column.position;
            }
        }
    }

private:
    static bool mayHeadValues(Role role) {
        return role == Role::Unknown || role == Role::Value || role == Role::Metric;
    }

    static bool isSpread(Role role) {
        return role == Role::Error || role == Role::Deviation || role == Role::Count;
    }

    /// A spread in percent, or in ms beside seconds, is not to be taken as it stands.
    static bool isInOtherUnit(const Column& spread, const Column& owner) {
        const QString& unit = spread.label.unit;
        return !unit.isEmpty() && unit != owner.label.unit && (unit == u"%" || !owner.label.unit.isEmpty());
    }

    std::pair<int, Role> ownerOf(const Column& column, int latestValues) const {
        if (column.role == Role::Error || column.role == Role::Deviation) {
            return {latestValues, column.role};
        }
        // A bare N may be a problem size, unless there is a spread for it to go with.
        if (column.role == Role::Count && latestValues >= 0 && m_hasSpread) {
            return {latestValues, column.role};
        }
        const int dividend = m_positions.value(column.words.section('/', 0, 0).trimmed(), -1);
        if (column.words.contains('/') && dividend >= 0 &&
            m_positions.contains(column.words.section('/', 1).trimmed())) {
            return {dividend, Role::Derived};
        }
        const QStringList words = QString(column.words).remove('(').remove(')').split(' ');
        for (qsizetype size = 1; size <= 2 && size < words.size(); ++size) {
            for (const bool leads : {false, true}) {
                const QString stem =
                    (leads ? words.sliced(size) : words.first(words.size() - size)).join(' ');
                const QString ending = (leads ? words.first(size) : words.last(size)).join(' ');
                const int owner = m_positions.value(stem, -1);
                if (const Role role = owner < 0 ? Role::Unknown : roleBeside(column, owner, stem, ending);
                    role != Role::Unknown) {
                    return {owner, role};
                }
            }
        }
        return {-1, Role::Unknown};
    }

    Role roleBeside(const Column& column, int owner, const QString& stem, const QString& ending) const {
        static const QHash<QString, QString> partners = {
            {"min", "max"}, {"max", "min"}, {"low", "high"}, {"high", "low"}};
        if (m_columns[owner].holdsText()) {
            return Role::Unknown;
        }
        // "M1 Max" is a processor, unless there is an "M1 Min" too.
        if (partners.contains(ending)) {
            return m_positions.contains(stem + ' ' + partners.value(ending)) ? Role::Derived : Role::Unknown;
        }
        const Role role = roleOfWords(ending);
        if (role == Role::Count) {
            return column.hasFractions ? Role::Unknown : role;
        }
        const bool isSurelySpread = m_errorHeadings > 1 || m_positions.contains(stem + " n") ||
                                    isInOtherUnit(column, m_columns[owner]);
        if (ending == u"se" && !isSurelySpread && !isMostlySmaller(m_section, column.position, owner)) {
            return Role::Unknown;
        }
        return isSpread(role) || role == Role::Derived ? role : Role::Unknown;
    }

    const Section& m_section;
    QList<Column>& m_columns;
    QHash<QString, int> m_positions;
    bool m_hasSpread = false;
    int m_errorHeadings = 0;
};

} // namespace

QList<Column> describeColumns(const Section& section, QStringList& leftOut) {
    QList<Column> columns;
    for (const QString& cell : section.header.cells) {
        Column column{readHeading(withoutFormulaGuard(cell))};
        column.position = int(columns.size());
        columns.append(column);
    }
    for (const Row& row : section.rows) {
        for (qsizetype at = 0; at < row.cells.size() && at < columns.size(); ++at) {
            countCell(row.cells[at], columns[at]);
        }
    }
    markTimesOfDay(section, columns);
    if (isOwnHeader(section.header)) {
        attachOwnCompanions(columns);
    } else {
        markCounts(section, columns);
        CompanionFinder(section, columns).attachAll(leftOut);
    }
    return columns;
}

QStringList stemsOfNumberedColumns(const QList<Column*>& columns) {
    static const QRegularExpression numbered(
        R"(^(.{0,80}?\p{L}|.{1,80}?(?=[ _]))(?:[ _](?:run|trial|rep|sample))?[ _#]*(\d{1,3})$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList stems;
    QHash<QString, QList<int>> numbers;
    for (const Column* column : columns) {
        const QRegularExpressionMatch match = numbered.match(column->label.name);
        // "A1, A2, M1, M2" are products.
        const bool isSetApart = match.capturedEnd(1) < match.capturedStart(2) ||
                                isRepeatWord(match.captured(1)) ||
                                isUsualRunName(headingWords(match.captured(1)));
        if (!match.hasMatch() || !isSetApart) {
            return {};
        }
        stems.append(match.captured(1));
        numbers[stems.last()].append(match.captured(2).toInt());
    }
    QList<int> counting(numbers.value(stems.value(0)).size());
    std::iota(counting.begin(), counting.end(), 1);
    for (QList<int>& ofStem : numbers) {
        std::sort(ofStem.begin(), ofStem.end());
        if (ofStem != counting) {
            return {};
        }
    }
    return counting.size() > 1 ? stems : QStringList();
}

} // namespace benchloupe::tables
