#include "models/output/markdown.h"

#include "models/analysis/facts/comparison.h"
#include "models/text/phrases.h"
#include "models/wording/headline.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

/// GitHub refuses a comment of more than 65,536 characters.
constexpr qsizetype commentLimit = 60'000;

QString markdownRow(const TextTable::Row& row) {
    QString line = "|";
    for (const TextTable::Entry& entry : row.entries) {
        const bool isBold = !entry.text.isEmpty() && (row.isSummary || isRealDifference(entry.verdict));
        line += isBold ? " **" + markdownText(entry.text) + "** |" : ' ' + markdownText(entry.text) + " |";
    }
    return line + '\n';
}

/// As many rows as fit, and a line that says how many do not.
QString tableWithin(TextTable table, qsizetype room) {
    const QList<TextTable::Row> rows = table.rows;
    table.rows = rows.mid(0, 1);
    room -= markdownTable(table).size();
    if (room < 0) {
        return "The table is too large for a comment.\n";
    }
    while (table.rows.size() < rows.size() && (room -= markdownRow(rows[table.rows.size()]).size()) > 0) {
        table.rows.append(rows[table.rows.size()]);
    }
    const qsizetype omitted = rows.size() - table.rows.size();
    return markdownTable(table) + (omitted > 0 ? '\n' + counted(omitted, "more row does", "more rows do") +
                                                     " not fit in a comment.\n"
                                               : QString());
}

bool isTested(const TextTable::Row& row) {
    return std::any_of(row.entries.begin(), row.entries.end(), [](const TextTable::Entry& entry) {
        return entry.verdict && entry.verdict != Verdict::Untested;
    });
}

bool hasRealDifference(const TextTable::Row& row) {
    return row.isSummary ||
           std::any_of(row.entries.begin(), row.entries.end(),
                       [](const TextTable::Entry& entry) { return isRealDifference(entry.verdict); });
}

/// The headline with its details, warnings, verdict counts and fair-comparison check.
QString markdownHeadline(const View& view) {
    const Headline headline = headlineOf(view);
    QString text =
        "**" + markdownText(headline.title) + "**\n\n" + markdownText(headline.details.join(' ')) + '\n';
    for (const QString& warning : headline.warnings) {
        text += "\n> " + markdownText(warning) + '\n';
    }
    const QStringList points = summaryLines(view);
    text += points.isEmpty() ? "" : "\n";
    for (const QString& point : points) {
        text += "- " + markdownText(point) + '\n';
    }
    return text;
}

} // namespace

QString markdownText(const QString& text) {
    QString escaped;
    for (const QChar one : text.simplified()) {
        if (one == u'<' || one == u'>' || one == u'&') {
            escaped += one == u'<' ? "&lt;" : one == u'>' ? "&gt;" : "&amp;";
        } else if (QStringView(u"\\`*_[]|~#$").contains(one)) {
            escaped += u'\\' + QString(one);
        } else if (one.category() != QChar::Other_Control) {
            escaped += one;
        }
    }
    // At the start of a paragraph, these would begin a list.
    static const QRegularExpression listMark(R"(^(\d*)([-+.)])(?= |$|--))");
    return escaped.replace(listMark, R"(\1\\2)");
}

QString markdownTable(const TextTable& table) {
    QString text;
    if (!table.rows.isEmpty()) {
        QString rule = "|";
        text = "|";
        for (const TextTable::Column& column : table.columns) {
            text += ' ' + markdownText(column.heading) + " |";
            rule += column.isNumeric ? "---:|" : "---|";
        }
        text += '\n' + rule + '\n';
    }
    for (const TextTable::Row& row : table.rows) {
        text += markdownRow(row);
    }
    return table.legend.isEmpty() ? text : text + '\n' + markdownText(table.legend) + '\n';
}

QString markdownComment(const View& view) {
    constexpr int rowsInSight = 15;
    QString text = "### " + markdownText(view.set->title) + "\n\n" + markdownHeadline(view);
    QString summaries;
    for (const TitledTable& summary : summaryTables(view)) {
        summaries += "\n#### " + summary.title + "\n\n" + tableWithin(summary.table, commentLimit / 12);
    }
    const auto room = [&] { return commentLimit - text.size() - summaries.size(); };
    TextTable real = resultTable(view);
    TextTable others = real;
    if (real.rows.size() > rowsInSight && std::any_of(real.rows.cbegin(), real.rows.cend(), isTested)) {
        real.rows.removeIf(std::not_fn(hasRealDifference));
        others.rows.removeIf(hasRealDifference);
    } else {
        others.rows.clear();
    }
    if (!real.rows.isEmpty()) {
        text += '\n' + tableWithin(real, room());
        others.legend.clear();
    }
    if (!others.rows.isEmpty()) {
        text += "\n<details><summary>" + counted(others.rows.size(), "result") +
                " with no clear difference</summary>\n\n" + tableWithin(others, room()) + "\n</details>\n";
    }
    return text + summaries;
}

} // namespace benchloupe
