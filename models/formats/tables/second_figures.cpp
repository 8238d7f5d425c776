#include "models/formats/tables/second_figures.h"

#include "models/formats/tables/header_rows.h"
#include "models/formats/tables/table_cells.h"

#include "models/units/unit.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

QString unitIn(const QString& cell) {
    const std::optional<CellNumber> number = readCellNumber(cell, DecimalMark::Point);
    return number ? splitSuffix(number->suffix).value_or(Suffix()).unit : QString();
}

/// Splits a cell into its figure and either a second figure or a remark: "12 / 34", "12 ms (best)" or
/// "pino: 12 ms". Empty for any other cell.
QStringList twoFiguresIn(const QString& cell) {
    if (const QString time = cell.section(": ", 1);
        cell.count(':') == 1 && cell[0].isLetter() && Unit::of(unitIn(time)).isTime) {
        return {time, cell.section(": ", 0, 0)};
    }
    const QStringList parts = twoPartsOf(cell);
    const bool areFigures = parts.size() == 2 && hasNumber({.cells = {parts[0]}}) &&
                            (readCellNumber(parts[1], DecimalMark::Point) ||
                             (!cell.contains(" / ") && !isUnitText(parts[1]) && !failureIn(parts[1]) &&
                              !parts[1].startsWith("+/-")));
    if (areFigures && cell.contains(" / ") && unitIn(parts[0]).isEmpty() && !unitIn(parts[1]).isEmpty()) {
        // The unit of "0.41 / 0.46 s" is that of both.
        return {parts[0] + ' ' + unitIn(parts[1]), parts[1]};
    }
    return areFigures ? parts : QStringList();
}

/// Returns headings for the two columns of a split. "p50 / p99" is split too. If the units differ, both
/// columns keep the heading. Otherwise the second gets the suffix ", second figure" or ", remark", which
/// marks it as not to be read.
QStringList headingsOfFigures(const QString& heading, const QString& cell) {
    const QStringList figures = twoFiguresIn(cell);
    const bool areSlashed = cell.contains(" / ");
    const QStringList parts = twoPartsOf(heading);
    if (!readCellNumber(figures[1], DecimalMark::Point)) {
        return {heading, heading + ", remark"};
    }
    if (const Label first = readHeading(parts.value(0)).label;
        !first.unit.isEmpty() && isUnitText(parts[1]) && !areSlashed && unitIn(figures[0]).isEmpty()) {
        // "Scan s (MB/s)" over "3.4 (62)" gives a unit for each figure.
        return {parts[0], first.name + " (" + parts[1] + ')'};
    }
    if (parts.size() == 2 && !isUnitText(parts[1]) && endsOfNarrowRange(cell).isEmpty() &&
        heading.contains(" / ") == areSlashed) {
        // "Time: old / new" becomes "Time: old" and "Time: new".
        const QString shared =
            parts[1].contains(':') ? QString() : parts[0].left(parts[0].lastIndexOf(": ") + 1);
        return {parts[0], (shared + ' ' + parts[1]).trimmed()};
    }
    const QString unit = unitIn(figures[1]);
    const bool hasOwnUnit = !unit.isEmpty() && unit != u"%" && unit != unitIn(figures[0]);
    return {heading, hasOwnUnit ? heading : heading + ", second figure"};
}

} // namespace

void splitSecondFigures(Section& section) {
    const QList<Row> top = section.rows.mid(0, 50);
    for (int column = 1, width = section.header.width(); column < width; ++column) {
        QStringList pairs;
        qsizetype words = 0;
        for (const Row& row : top) {
            const QString cell = row.at(column);
            if (!twoFiguresIn(cell).isEmpty()) {
                pairs.append(cell);
            } else if (!isPlainDecimal(cell) && !isMissingMark(cell) && !hasNumber({.cells = {cell}})) {
                ++words;
            }
        }
        if (pairs.isEmpty() || pairs.size() < words) {
            continue;
        }
        const QStringList headings = headingsOfFigures(section.header.at(column), pairs.first());
        section.header.cells[column] = headings[0];
        section.header.cells.append(headings[1]);
        for (Row& row : section.rows) {
            if (const QStringList figures = twoFiguresIn(row.at(column)); !figures.isEmpty()) {
                row.cells.resize(section.header.width());
                row.cells[column] = figures[0];
                row.cells.last() = figures[1];
            }
        }
    }
}

} // namespace benchloupe::tables
