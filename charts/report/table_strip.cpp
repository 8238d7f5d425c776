#include "charts/report/table_strip.h"

#include "models/analysis/facts/comparison.h"

#include <QPainter>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr double cellSidePadding = 6;
constexpr double cellTopPadding = 4;

} // namespace

QList<TableStrip> TableStrip::divide(const TextTable& table, double width) {
    TableStrip names(table);
    QList<QList<Column>> runs;
    double namesWidth = 0;
    for (int index = 0; index < table.columns.size(); ++index) {
        const Column column = names.measured(index);
        const int run = table.columns[index].run;
        if (run < 0) {
            names.m_columns.append(column);
            namesWidth += column.width;
        } else if (index > 0 && run == table.columns[index - 1].run) {
            runs.last().append(column);
        } else {
            runs.append({column});
        }
    }
    const auto groupOf = [&](qsizetype run) { return table.columns[runs.at(run).first().index].group; };
    const auto widthOf = [&](qsizetype first, qsizetype end) {
        double total = 0;
        for (const QList<Column>& run : runs.mid(first, end - first)) {
            for (const Column& column : run) {
                total += column.width;
            }
        }
        return total;
    };
    // A group stays in one strip if it fits, so that each change stands beside its baseline.
    const auto endOfPiece = [&](qsizetype first) {
        qsizetype end = first + 1;
        while (end < runs.size() && !groupOf(first).isEmpty() && groupOf(end) == groupOf(first)) {
            ++end;
        }
        return namesWidth + widthOf(first, end) <= width ? end : first + 1;
    };
    // Where each strip ends, given the most runs that one may have.
    const auto endsWith = [&](qsizetype most) {
        QList<qsizetype> ends;
        double used = namesWidth;
        for (qsizetype run = 0, first = 0; run < runs.size(); run = endOfPiece(run)) {
            const double needed = widthOf(run, endOfPiece(run));
            if (run > first && (used + needed > width || run - first >= most)) {
                ends.append(run);
                first = run;
                used = namesWidth;
            }
            used += needed;
        }
        return ends << runs.size();
    };
    QList<qsizetype> ends = endsWith(runs.size());
    if (const auto even = endsWith((runs.size() + ends.size() - 1) / ends.size());
        even.size() == ends.size()) {
        ends = even;
    }

    QList<TableStrip> strips;
    qsizetype run = 0;
    for (const qsizetype end : std::as_const(ends)) {
        TableStrip strip = names;
        if (ends.size() > 1) {
            strip.m_caption = (end == run + 1 ? QString("Run %1").arg(end)
                                              : QString("Runs %1 to %2").arg(run + 1).arg(end)) +
                              QString(" of %1").arg(runs.size());
        }
        for (; run < end; ++run) {
            strip.m_columns.append(runs.at(run));
        }
        std::ranges::sort(strip.m_columns, {}, &Column::index);
        strip.stretchTo(width);
        strips.append(strip);
    }
    return strips;
}

TableStrip::Column TableStrip::measured(int index) const {
    const TextTable::Column& column = m_table.columns[index];
    // Far down a long table, only a text longer than all before it is measured.
    constexpr int rowsAllMeasured = 200;
    double widest = 0;
    qsizetype longest = 0;
    for (int row = 0; row < rowCount(); ++row) {
        const QList<TextTable::Entry>& entries = m_table.rows[row].entries;
        if (index < entries.size() && entries[index].text.size() > (row < rowsAllMeasured ? 0 : longest)) {
            widest = std::max(widest, fontOf(row).widthOf(entries[index].text));
            longest = std::max(longest, entries[index].text.size());
        }
    }
    // A heading may wrap, but into few lines and between words.
    const double wholeHeading = m_bold.widthOf(column.heading);
    double heading = wholeHeading / 4;
    for (const QString& word : column.heading.split(' ')) {
        heading = std::max(heading, m_bold.widthOf(word));
    }
    const double wrapsAt = column.isNumeric || index == 0 ? 190 : 130;
    constexpr double headingWrapsAt = 120;
    constexpr double padding = 2 * cellSidePadding + 1;
    return {index, std::max(std::min(widest, wrapsAt), std::min(heading, headingWrapsAt)) + padding,
            std::max(widest, wholeHeading) + padding};
}

void TableStrip::stretchTo(double width) {
    m_width = width;
    double spare = width;
    QList<Column*> byNeed;
    for (Column& column : m_columns) {
        spare -= column.width;
        byNeed.append(&column);
    }
    std::ranges::stable_sort(byNeed, {}, [](const Column* column) { return column->wanted - column->width; });
    for (qsizetype served = 0; served < byNeed.size() && spare > 0; ++served) {
        Column& column = *byNeed[served];
        const double given = std::min(column.wanted - column.width, spare / double(byNeed.size() - served));
        column.width += given;
        spare -= given;
    }
    const double factor = width / (width - spare);
    for (Column& column : m_columns) {
        column.width *= factor;
    }
}

QStringList TableStrip::linesOf(int row, const Column& column) const {
    return fontOf(row).wrapped(m_table.rows[row].entries.value(column.index).text,
                               column.width - 2 * cellSidePadding);
}

QStringList TableStrip::headingOf(const Column& column) const {
    // The header is repeated on every page, so it must leave room for rows.
    constexpr int mostLines = 12;
    QStringList lines =
        m_bold.wrapped(m_table.columns[column.index].heading, column.width - 2 * cellSidePadding);
    if (lines.size() > mostLines) {
        lines.resize(mostLines);
        lines.last() = "…";
    }
    return lines;
}

double TableStrip::headerHeight() const {
    qsizetype lines = 1;
    for (const Column& column : m_columns) {
        lines = std::max(lines, headingOf(column).size());
    }
    return heightOfLines(int(lines));
}

int TableStrip::lineCount(int row) const {
    qsizetype lines = 1;
    for (const Column& column : m_columns) {
        lines = std::max(lines, linesOf(row, column).size());
    }
    return int(lines);
}

double TableStrip::heightOfLines(int count) const {
    return count * m_regular.lineHeight() + 2 * cellTopPadding;
}

int TableStrip::linesWithin(double height) const {
    return int((height - 2 * cellTopPadding) / m_regular.lineHeight());
}

void TableStrip::paintHeader(QPainter& painter, double top, const ChartTheme& theme) const {
    const double bottom = top + headerHeight();
    double left = 0;
    painter.setPen(theme.text);
    for (const Column& column : m_columns) {
        const QStringList lines = headingOf(column);
        const double height = heightOfLines(int(lines.size()));
        const QRectF cell(left, bottom - height, column.width, height);
        m_bold.draw(painter, lines, cell.adjusted(cellSidePadding, cellTopPadding, -cellSidePadding, 0),
                    m_table.columns[column.index].isNumeric);
        left += column.width;
    }
    painter.fillRect(QRectF(0, bottom - 1, m_width, 1), theme.mutedText);
}

void TableStrip::paintRow(QPainter& painter, double top, int row, int firstLine, int count,
                          const ChartTheme& theme) const {
    const double height = heightOfLines(count);
    double left = 0;
    for (const Column& column : m_columns) {
        const QRectF cell(left, top, column.width, height);
        const auto verdict = m_table.rows[row].entries.value(column.index).verdict;
        const bool isReal = isRealDifference(verdict);
        if (isReal) {
            painter.fillRect(cell, verdictBackground(*verdict, theme));
        }
        painter.setPen(isReal ? verdictColour(*verdict, theme) : theme.text);
        fontOf(row).draw(painter, linesOf(row, column).mid(firstLine, count),
                         cell.adjusted(cellSidePadding, cellTopPadding, -cellSidePadding, 0),
                         m_table.columns[column.index].isNumeric);
        left += column.width;
    }
    painter.fillRect(QRectF(0, top + height - 0.75, m_width, 0.75), theme.grid);
}

} // namespace benchloupe
