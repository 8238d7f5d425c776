#include "models/formats/tools/tool_table.h"

#include <algorithm>

namespace benchloupe::tool_input {
namespace {

bool hasHeadings(const tables::Row& row, const QStringList& needed) {
    return row.width() >= needed.size() && std::ranges::all_of(needed, [&](const QString& name) {
               return std::ranges::any_of(row.cells, [&](const QString& cell) {
                   return cell.size() < 30 && cell.startsWith(name.front(), Qt::CaseInsensitive) &&
                          ToolTable::keyOf(cell) == ToolTable::keyOf(name);
               });
           });
}

} // namespace

bool ToolTable::isIn(const Source& source, const QStringList& needed) {
    return source.ends().contains(needed.first(), Qt::CaseInsensitive) &&
           std::ranges::any_of(source.firstRows(),
                               [&](const tables::Row& row) { return hasHeadings(row, needed); });
}

QString ToolTable::keyOf(QString heading) {
    return heading.remove(' ').remove('_').toLower();
}

ToolTable::ToolTable(const Source& source, const QStringList& needed) {
    const tables::Table table = tables::splitTable(source.text());
    tables::DecimalMarkFinder marks;
    for (const tables::Row& row : table.rows) {
        if (headings.isEmpty()) {
            headings = hasHeadings(row, needed) ? row.cells : QStringList();
            linesAbove.append(row.cells.join(table.delimiter));
            continue;
        }
        m_isCutShort = &row == &table.rows.last() && table.lastRowIsOpen &&
                       (table.endsInsideQuotes || row.writtenWidth < headings.size());
        const bool isTotal = &row == &table.rows.last() && !m_rows.isEmpty() &&
                             row.at(0).compare("total", Qt::CaseInsensitive) == 0;
        // A program's other output can stand between the rows, and may hold a comma.
        const bool isRemark = row.width() <= 2 && !parseNumber(row.at(1));
        if (!m_isCutShort && !isTotal && !isRemark && row.cells != headings) {
            m_rows.append(row);
            std::ranges::for_each(row.cells, [&](const QString& one) { marks.add(one, row.line); });
        }
    }
    m_keys = listOf(headings, keyOf);
    m_mark = marks.decideWithoutThousands();
}

void ToolTable::forEachRow(ToolResults& results,
                           const std::function<bool(const tables::Row& row)>& read) const {
    for (const tables::Row& row : m_rows) {
        const auto isNumber = [&](const QString& cell) { return numberIn(cell).has_value(); };
        if (!read(row) && std::ranges::any_of(row.cells, isNumber)) {
            results.unread(row.cells.join(','), row.line);
        }
    }
    results.markCutShortIf(m_isCutShort);
}

QString ToolTable::cell(const tables::Row& row, const QString& heading) const {
    const QString key = keyOf(heading);
    const qsizetype exact = m_keys.indexOf(key);
    return row.cells.value(exact >= 0 ? exact : std::ranges::find_if(m_keys, [&](const QString& one) {
                                                    return one.startsWith(key);
                                                }) - m_keys.begin());
}

std::optional<double> ToolTable::numberIn(const QString& cell) const {
    const std::optional<Measured> number = tables::readBareNumber(cell, m_mark);
    return number ? std::optional(number->value) : std::nullopt;
}

} // namespace benchloupe::tool_input
