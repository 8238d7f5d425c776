#include "models/output/markdown.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view_tables.h"
#include "models/output/result_table.h"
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

/// In the order in which a reviewer needs them.
enum class Urgency : std::uint8_t { Lost, Worse, Better, Untested, Unchanged };

/// The sort key of each row: its urgency, then the size of its change, largest first.
IndexedList<RowIndex, std::pair<Urgency, double>> urgenciesOf(const View& view) {
    IndexedList<RowIndex, std::pair<Urgency, double>> urgencies(view.rows.size(), {Urgency::Unchanged, 1});
    for (const RunIndex run : view.runs.indexes()) {
        for (const RowIndex row : view.rows.indexes()) {
            const std::optional<Verdict> verdict = verdictOf(view, view.rows[row], run);
            const double logRatio =
                isRealDifference(verdict) ? significanceOf(view, view.rows[row], run).logRatio : 0;
            const Urgency urgency = verdict == Verdict::Worse      ? Urgency::Worse
                                    : verdict == Verdict::Better   ? Urgency::Better
                                    : verdict == Verdict::Untested ? Urgency::Untested
                                                                   : Urgency::Unchanged;
            urgencies[row] = std::min(urgencies[row], {urgency, -std::abs(logRatio)});
        }
        for (const Loss& loss : lossesOf(view, run)) {
            urgencies[loss.row] = {Urgency::Lost, loss.isFailure ? 0 : 1};
        }
    }
    return urgencies;
}

/// Escapes a line and cuts it at 600 characters, so that long names leave room for the table.
QString lineWithin(const QString& text) {
    constexpr qsizetype longestLine = 600;
    return markdownText(text.size() > longestLine ? text.left(longestLine) + "…" : text);
}

/// The headline with its basis, warnings, findings, verdict counts and fair-comparison check.
QString markdownHeadline(const View& view) {
    const Headline headline = headlineOf(view);
    QString text = "**" + lineWithin(headline.title) + "**\n\n" +
                   lineWithin((headline.basis + headline.workings).join(' ')) + '\n';
    for (const QString& warning : headline.allWarnings()) {
        text += "\n> " + lineWithin(warning) + '\n';
    }
    const QStringList points = findingLines(headline) + summaryLines(view, headline);
    text += points.isEmpty() ? "" : "\n";
    for (qsizetype at = 0; at < points.size(); ++at) {
        if (text.size() > commentLimit / 8) {
            return text + "- " + counted(points.size() - at, "more line does", "more lines do") +
                   " not fit in a comment.\n";
        }
        text += "- " + lineWithin(points[at]) + '\n';
    }
    const TextTable ranking = rankingTable(view);
    return ranking.rows.isEmpty() ? text : text + '\n' + tableWithin(ranking, commentLimit / 8);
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
    // GitHub links @name, #123 and URLs even after a backslash. A zero-width space inside them prevents that.
    static const QRegularExpression live(
        R"((@(?=\w)|#(?=\d)|\bGH-(?=\d)|\bwww(?=\.)|:(?=//(?!openbenchmarking\.org/))))",
        QRegularExpression::CaseInsensitiveOption);
    escaped.replace(live, "\\1\u200b");
    // Escape a leading "-", "+" or "1.", which would start a list.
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

QString markdownComment(const View& view, const QStringList& opening) {
    constexpr int rowsInSight = 15;
    QString text = "### " + lineWithin(view.set->title) + "\n\n";
    for (const QString& line : opening) {
        text += lineWithin(line) + "\n\n";
    }
    text += markdownHeadline(view);

    const auto urgencies = urgenciesOf(view);
    const bool isLong = view.rows.size() > rowsInSight;
    QList<RowIndex> inSight = view.allRows();
    if (isLong || (view.options.resultOrder == ResultOrder::File && !view.options.reverseResults)) {
        std::ranges::stable_sort(inSight, {}, [&](RowIndex row) {
            return urgencies[row].first <= Urgency::Better ? urgencies[row]
                                                           : std::pair(Urgency::Unchanged, 0.0);
        });
    }
    QList<RowIndex> folded;
    if (isLong && testedCount(view.verdicts) > 0) {
        const auto first = std::ranges::find_if(
            inSight, [&](RowIndex row) { return urgencies[row].first > Urgency::Better; });
        folded = inSight.sliced(first - inSight.begin());
        inSight.resize(inSight.size() - folded.size());
    }
    TextTable table = resultTable(view, inSight);
    if (view.options.geomean && view.geomean) {
        table.rows.prepend(geomeanRow(view));
    }
    if (!table.rows.isEmpty()) {
        text += '\n' + tableWithin(table, commentLimit - text.size());
    }
    // The remaining room goes to the summaries, at most a twelfth of the limit each, and then to the results
    // with no clear difference.
    QString summaries;
    const auto room = [&] { return commentLimit - text.size() - summaries.size(); };
    for (const TitledTable& summary : summaryTables(view)) {
        summaries += "\n#### " + summary.title + "\n\n" +
                     tableWithin(summary.table, std::min(room(), commentLimit / 12));
    }
    if (!folded.isEmpty()) {
        text += "\n<details><summary>" + counted(folded.size(), "result") +
                " with no clear difference</summary>\n\n" + tableWithin(resultTable(view, folded), room()) +
                "\n</details>\n";
    }
    return text + summaries;
}

} // namespace benchloupe
