#include "models/formats/io/delimited_text.h"

#include "models/threads/in_parallel.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace benchloupe::tables {
namespace {

constexpr qsizetype startRowCount = 100;
constexpr size_t startByteCount = size_t(1) << 20;

QString cleanCell(std::string_view bytes) {
    QString text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
    const bool isPlain = std::ranges::all_of(bytes, [](char one) { return one >= ' ' && one <= '~'; });
    return isPlain ? std::move(text).trimmed()
                   : withoutEscapes(text).normalized(QString::NormalizationForm_C).simplified();
}

/// Strips Markdown's links, pictures, line breaks, footnote marks and emphasis from a cell.
QString withoutMarkupOfProse(QString cell) {
    static const QRegularExpression link(R"(\[([^\]\[]++)\]\((?:[^()\s]++|\([^()\s]*+\))*+\))");
    static const QRegularExpression unseen(
        R"(\[\^\w++\]|<sup>[^<]*+</sup>|!\[[^\]]*+\]\([^()]*+\)|</?(?:sub|b|i|em|strong|code|span|ins|small|a)\b[^<>]*+>)");
    static const QRegularExpression lineBreak(" ?<br ?/?> ?|&nbsp;");
    static const QRegularExpression emphasis(R"((?<![\w*])(\*{1,3}|__)(?=\S)([^*]+?)(?<=\S)\1(?![\w*]))");
    if (cell.contains('[') || cell.contains('<') || cell.contains('&')) {
        cell = cell.remove(unseen).replace(link, "\\1").replace(lineBreak, " ").trimmed();
    }
    if (cell.size() < 1000 && (cell.contains('*') || (cell.startsWith("__") && cell.mid(2, 1).toInt() > 0))) {
        cell.replace(emphasis, "\\2");
    }
    static const QRegularExpression underscores(R"(^_([^_]++)_(?!\w))");
    if (cell.startsWith('_')) {
        cell.replace(underscores, "\\1");
    }
    return cell.replace("\\_", "_").replace("\\*", "*");
}

/// Strips Markdown from a cell but keeps the text of `code spans` intact. Each span is swapped for a
/// private-use character while the rest is stripped.
QString withoutMarkup(QString cell) {
    constexpr char16_t firstStandIn = 0xF700;
    constexpr qsizetype mostPieces = 64;
    QStringList pieces = cell.replace("\\|", "|").count('`') % 2 == 0 && cell.count('`') < mostPieces
                             ? cell.split('`')
                             : QStringList{cell};
    const QStringList written = pieces;
    for (int code = 1; code < pieces.size(); code += 2) {
        pieces[code] = QChar(firstStandIn + code);
    }
    cell = withoutMarkupOfProse(pieces.join(QString()));
    for (int code = 1; code < pieces.size(); code += 2) {
        cell.replace(pieces[code], written[code]);
    }
    return cell;
}

class CellSplitter {
public:
    CellSplitter(std::string_view text, char delimiter, int firstLine = 1, bool isStart = true)
        : m_text(text), m_line(firstLine), m_isStart(isStart) {
        m_table.delimiter = delimiter;
    }

    Table split(qsizetype mostRows) {
        while (m_at < m_text.size() && m_table.rows.size() < mostRows) {
            Row row = nextRow();
            const bool isOpen = m_at > m_text.size();
            if (isContent(row)) {
                m_table.rows.append(std::move(row));
                m_table.lastRowIsOpen = isOpen;
            }
        }

        return std::move(m_table);
    }

private:
    /// Excel's `sep=` line, and the fences and rules of a table copied as Markdown, hold no cells.
    bool isContent(const Row& row) const {
        static const QRegularExpression rule("^:?[-+=]+:?$");
        if (row.cells.isEmpty() || row.cells[0].startsWith(u"```") ||
            (m_isStart && m_table.rows.isEmpty() && row.at(0).startsWith("sep=", Qt::CaseInsensitive))) {
            return false;
        }
        const auto isRuleCell = [](const QString& cell) { return rule.match(cell).hasMatch(); };
        return m_table.delimiter != '|' || !std::ranges::all_of(row.cells, isRuleCell);
    }

    Row nextRow() {
        Row row{.line = m_line++};
        if (m_table.delimiter == '|' && m_text[m_at] == '|') {
            ++m_at;
        }
        row.cells.reserve(m_table.rows.isEmpty() ? 0 : m_table.rows.constLast().writtenWidth);
        bool hasMore = true;
        while (hasMore) {
            row.cells.append(m_table.delimiter == '|' ? withoutMarkup(nextCell()) : nextCell());
            hasMore = m_at < m_text.size() && m_text[m_at] != '\n';
            ++m_at;
        }
        row.writtenWidth = row.width();
        while (!row.cells.isEmpty() && row.cells.last().isEmpty()) {
            row.cells.removeLast();
        }
        return row;
    }

    size_t afterSpaces(size_t at) const { return std::min(m_text.find_first_not_of(' ', at), m_text.size()); }

    bool endsCell(size_t at) const {
        return at == m_text.size() || m_text[at] == m_table.delimiter || m_text[at] == '\n';
    }

    QString nextCell() {
        const size_t start = afterSpaces(m_at);
        if (start < m_text.size() && m_text[start] == '"') {
            const std::optional<QString> cell = escapedCell(start + 1);
            return cell ? *cell : unescapedCell(start + 1);
        }
        size_t end = start;
        while (!endsCell(end)) { // Markdown writes a bar within a cell as "\|".
            end += m_text[end] == '\\' && m_table.delimiter == '|' && m_text.substr(end).starts_with("\\|")
                       ? 2
                       : 1;
        }
        m_at = end;
        return sharedCell(m_text.substr(start, end - start));
    }

    /// Cleans a cell through a small cache, so that names repeated down a long table share one QString.
    QString sharedCell(std::string_view bytes) {
        auto& [known, cell] = m_recent[std::hash<std::string_view>()(bytes) % m_recent.size()];
        if (known != bytes) {
            known = bytes;
            cell = cleanCell(bytes);
        }
        return cell;
    }

    /// Reads a quoted cell by RFC 4180. Returns nothing if the cell breaks those rules.
    std::optional<QString> escapedCell(size_t start) {
        size_t quote = m_text.find('"', start);
        while (quote != std::string_view::npos && m_text.substr(quote).starts_with("\"\"")) {
            quote = m_text.find('"', quote + 2);
        }
        if (quote == std::string_view::npos || !endsCell(afterSpaces(quote + 1))) {
            return std::nullopt;
        }
        const std::string_view content = m_text.substr(start, quote - start);
        m_line += int(std::count(content.begin(), content.end(), '\n'));
        m_at = afterSpaces(quote + 1);
        return cleanCell(content).replace("\"\"", "\"");
    }

    /// Reads a quoted cell whose inner quotation marks are not doubled, as PTS writes them.
    QString unescapedCell(size_t start) {
        size_t end = start;
        for (; end < m_text.size() && m_text[end] != '\n'; ++end) {
            if (m_text[end] == '"' && endsCell(afterSpaces(end + 1))) {
                m_at = afterSpaces(end + 1);
                return cleanCell(m_text.substr(start, end - start));
            }
        }
        m_at = end;
        m_table.endsInsideQuotes = end == m_text.size();
        return cleanCell(m_text.substr(start, end - start));
    }

    std::string_view m_text;
    size_t m_at = 0;
    int m_line;
    bool m_isStart;
    Table m_table;
    using Recent = std::vector<std::pair<std::string_view, QString>>;
    Recent m_recent = Recent(std::min<size_t>(m_text.size() / 64 + 1, 1 << 12));
};

/// Scores a candidate delimiter: 1 for each row that it splits, or 2 if a cell of the row then holds a
/// number.
int delimiterScore(const Table& table) {
    static const QRegularExpression number(R"(^[-+]?\d[\d.,' ]*+(?:[^;|,]*)$)");
    int fit = 0;
    for (const Row& row : table.rows) {
        if (row.writtenWidth > 1) {
            const bool hasNumber = std::ranges::any_of(
                row.cells, [](const QString& cell) { return number.match(cell).hasMatch(); });
            fit += hasNumber ? 2 : 1;
        }
    }
    return fit;
}

struct Piece {
    std::string_view text;
    int firstLine = 1;
};

/// Cuts the text at line ends into pieces to split in parallel. Text with any quotation mark stays in one
/// piece, as a quoted cell may span lines.
std::vector<Piece> piecesOf(std::string_view text, int firstLine) {
    constexpr size_t pieceBytes = size_t(1) << 18;
    const bool canBeCut = text.find('"') == std::string_view::npos;
    std::vector<Piece> pieces;
    for (size_t end = 0; canBeCut && (end = text.find('\n', pieceBytes)) != std::string_view::npos;) {
        pieces.push_back({text.substr(0, end + 1), firstLine});
        firstLine += int(std::ranges::count(pieces.back().text, '\n'));
        text.remove_prefix(end + 1);
    }
    pieces.push_back({text, firstLine});
    return pieces;
}

} // namespace

Table splitTableStart(const QByteArray& text) {
    const std::string_view start(text.constData(), std::min(size_t(text.size()), startByteCount));
    static const QRegularExpression declaration(R"(^\s*"?sep=([,;|\t]))",
                                                QRegularExpression::CaseInsensitiveOption);
    if (const auto match = declaration.match(QString::fromLatin1(text.left(64))); match.hasMatch()) {
        return CellSplitter(start, match.captured(1).at(0).toLatin1()).split(startRowCount);
    }
    Table best;
    int bestFit = -1;
    // The comma is last because it loses ties: it also occurs in numbers and names.
    for (const char delimiter : {'\t', ';', '|', ','}) {
        if (delimiter != ',' && start.find(delimiter) == std::string_view::npos) {
            continue;
        }
        Table table = CellSplitter(start, delimiter).split(startRowCount);
        if (const int fit = delimiterScore(table); fit > bestFit) {
            bestFit = fit;
            best = std::move(table);
        }
    }
    return best;
}

Table splitTable(const QByteArray& text) {
    return splitTable({text.constData(), size_t(text.size())}, splitTableStart(text).delimiter, 1);
}

Table splitTable(std::string_view text, char delimiter, int firstLine) {
    const std::vector<Piece> pieces = piecesOf(text, firstLine);
    Table table{delimiter};
    const auto split = [&](size_t at) {
        return CellSplitter(pieces[at].text, delimiter, pieces[at].firstLine, at == 0)
            .split(std::numeric_limits<qsizetype>::max());
    };
    makeInOrder(pieces.size(), split, [&](Table piece, size_t) {
        table.rows.append(std::move(piece.rows));
        table.lastRowIsOpen = piece.lastRowIsOpen;
        table.endsInsideQuotes = piece.endsInsideQuotes;
        return true;
    });
    return table;
}

QString withoutEscapes(QString text) {
    static const QRegularExpression escape(R"(\x1b(?:\[[0-9;?]*+[A-Za-z]|\(B)?)");
    if (text.contains(u'\x1b')) {
        text.remove(escape);
    }
    return text.remove(QChar(0)).replace(QChar(0xa0), u' ').replace(QChar(0x202f), u' ');
}

} // namespace benchloupe::tables
