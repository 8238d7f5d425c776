#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"

namespace benchloupe::jmh {
extern const Format format;
}

namespace benchloupe::jmh_text {
namespace {

using json_input::Json;

struct Score {
    QString name; ///< That of a secondary metric follows a colon.
    QList<Property> parameters;
    QString mode;
    QString threads;
    QString count;
    QString value;
    QString error;
    QString unit;
};

/// JMH follows the locale's decimal mark, and never separates thousands.
Json numberIn(QString text) {
    const std::optional<double> number = parseNumber(text.replace(',', '.'));
    return number ? Json(*number) : Json();
}

/// Values are aligned to the right edge of their heading, and may hold spaces.
QList<Property> parametersIn(const QString& heading, const QString& line, qsizetype from, qsizetype to) {
    static const QRegularExpression named(R"(\((\S+)\))");
    const QStringList words = line.mid(from, to - from).simplified().split(' ');
    const bool isOneWordEach = words.size() == heading.count(named);
    QList<Property> parameters;
    for (const QRegularExpressionMatch& match : named.globalMatch(heading)) {
        const qsizetype end = std::clamp(match.capturedEnd(), from, to);
        parameters.append({match.captured(1),
                           isOneWordEach ? words[parameters.size()] : line.mid(from, end - from).trimmed()});
        from = end;
    }
    return parameters;
}

/// Tables are often pasted into a comment.
const QRegularExpression headingLine = tool_input::linePattern(
    R"(^[\h/*#]*+Benchmark\h++(?:\(\S+\)\h++)*+Mode\h++(?:(?:Cnt|Samples)\h++)?Score)");

QList<Score> scoresInText(const QStringList& lines, bool& isCutShort) {
    static const QRegularExpression row(
        R"(^[\s/*#]*+(\S++)(.*?)\s(thrpt|avgt|sample|ss)\s++(?:(\d++)\s++(?=[\d≈]))?(?:≈ )?([\d.,]++|NaN)(?:\s++(?:[^\s\d]{1,3}\s++)?([\d.,]++|NaN)(?=\s))?\s++(\S++)\s*+$)");
    QList<Score> scores;
    QString heading;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match = heading.isEmpty() ? QRegularExpressionMatch() : row.match(line);
        isCutShort = !match.hasMatch() && !scores.isEmpty() && line.contains('.');
        if (line.contains(headingLine)) {
            heading = line;
        } else if (match.hasMatch()) {
            scores.append({match.captured(1),
                           parametersIn(heading, line, match.capturedStart(2), match.capturedEnd(2)),
                           match.captured(3),
                           {},
                           match.captured(4),
                           match.captured(5),
                           match.captured(6),
                           match.captured(7)});
        }
    }
    static const QRegularExpression wholeUnit("/(?:op|.?s|sec|min|hr|day)$|^counts$");
    if (!lines.last().isEmpty() && !scores.isEmpty() && lines.last().trimmed().endsWith(scores.last().unit) &&
        !scores.last().unit.contains(wholeUnit)) {
        scores.removeLast();
        isCutShort = true;
    }
    return scores;
}

const QStringList csvHeadings = {"Threads", "Benchmark", "Mode", "Samples", "Score", "Unit"};

QList<Score> scoresInCsv(const Source& source, bool& isCutShort) {
    const tool_input::ToolTable table(source, csvHeadings);
    isCutShort = table.isCutShort;
    QList<Score> scores;
    for (const tables::Row& row : table.rows) {
        const auto cell = [&](const char* heading) { return table.cell(row, heading); };
        const auto figure = [&](const char* heading) {
            const std::optional<double> number = table.numberIn(cell(heading));
            return number ? exactNumber(*number) : QString();
        };
        if (cell("Unit").isEmpty()) {
            throw FileError(source.name(), "This row of JMH's report lacks its unit.", row.line);
        }
        Score score{cell("Benchmark"),      {},
                    cell("Mode").toLower(), figure("Threads"),
                    figure("Samples"),      figure("Score"),
                    figure("Score Error"),  cell("Unit")};
        for (const QString& heading : table.headings) {
            if (heading.startsWith("Param:", Qt::CaseInsensitive)) {
                score.parameters.append({heading.section(':', 1).trimmed(), table.cell(row, heading)});
            }
        }
        scores.append(score);
    }
    return scores;
}

Json entryOf(const Score& score, int forks) {
    const int count = std::max(score.count.toInt(), 1);
    // Where the forks are not known, each iteration has to stand for one.
    forks = forks > 0 && count % forks == 0 ? forks : count;
    Json entry = {{"benchmark", score.name.toStdString()},
                  {"mode", score.mode.toStdString()},
                  {"threads", numberIn(score.threads)},
                  {"forks", forks},
                  {"measurementIterations", count / forks},
                  {"primaryMetric",
                   {{"score", numberIn(score.value)},
                    {"scoreError", numberIn(score.error)},
                    {"scoreUnit", score.unit.toStdString()}}}};
    for (const Property& parameter : score.parameters) {
        if (!parameter.value.isEmpty() && parameter.value != u"N/A") {
            entry["params"][parameter.name.toStdString()] = parameter.value.toStdString();
        }
    }
    return entry;
}

bool recognizes(const Source& source) {
    return source.ends().contains(headingLine) || tool_input::ToolTable::isIn(source, csvHeadings);
}

FileContents read(const Source& source) {
    static const QRegularExpression fork(R"(# Fork: \d++ of (\d++))");
    const int forks = fork.match(source.ends()).captured(1).toInt();
    bool isCutShort = false;
    Json entries = Json::array();
    for (const Score& score : tool_input::ToolTable::isIn(source, csvHeadings)
                                  ? scoresInCsv(source, isCutShort)
                                  : scoresInText(tool_input::consoleLines(source), isCutShort)) {
        Json entry = entryOf(score, forks);
        if (!score.name.contains(':')) {
            entries.push_back(entry);
        } else if (!entries.empty()) {
            entries.back()["secondaryMetrics"][score.name.section(':', 1).toStdString()] =
                entry["primaryMetric"];
        }
    }
    FileContents contents = tool_input::readAsJson(jmh::format, source, entries, isCutShort);
    if (forks == 0) {
        contents.set.runs.first().details.clear();
    }
    return contents;
}

} // namespace

extern const Format format{"JMH text and CSV", "*.txt *.csv", recognizes, read};

} // namespace benchloupe::jmh_text
