#include "models/formats/tables/header_rows.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/table_cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::tables {
namespace {

constexpr qsizetype mostTitleRows = 60;

bool startsWithNumber(const QString& cell) {
    // A second figure or a remark may follow the number.
    const auto number = readCellNumber(twoPartsOf(cell).value(0, cell), DecimalMark::Point);
    return number && splitSuffix(number->suffix);
}

/// Whether the first row has a word in a column whose other cells are all numbers, as "Kind, Workers, 512,
/// 1024" may.
bool hasWordOverNumbers(const QList<Row>& rows) {
    for (int column = 0; column < rows[0].width() && rows.size() > 3; ++column) {
        const QString cell = rows[0].at(column);
        if (!isMissingMark(cell) && cell[0].isLetter() && !failureIn(cell) && !isPassWord(cell) &&
            std::all_of(rows.begin() + 1, rows.end(),
                        [&](const Row& row) { return isPlainDecimal(row.at(column)); })) {
            return true;
        }
    }
    return false;
}

/// Empties the cells that recur in their column below. In the row "1, gpu, 0.25", the word "gpu" looks like a
/// heading, but is data if a later row has "gpu" there too.
Row withoutRecurringCells(const Row& row, const QList<Row>& rowsBelow) {
    Row lone = row;
    for (int column = 0; column < row.width(); ++column) {
        if (std::ranges::any_of(rowsBelow, [&](const Row& below) {
                return below.at(column) == row.at(column) && below.cells != row.cells;
            })) {
            lone.cells[column].clear();
        }
    }
    return lone;
}

} // namespace

bool hasNumber(const Row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), startsWithNumber);
}

bool isComment(const Row& row) {
    return !row.cells.isEmpty() && row.cells[0].startsWith(u'#') &&
           (row.width() == 1 || row.cells[0].startsWith(u"# "));
}

bool hasHeading(const Row& row, std::initializer_list<Hint> hints) {
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const QString& cell) {
        return std::find(hints.begin(), hints.end(), readHeading(cell).hint) != hints.end();
    });
}

qsizetype findHeader(const QList<Row>& rows) {
    const QList<Row> top = rows.mid(0, mostTitleRows);
    QList<int> widths;
    for (const Row& row : top) {
        if (row.width() > 1 && hasNumber(row) && !isComment(row)) {
            widths.append(row.width());
        }
    }
    std::sort(widths.begin(), widths.end());
    const int usualWidth = widths.value(widths.size() / 2, 2);
    qsizetype plain = -1;
    for (qsizetype at = 0; at < top.size(); ++at) {
        const Row& row = top[at];
        // A comment as wide as the data, and just above it, is the headings: "# size, time".
        if (row.width() < std::min(usualWidth, 3) ||
            (isComment(row) &&
             (plain >= 0 || row.width() != usualWidth || hasNumber(row) || !hasNumber(top.value(at + 1))))) {
            continue;
        }
        if (Row above = top.value(plain);
            plain >= 0 && plain + 1 == at && row.width() <= above.width() && joinUnitRow(row, above)) {
            continue;
        }
        // "CPU, 1142.5" is a run with its figure. As a heading, a number would name one of several columns.
        const bool isLonePair = row.width() == 2 && startsWithNumber(row.at(1));
        const Row words = hasNumber(row) ? withoutRecurringCells(row, top.sliced(at + 1)) : row;
        const bool isNamed =
            hasHeading(words, {Hint::Test}) || (!isLonePair && hasHeading(words, {Hint::Run}));
        if (!isNamed && hasNumber(row) && row.width() >= usualWidth) {
            // A row of numbers can still be the headings if its first cell is empty or "Name": ", 6.1, 6.2"
            // names two runs.
            return plain < 0 && (row.at(0).isEmpty() || hasHeading(row, {Hint::Name}) ||
                                 hasWordOverNumbers(top.sliced(at)))
                       ? at
                       : plain;
        }
        const Row next = top.value(at + 1);
        if (isNamed && (plain < 0 || !hasNumber(row)) &&
            (hasNumber(next) || next.width() < row.width() || !hasHeading(next, {Hint::Test}))) {
            return at;
        }
        if (isNamed && hasNumber(row)) {
            return plain < 0 ? at : plain;
        }
        if (plain < 0 || top[plain].width() < row.width() || hasHeading(row, {Hint::Name, Hint::Value})) {
            plain = at;
        }
    }
    return plain;
}

bool joinGroupRow(const Row& groups, Row& header) {
    const QStringList& cells = header.cells;
    QStringList distinct = cells;
    distinct.removeAll(QString());
    if (distinct.removeDuplicates() == 0 || groups.width() < 3 || groups.line + 1 != header.line) {
        return false;
    }

    const auto measures =
        std::ranges::count_if(distinct, [&](const QString& cell) { return readHeading(cell).isMeasure(); });
    QString group;
    for (int at = 1; at < header.width(); ++at) {
        group = groups.at(at).isEmpty() ? group : groups.at(at);
        const Heading heading = readHeading(header.at(at));
        if (!group.isEmpty() && measures > 1 && heading.isMeasure()) {
            header.cells[at] = group + ": " + header.at(at);
        } else if (!group.isEmpty() && heading.isMeasure()) {
            header.cells[at] = heading.label.unit.isEmpty() ? group : group + " (" + heading.label.unit + ')';
        } else if (const auto label = splitLabel(group);
                   heading.hint == Hint::Unknown && !label.unit.isEmpty()) {
            // "Green (fps)" above "4K" gives "Green: 4K (fps)".
            header.cells[at] = label.name + ": " + header.at(at) + " (" + label.unit + ')';
        } else if (!group.isEmpty() && (heading.hint == Hint::Unknown || heading.hint >= Hint::Error) &&
                   heading.hint != Hint::Remark) {
            header.cells[at] = group + (heading.hint == Hint::Unknown ? ": " : " ") + header.at(at);
        }
    }
    return true;
}

bool joinUnitRow(const Row& units, Row& header) {
    static const QRegularExpression brackets(R"(^[(\[]|[)\]]$)");
    Row joined = header;
    // A row that starts with "Unit" is the row of units even if some of its cells are not units.
    const bool isLabelled = hintOfWords(headingWords(units.at(0))) == Hint::Unit && !hasNumber(units);
    for (int at = 0; at < units.width(); ++at) {
        const QString unit = units.at(at).remove(brackets);
        if (at < header.width() && isUnitText(unit) && readHeading(header.at(at)).hint != Hint::Unit) {
            joined.cells[at] = splitLabel(header.at(at)).name + " (" + unit + ')';
        } else if (isLabelled && at < header.width() && hintOfWords(headingWords(unit)) == Hint::Version) {
            joined.cells[at] += ' ' + unit;
        } else if (!isLabelled && !isMissingMark(unit) && hintOfWords(headingWords(unit)) != Hint::Unit) {
            return false;
        }
    }
    header = joined;
    return true;
}

bool joinSecondHeadings(const Row& row, const Row& below, Row& header) {
    const auto isHeading = [](const QString& cell) {
        return !failureIn(cell) && !isPassWord(cell) && (cell.isEmpty() || !isMissingMark(cell));
    };
    // In ", 1080p, 4K, 1080p, 4K", the "4K" is no number.
    const bool hasFigures =
        hasNumber(row) && !(row.at(0).isEmpty() && std::ranges::none_of(row.cells, isBareNumber) &&
                            row.cells.count(row.at(1)) > 1);
    if (hasFigures || !hasNumber(below) || row.width() < header.width() ||
        !std::ranges::all_of(row.cells, isHeading)) {
        return false;
    }
    Row joined = row;
    joined.cells[0] = row.at(0).isEmpty() ? header.at(0) : row.at(0);
    Row groups = header;
    groups.line = row.line - 1;
    if (!joinGroupRow(groups, joined)) {
        return false;
    }
    joined.line = header.line;
    header = joined;
    return true;
}

bool startsTable(const Row& row, const Row& header) {
    const auto isSharedHeading = [&](const QString& cell) {
        return !cell.isEmpty() && cell.size() < 20 &&
               header.cells.first(std::min(header.width(), 8)).contains(cell, Qt::CaseInsensitive) &&
               readHeading(cell).hint == Hint::Test;
    };
    if (row.width() < 2 || row.cells == header.cells) {
        return row.width() > 1;
    }
    // Fast path for long tables: a row with a decimal number is data.
    if (std::ranges::any_of(
            row.cells, [](const QString& cell) { return isPlainDecimal(cell) && cell.contains(u'.'); })) {
        return false;
    }
    return (std::any_of(row.cells.begin(), row.cells.begin() + std::min(row.width(), 8), isSharedHeading) ||
            (row.at(0).compare(header.at(0), Qt::CaseInsensitive) == 0 &&
             header.cells.contains(row.cells.last()))) &&
           !hasNumber(row) && std::none_of(row.cells.begin(), row.cells.end(), failureIn) &&
           std::none_of(row.cells.begin(), row.cells.end(), isPassWord);
}

} // namespace benchloupe::tables
