#include "models/formats/io/markdown_tables.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

bool isRule(QByteArrayView line) {
    return line.contains('|') && line.contains('-') && std::ranges::all_of(line, [](char one) {
               return std::string_view("|-:+= \t").find(one) != std::string_view::npos;
           });
}

/// The title in a heading, a bold line or a short line that ends in a colon. Empty for any other line.
QString titleIn(const QString& line) {
    static const QRegularExpression title(
        R"(^(?:#{1,6} +(.+?)[ #]*|<h\d[^>]*>(.+)</h\d>|\*\*(.+?):?\*\*:?|(.{1,50}):)$)");
    static const QRegularExpression markup(R"([`*]|\]\([^)]*\)|\[)");
    const QRegularExpressionMatch match = title.match(line.left(200));
    return match.captured(match.lastCapturedIndex()).remove(markup).trimmed();
}

} // namespace

QList<Grid> markdownTables(const QByteArray& text) {
    constexpr qsizetype mostProse = 600;
    QList<Grid> grids;
    if (!text.contains('|')) {
        return grids;
    }
    if (text.contains('\x1b')) {
        return markdownTables(withoutEscapes(QString::fromUtf8(text)).toUtf8());
    }
    const auto lineAt = [&](qsizetype start) {
        const qsizetype end = text.indexOf('\n', start);
        return start >= text.size()
                   ? QByteArrayView()
                   : QByteArrayView(text).sliced(start, (end < 0 ? text.size() : end) - start);
    };
    Grid next;
    int line = 1;
    for (qsizetype at = 0; at < text.size();) {
        const QByteArrayView first = lineAt(at);
        if (!first.contains('|') || !isRule(lineAt(at + first.size() + 1))) {
            const QString words = QString::fromUtf8(first.trimmed());
            const QString title = titleIn(words);
            next.prose = words.startsWith('#') ? words
                         : words.isEmpty() || words.startsWith("```")
                             ? next.prose
                             : (next.prose + '\n' + words).trimmed().right(mostProse);
            next.title = title.isEmpty() ? next.title : title;
            at += first.size() + 1;
            ++line;
            continue;
        }
        const int firstLine = line;
        const bool hasBorder = first.trimmed().startsWith('|');
        QByteArray block;
        // A blank line does not end the table if rows follow it, unless those rows start with new headings.
        const auto continues = [&] {
            const qsizetype after = at + lineAt(at).size() + 1;
            return lineAt(at).contains('|') || (lineAt(at).trimmed().isEmpty() && at < text.size() &&
                                                lineAt(after).trimmed().startsWith('|') &&
                                                !isRule(lineAt(after + lineAt(after).size() + 1)));
        };
        for (; continues(); at += lineAt(at).size() + 1, ++line) {
            block.append(hasBorder ? lineAt(at).trimmed() : lineAt(at));
            block.append(at + lineAt(at).size() < text.size() ? "\n" : "");
        }
        next.table = splitTable({block.constData(), size_t(block.size())}, '|', firstLine);
        next.startsWithHeadings = !next.table.rows.isEmpty() && next.table.rows[0].line == firstLine;
        grids.append(std::exchange(next, {.title = next.title}));
    }
    return grids;
}

} // namespace benchloupe::tables
