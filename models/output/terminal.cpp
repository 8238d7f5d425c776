#include "models/output/terminal.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/systems.h"
#include "models/output/result_table.h"
#include "models/wording/headline.h"

namespace benchloupe {
namespace {

/// Columns taken on a terminal: East Asian scripts take two, and combining marks none.
qsizetype terminalWidth(const QString& text) {
    qsizetype width = 0;
    for (const QChar one : text) {
        const char16_t code = one.unicode();
        const bool isWide = (code >= 0x2e80 && code <= 0xd7a3) || (code >= 0xff01 && code <= 0xff60);
        width += code < 0x300 ? 1 : one.isMark() ? 0 : isWide ? 2 : 1;
    }
    return width;
}

QString styled(const QString& text, const char* code, bool useColour) {
    return useColour ? "\x1b[" + QString::fromLatin1(code) + 'm' + text + "\x1b[0m" : text;
}

/// How many characters follow an entry's number; none for a word.
std::optional<qsizetype> tailWidth(const TextTable::Entry& entry) {
    const bool isWord = entry.tailLength == 0 && (entry.text.isEmpty() || entry.text.back().isLetter());
    return isWord ? std::nullopt : std::optional(entry.tailLength);
}

/// The heading and the rows, with every entry padded to the width of its column.
QList<TextTable::Row> paddedRows(const TextTable& table) {
    QList<TextTable::Row> rows = {{{}, true}};
    for (const TextTable::Column& column : table.columns) {
        rows.first().entries.append({column.heading});
    }
    rows.append(table.rows);
    for (int column = 0; column < table.columns.size(); ++column) {
        const bool isNumeric = table.columns[column].isNumeric;
        qsizetype tail = 0;
        for (const TextTable::Row& row : table.rows) {
            tail = std::max(tail, isNumeric ? tailWidth(row.entries[column]).value_or(0) : 0);
        }
        qsizetype width = 0;
        for (qsizetype index = 0; index < rows.size(); ++index) {
            TextTable::Entry& entry = rows[index].entries[column];
            // Numbers end in one line, whatever follows them.
            entry.text = terminalText(entry.text) +
                         QString(index > 0 && isNumeric ? tail - tailWidth(entry).value_or(tail) : 0, u' ');
            width = std::max(width, terminalWidth(entry.text));
        }
        for (TextTable::Row& row : rows) {
            QString& text = row.entries[column].text;
            text.insert(isNumeric ? 0 : text.size(), QString(width - terminalWidth(text), u' '));
        }
    }
    return rows;
}

/// The columns of each part of a table that is cut to a width. Each repeats those that name the rows. A
/// pair of runs is never parted.
QList<QList<int>> panelsOf(const TextTable& table, const TextTable::Row& heading, int width) {
    QList<int> naming;
    QList<QList<int>> ofRuns;
    for (int column = 0; column < table.columns.size(); ++column) {
        const RunIndex run = table.columns[column].run;
        if (run >= 0 && (ofRuns.isEmpty() || run != table.columns[column - 1].run)) {
            ofRuns.emplaceBack();
        }
        (run < 0 ? naming : ofRuns.last()).append(column);
    }
    const auto fits = [&](const QList<int>& columns) {
        qsizetype total = -2;
        for (const int column : columns) {
            total += terminalWidth(heading.entries[column].text) + 2;
        }
        return total <= width;
    };
    QList<QList<int>> panels = {naming};
    for (const QList<int>& columns : std::as_const(ofRuns)) {
        if (width > 0 && ofRuns.size() > 2 && panels.last() != naming && !fits(panels.last() + columns)) {
            panels.append(naming);
        }
        panels.last() += columns;
    }
    return panels;
}

QString terminalLine(const TextTable::Row& row, const QList<int>& columns, bool useColour) {
    QString line;
    for (const int column : columns) {
        const TextTable::Entry& entry = row.entries[column];
        const bool isReal = isRealDifference(entry.verdict);
        const char* colour = entry.verdict == Verdict::Better ? "32" : "31";
        line += styled(entry.text, isReal ? colour : "1", useColour && (isReal || row.isSummary)) + "  ";
    }
    while (line.endsWith(' ')) {
        line.chop(1);
    }
    return line + '\n';
}

} // namespace

QString terminalText(const QString& text, QStringView kept) {
    QString plain = text;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].category() == QChar::Other_Control && !kept.contains(text[at])) {
            plain[at] = u' ';
        }
    }
    return plain;
}

QString terminalTable(const TextTable& table, TerminalStyle style) {
    QStringList panels;
    if (!table.rows.isEmpty()) {
        const QList<TextTable::Row> rows = paddedRows(table);
        for (const QList<int>& columns : panelsOf(table, rows.first(), style.width)) {
            QString& panel = panels.emplaceBack();
            for (const TextTable::Row& row : rows) {
                panel += terminalLine(row, columns, style.useColour);
            }
        }
    }
    return panels.join('\n') + (table.legend.isEmpty() ? QString() : terminalText(table.legend) + '\n');
}

QString terminalReport(const View& view, TerminalStyle style) {
    const Headline headline = headlineOf(view);
    QString text = terminalText(view.set->title) + "\n\n" +
                   styled(terminalText(headline.title), "1", style.useColour) + '\n';
    QStringList lines = QStringList{(headline.basis + headline.workings).join(' ')} + headline.warnings +
                        findingLines(headline) + summaryLines(view);
    if (const std::optional<PublicResult> published = publicResultOf(*view.set)) {
        lines.append(published->url + " (to compare your own system: " + published->command + ')');
    }
    lines.removeAll(QString());
    for (const QString& line : std::as_const(lines)) {
        text += terminalText(line) + '\n';
    }
    if (!view.rows.isEmpty()) {
        text += '\n' + terminalTable(resultTable(view), style);
    }
    for (const TitledTable& summary : summaryTables(view)) {
        text +=
            '\n' + styled(summary.title, "1", style.useColour) + '\n' + terminalTable(summary.table, style);
    }
    return text;
}

} // namespace benchloupe
