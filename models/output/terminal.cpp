#include "models/output/terminal.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/systems.h"
#include "models/output/result_table.h"
#include "models/wording/headline.h"

#include <iterator>
#include <span>

namespace benchloupe {
namespace {

/// Columns taken on a terminal: East Asian scripts take two, and combining marks none.
qsizetype terminalWidth(QStringView text) {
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

/// The length of the suffix after an entry's number, such as " ±1.5%". Nothing if the entry is a word.
std::optional<qsizetype> tailWidth(const TextTable::Entry& entry) {
    const bool isWord = entry.tailLength == 0 && (entry.text.isEmpty() || entry.text.back().isLetter());
    return isWord ? std::nullopt : std::optional(entry.tailLength);
}

/// Wraps text at spaces. A word is broken only if it is wider than a line.
QStringList linesWithin(QString text, qsizetype firstWidth, qsizetype width) {
    QStringList lines;
    for (qsizetype room = firstWidth;; room = width) {
        qsizetype end = 0;
        for (qsizetype taken = 0; end < text.size(); ++end) {
            taken += terminalWidth(QStringView(text).sliced(end, 1));
            if (taken > room) {
                break;
            }
        }
        if (end == text.size()) {
            return lines << text;
        }
        const qsizetype space = text.lastIndexOf(u' ', end);
        end = space > 0 ? space : std::max<qsizetype>(end - (text[end].isLowSurrogate() ? 1 : 0), 1);
        lines.append(text.first(end).trimmed());
        text = text.sliced(end).trimmed();
    }
}

/// Lays a table out in panels, each of which repeats the columns that name the rows.
class TablePrinter {
public:
    TablePrinter(const TextTable& table, TerminalStyle style)
        : m_table(table), m_style(style), m_rows{{{}, true}} {
        for (const TextTable::Column& column : table.columns) {
            m_rows.first().entries.append({terminalText(column.heading)});
        }
        m_rows.append(table.rows);
        for (int column = 0; column < table.columns.size(); ++column) {
            measure(column);
        }
    }

    QString text() {
        QStringList panels;
        for (const QList<int>& columns : fittedPanels()) {
            QString& panel = panels.emplaceBack();
            for (const TextTable::Row& row : std::as_const(m_rows)) {
                panel += linesOf(row, columns);
            }
        }
        return panels.join('\n');
    }

private:
    static constexpr int gap = 2;

    /// Finds the column's preferred and least widths. Suffixes are padded so that the last digits of the
    /// numbers line up. Words and headings may wrap, but numbers keep their width.
    void measure(int column) {
        const bool isNumeric = m_table.columns[column].isNumeric;
        qsizetype tail = 0;
        for (const TextTable::Row& row : m_table.rows) {
            tail = std::max(tail, isNumeric ? tailWidth(row.entries[column]).value_or(0) : 0);
        }
        qsizetype widest = 0;
        for (TextTable::Row& row : std::span(m_rows).subspan(1)) {
            TextTable::Entry& entry = row.entries[column];
            entry.text = terminalText(entry.text) +
                         QString(isNumeric ? tail - tailWidth(entry).value_or(tail) : 0, u' ');
            widest = std::max(widest, terminalWidth(entry.text));
        }
        const qsizetype whole = std::max(widest, terminalWidth(m_rows.first().entries[column].text));
        m_widths.append(std::min<qsizetype>(whole, m_style.width));
        m_leastWidths.append(std::min(whole, isNumeric     ? std::clamp<qsizetype>(widest, 14, 40)
                                             : column == 0 ? 28
                                                           : 14));
    }

    static qsizetype totalOf(const QList<qsizetype>& widths, const QList<int>& columns) {
        qsizetype total = -gap;
        for (const int column : columns) {
            total += widths[column] + gap;
        }
        return total;
    }

    /// Narrows the widest columns. Returns whether they then fit the room.
    bool narrow(const QList<int>& columns, qsizetype room) {
        const auto breakable = [&](int column) {
            return m_widths[column] > m_leastWidths[column] ? m_widths[column] : 0;
        };
        while (totalOf(m_widths, columns) > room) {
            const int widest = std::ranges::max(columns, {}, breakable);
            if (breakable(widest) == 0) {
                return false;
            }
            --m_widths[widest];
        }
        return true;
    }

    /// Splits the columns into panels that fit the width. A run's columns stay in one panel if they can.
    QList<QList<int>> fittedPanels() {
        QList<int> naming;
        QList<int> all;
        QList<QList<int>> ofRuns;
        for (int column = 0; column < m_table.columns.size(); ++column) {
            const RunIndex run = m_table.columns[column].run;
            if (run >= 0 && (ofRuns.isEmpty() || run != m_table.columns[column - 1].run)) {
                ofRuns.emplaceBack();
            }
            (run < 0 ? naming : ofRuns.last()).append(column);
            all.append(column);
        }
        if (ofRuns.isEmpty() || totalOf(m_leastWidths, all) <= m_style.width) {
            narrow(all, m_style.width);
            return {all};
        }
        // Limit the name columns to half the width, or each panel might have room for only one run.
        narrow(naming, m_style.width / 2);
        QList<QList<int>> parts;
        for (const QList<int>& columns : std::as_const(ofRuns)) {
            if (narrow(naming + columns, m_style.width)) {
                parts.append(columns);
            } else {
                std::ranges::transform(columns, std::back_inserter(parts),
                                       [](int column) { return QList{column}; });
            }
        }
        QList<QList<int>> panels = {naming};
        for (const QList<int>& columns : std::as_const(parts)) {
            if (panels.last() != naming && totalOf(m_widths, panels.last() + columns) > m_style.width) {
                panels.append(naming);
            }
            panels.last() += columns;
        }
        return panels;
    }

    QString linesOf(const TextTable::Row& row, const QList<int>& columns) const {
        QStringList lines;
        qsizetype left = 0;
        QList<qsizetype> ends; // The width of each line so far, not counting colour codes.
        for (const int column : columns) {
            const TextTable::Entry& entry = row.entries[column];
            const bool isReal = isRealDifference(entry.verdict);
            const char* code = !isReal ? "1" : entry.verdict == Verdict::Better ? "32" : "31";
            const qsizetype width = m_widths[column];
            const bool isNumeric = m_table.columns[column].isNumeric;
            const qsizetype indent = isNumeric || width < 8 ? 0 : 2;
            const QStringList pieces = linesWithin(entry.text, width, width - indent);
            lines.resize(std::max(lines.size(), pieces.size()));
            ends.resize(lines.size());
            for (qsizetype at = 0; at < pieces.size(); ++at) {
                const qsizetype size = terminalWidth(pieces[at]);
                const qsizetype start = left + (isNumeric ? width - size : at > 0 ? indent : 0);
                lines[at] += QString(start - ends[at], u' ') +
                             styled(pieces[at], code, m_style.useColour && (isReal || row.isSummary));
                ends[at] = start + size;
            }
            left += width + gap;
        }
        QString text;
        for (QString& line : lines) {
            while (line.endsWith(' ')) {
                line.chop(1);
            }
            text += line + '\n';
        }
        return text;
    }

    const TextTable& m_table;
    TerminalStyle m_style;
    QList<TextTable::Row> m_rows; ///< The heading first.
    QList<qsizetype> m_widths;
    QList<qsizetype> m_leastWidths;
};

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

QString terminalParagraph(const QString& text, int indent, int width) {
    return linesWithin(terminalText(text), width, width - indent).join('\n' + QString(indent, u' ')) + '\n';
}

QString terminalTable(const TextTable& table, TerminalStyle style) {
    return (table.rows.isEmpty() ? QString() : TablePrinter(table, style).text()) +
           (table.legend.isEmpty() ? QString() : terminalParagraph(table.legend, 0, style.width));
}

QString terminalReport(const View& view, TerminalStyle style) {
    const Headline headline = headlineOf(view);
    const auto paragraph = [&](const QString& text, int indent = 0) {
        return text.isEmpty() ? QString() : terminalParagraph(text, indent, style.width);
    };
    QString text = paragraph(view.set->title) + '\n' +
                   styled(paragraph(headline.title).chopped(1), "1", style.useColour) + '\n' +
                   paragraph((headline.basis + headline.workings).join(' '));
    for (const QString& warning : headline.allWarnings()) {
        text += paragraph("! " + warning, 2);
    }
    for (const QString& line : findingLines(headline) + summaryLines(view, headline)) {
        text += paragraph(line, 2);
    }
    if (const std::optional<PublicResult> published = publicResultOf(*view.set)) {
        text += paragraph(published->url) + paragraph("To compare your own system: " + published->command);
    }
    if (const TextTable ranking = rankingTable(view); !ranking.rows.isEmpty()) {
        text += '\n' + terminalTable(ranking, style);
    }
    for (const TextTable& table : view.rows.isEmpty() ? QList<TextTable>() : resultTables(view)) {
        text += '\n' + terminalTable(table, style);
    }
    for (const TitledTable& summary : summaryTables(view)) {
        text +=
            '\n' + styled(summary.title, "1", style.useColour) + '\n' + terminalTable(summary.table, style);
    }
    return text;
}

} // namespace benchloupe
