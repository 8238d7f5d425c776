#include "models/formats/pts/page_text/result_table.h"

#include "models/formats/pts/page_text/names.h"

namespace benchloupe::page {
namespace {

/// How far the names of runs, if they are numbers, can reach into the figures.
constexpr qsizetype namesInFigures = 200;
constexpr qsizetype mostTableReadings = 4;

TableReading readingFrom(const ResultTable& table, qsizetype start, const QStringList& runs) {
    // A table of one result has a row of ratios such as "1.04x", and one of percentages.
    static const QRegularExpression notAValue(R"((?: ?(?:\d\.\d\dx|%|PASS|FAIL))+ ?)");
    QString figures = table.text.mid(start);
    return {runs,
            {figures.replace(notAValue, " ").trimmed(), 0, int(runs.size()), table.rows, table.isSpaced}};
}

/// Finds the ways to give each group consecutive columns in which no half repeats. Stops at the second way.
void assignColumnsToGroups(const QStringList& groups, const QStringList& halves, const QStringList& known,
                           qsizetype group, QStringList& runs, QList<QStringList>& ways, int& steps) {
    const qsizetype first = runs.size();
    if (group == groups.size() && first == halves.size()) {
        ways.append(runs);
    }
    while (group < groups.size() && runs.size() < halves.size() && ways.size() < 2 && ++steps < 20'000) {
        const QString name = groups[group] + ": " + halves[runs.size()];
        if (runs.contains(name) || (!known.isEmpty() && !known.contains(name))) {
            break;
        }
        runs.append(name);
        assignColumnsToGroups(groups, halves, known, group + 1, runs, ways, steps);
    }
    runs.resize(first);
}

qsizetype startOfFigures(QStringView text) {
    while (!text.isEmpty()) {
        const QChar last = text.back();
        const bool isRatio =
            last == 'x' && text.size() > 4 && text[text.size() - 4] == '.' && text[text.size() - 2].isDigit();
        if (text.endsWith(u"PASS") || text.endsWith(u"FAIL")) {
            text.chop(4);
        } else if ((last >= '0' && last <= '9') || last == '.' || last == ' ' || last == '%' || isRatio) {
            text.chop(1);
        } else {
            break;
        }
    }
    return text.size();
}

/// Counts the rows by the ": " in their labels ("test: options"). Only the last line is searched, from the
/// end of the title if the line has it.
int countRows(const QString& marked, const QString& title) {
    const QString line = withoutBreaks(marked.section('\n', -1));
    const qsizetype titleAt = title.isEmpty() ? -1 : line.indexOf(title);
    return int(line.mid(titleAt < 0 ? 0 : titleAt + title.size()).count(": "));
}

} // namespace

QString ResultTable::header() const {
    const qsizetype start = std::max<qsizetype>(0, digitsStart - 4'000);
    return text.mid(start, digitsStart + namesInFigures - start);
}

ResultTable findResultTable(const PageText& text, const QList<Span>& watermarks, qsizetype limit,
                            const QString& title) {
    static const QRegularExpression systemRows("Processor ?Motherboard");
    ResultTable found;
    qsizetype start = 0;
    for (const Span& mark : watermarks) {
        if (mark.start >= limit) {
            break;
        }
        QString marked = text.marked.mid(start, mark.start - start);
        start = mark.end;
        // Skip the site's summary of a single system, which comes after its own watermark and ends near the
        // link "System Logs".
        marked.remove(0, std::max<qsizetype>(0, marked.lastIndexOf("System Logs")));
        const QString part = withoutBreaks(marked).trimmed();
        const qsizetype digits = startOfFigures(part);
        if (digits < part.size() && part.contains(": ") && !part.contains(systemRows)) {
            found = {part, digits, countRows(marked.trimmed(), title), marked.back().isSpace()};
        }
    }
    return found;
}

QList<TableReading> readPlainTable(const ResultTable& table, const QStringList& runs) {
    QList<TableReading> readings;
    if (table.isEmpty()) {
        return readings;
    }
    for (qsizetype end = table.digitsStart;
         end < std::min(table.text.size(), table.digitsStart + namesInFigures); ++end) {
        const QList<NameSequence> ways = namesAtEnd(QStringView(table.text).left(end), runs);
        if (!ways.isEmpty() && ways.first().names.size() == runs.size() && table.text[end - 1] != ' ') {
            const bool isInUsualOrder =
                ways.first().names == runs && (readings.isEmpty() || readings.first().runs != runs);
            readings.insert(isInUsualOrder ? 0 : readings.size(),
                            readingFrom(table, end, ways.first().names));
        }
    }
    if (readings.isEmpty()) {
        // The names were not found, perhaps as the table has a run that no chart has. Assume the charts'
        // order: the table only confirms values, so a wrong order does no harm. Up to 12 leading digits may
        // still belong to a name.
        readings.append(readingFrom(table, table.digitsStart, runs));
        readings.last().figures.uncertainStart = 12;
    }
    return readings.mid(0, mostTableReadings);
}

bool repeatsNames(const ResultTable& table, const QStringList& names) {
    const QStringView header = QStringView(table.text).left(table.digitsStart);
    const QList<NameSequence> ways = namesAtEnd(header, names, true);
    return !ways.isEmpty() && ways.first().names.size() >= names.size() + 2 &&
           header.endsWith(QString(' ' + ways.first().names.mid(1).join(' ')));
}

QList<TableReading> readGroupedTable(const ResultTable& table, const QStringList& groups,
                                     const QStringList& halves, const QStringList& known) {
    QList<TableReading> readings;
    for (qsizetype end = table.digitsStart;
         end < std::min(table.text.size(), table.digitsStart + namesInFigures); ++end) {
        const QStringView text = QStringView(table.text).left(end);
        for (const NameSequence& columns :
             text.endsWith(' ') ? QList<NameSequence>() : namesAtEnd(text, halves, true)) {
            const QList<NameSequence> headings = namesAtEnd(text.left(columns.start), groups, true);
            if (headings.isEmpty() || text[columns.start] != ' ') {
                continue;
            }
            QStringList runs;
            QList<QStringList> ways;
            int steps = 0;
            assignColumnsToGroups(headings.first().names, columns.names, known, 0, runs, ways, steps);
            if (ways.size() == 1 && steps < 20'000) {
                readings.append(readingFrom(table, end, ways.first()));
            }
            break;
        }
    }
    std::ranges::stable_sort(readings, std::greater(),
                             [](const TableReading& reading) { return reading.runs.size(); });
    return readings.mid(0, mostTableReadings);
}

} // namespace benchloupe::page
