#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"
#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>

namespace benchloupe::jmh {
extern const Format format;
}

namespace benchloupe::jmh_text {
namespace {

using json_input::Json;

struct Score {
    QString name; ///< A secondary metric is named "benchmark:metric".
    QList<Property> parameters;
    QString mode;
    QString threads;
    QString count;
    QString value;
    QString error;
    QString unit;
};

/// Parses a score. JMH follows the locale's decimal mark, and never separates thousands. For a score too
/// small for three decimals it gives only the power of ten, as in "10⁻⁴".
Json numberIn(QString text) {
    if (text.startsWith(u"10⁻")) {
        text = "1e-" + text.mid(3).normalized(QString::NormalizationForm_KC);
    }
    const std::optional<double> number = parseNumber(text.replace(',', '.'));
    return number ? Json(*number) : Json();
}

/// Reads a row's parameters, which lie between `from` and `to`. Values are right-aligned under their
/// headings, and may hold spaces.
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

/// Matches the table's headings, even after comment marks, as tables are often pasted into source code.
const QRegularExpression headingLine = tool_input::linePattern(
    R"(^[\h/*#]*+Benchmark\h++(?:\(\S+\)\h++)*+Mode\h++(?:(?:Cnt|Samples)\h++)?Score)");

/// What JMH prints while it runs one benchmark with one set of parameters.
struct Progress {
    QString name; ///< With its whole package.
    QString mode; ///< As in the table: "avgt".
    QString threads;
    QList<Property> parameters;
    int forks = 0;
    QList<QList<double>> iterations; ///< The scores of each fork.
    QString failure;
    bool hasScore = false; ///< The table has a row for it.
};

/// Reads the progress lines above JMH's table. Only they show each fork's scores and the failures.
class ProgressReader {
public:
    void read(const QString& line) {
        static const QHash<QString, QString> modes = {{"Throughput", "thrpt"},
                                                      {"Average time", "avgt"},
                                                      {"Sampling time", "sample"},
                                                      {"Single shot invocation time", "ss"}};
        static const QRegularExpression setting(
            R"(# (Benchmark mode|Benchmark|Threads|Parameters|Warmup Fork|Fork): (.*))");
        static const QRegularExpression iteration(R"(\bIteration ++\d++: (?:\(.*\) )?([\d.,]++) )");
        static const QRegularExpression failure(
            R"(<failure[^>]*+>|<forked VM failed[^>]*+>|<failed to invoke[^>]*+>|\(benchmark timed out[^)]*+\)|\(\*interrupt\*\))");
        QRegularExpressionMatch match;
        if (line.contains(failure, &match)) {
            latest().failure = "JMH reports " + match.captured() + '.';
        }
        if (line.contains(iteration, &match) && !line.contains("Warmup") && !m_isWarmUpFork &&
            !latest().iterations.isEmpty()) {
            latest().iterations.last().append(parseNumber(match.captured(1).replace(',', '.')).value_or(0));
        }
        if (!line.contains(setting, &match)) {
            return;
        }
        const QString key = match.captured(1);
        const QString value = match.captured(2).trimmed();
        if (key == u"Benchmark mode") {
            m_mode = modes.value(value.section(',', 0, 0));
        } else if (key == u"Threads") {
            m_threads = value.section(' ', 0, 0);
        } else if (key == u"Benchmark") {
            benchmarks.append({value, m_mode, m_threads});
        } else if (key == u"Parameters") {
            // The value looks like "(size = 10, text = one, two)".
            static const QRegularExpression between(R"(, (?=\w++ = ))");
            for (const QString& parameter : value.mid(1, value.size() - 2).split(between)) {
                latest().parameters.append({parameter.section(" = ", 0, 0), parameter.section(" = ", 1)});
            }
        } else {
            m_isWarmUpFork = key != u"Fork";
            if (!m_isWarmUpFork) {
                // With -f 0 it reads "N/A, test runs in the host VM".
                latest().forks = std::max(value.section(" of ", 1).toInt(), 1);
                latest().iterations.emplace_back();
            }
        }
    }

    /// The benchmark that matches a row of the table, or null. Only class and method are compared, as the
    /// table shortens packages.
    Progress* find(const QString& name, const QString& mode, const QList<Property>& parameters) {
        const auto found = std::ranges::find_if(benchmarks, [&](const Progress& one) {
            return one.name.isEmpty() ||
                   (!one.hasScore && one.name.section('.', -2) == name.section('.', -2) &&
                    (one.mode.isEmpty() || one.mode == mode) &&
                    std::ranges::all_of(one.parameters, [&](const Property& own) {
                        return own.value.isEmpty() || parameters.contains(own);
                    }));
        });
        return found == benchmarks.end() ? nullptr : &*found;
    }

    QList<Progress> benchmarks;

private:
    Progress& latest() { return benchmarks.isEmpty() ? benchmarks.emplace_back() : benchmarks.last(); }

    QString m_mode;
    QString m_threads;
    bool m_isWarmUpFork = false;
};

/// Converts one table, with the progress lines before it, to the entries of JMH's JSON.
class Report {
public:
    /// Adds a row. Returns false for a secondary metric that does not directly follow its benchmark.
    bool add(const Score& score) {
        Json entry = entryOf(score);
        if (score.name.contains(':')) {
            const bool isOfLatest = !m_entries.empty() && json_input::textAt(m_entries.back(), "benchmark") ==
                                                              score.name.section(':', 0, 0);
            if (isOfLatest) {
                m_entries.back()["secondaryMetrics"][score.name.section(':', 1).toStdString()] =
                    entry["primaryMetric"];
            }
            return isOfLatest;
        }
        if (Progress* own = progress.find(score.name, score.mode, score.parameters)) {
            addProgress(entry, score, *own);
        }
        m_entries.push_back(entry);
        return true;
    }

    /// The entries, including the benchmarks that failed in every fork and so have no row.
    Json entries() const {
        Json all = m_entries;
        for (const Progress& one : progress.benchmarks) {
            if (!one.hasScore && !one.failure.isEmpty() && !one.name.isEmpty()) {
                all.push_back(entryOf({one.name.section('.', -2), one.parameters, one.mode, one.threads}));
                all.back()["failure"] = one.failure.toStdString();
            }
        }
        return all;
    }

    bool hasScores() const { return !m_entries.empty(); }

    ProgressReader progress;

private:
    /// Makes a row's JSON entry. The table does not give the forks, so each iteration counts as a fork until
    /// addProgress() corrects the count.
    static Json entryOf(const Score& score) {
        Json entry = {{"benchmark", score.name.toStdString()},
                      {"mode", score.mode.toStdString()},
                      {"threads", std::max(score.threads.toInt(), 1)},
                      {"forks", std::max(score.count.toInt(), 1)},
                      {"measurementIterations", 1},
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

    void addProgress(Json& entry, const Score& score, Progress& own) const {
        own.hasScore = true;
        const int count = std::max(score.count.toInt(), 1);
        if (own.forks > 0 && (count % own.forks == 0 || score.mode == u"sample")) {
            entry["forks"] = own.forks;
            entry["measurementIterations"] = count / own.forks;
        }
        entry["threads"] = std::max(own.threads.toInt(), 1);
        if (!own.failure.isEmpty()) {
            entry["failure"] = own.failure.toStdString();
        }
        // Use the iterations as raw data only if all were found, and were printed precisely enough to give
        // the table's score.
        QList<double> all;
        Json forks = Json::array();
        for (const QList<double>& fork : std::as_const(own.iterations)) {
            all += fork;
            forks.push_back(std::vector(fork.begin(), fork.end()));
        }
        const double stated = json_input::numberAt(entry["primaryMetric"], "score").value_or(0);
        if (all.size() == count && stated >= 0.1 && std::abs(mean(all) - stated) < 0.01 * stated) {
            entry["primaryMetric"]["rawData"] = forks;
        }
    }

    Json m_entries = Json::array();
};

QList<Report> reportsInText(const Source& source, tool_input::ToolResults& results) {
    static const QRegularExpression row(
        R"(^[\s/*#]*+(\S++)(.*?)\s(thrpt|avgt|sample|ss)\s++(?:(\d++)\s++(?=[\d≈?N]))?(?:[≈?] )?(10⁻[⁰¹²³⁴-⁹]++|[\d.,]++|NaN)(?:\s++(?:[^\s\d]{1,3}\s++)?([\d.,]++|NaN)(?=\s))?\s++(\S++)\s*+$)");
    static const QRegularExpression looksLikeResult(
        R"(\S\h++(?:thrpt|avgt|sample|ss)\h++[\d≈?]|^\S+\.\S++\h.*\d\h++\S*+(?<=/op|/s|/ms|/us|/ns)\h*+$)");
    static const QRegularExpression wholeUnit("/(?:op|.?s|sec|min|hr|day)$|^counts$");
    QList<Report> reports(1);
    QString heading;
    results.forEachLine(source.text(), looksLikeResult, [&](const QString& line) {
        const bool isHeading = line.contains(headingLine);
        if (reports.last().hasScores() &&
            (isHeading || line.contains("# Threads: ") || line.contains("# Benchmark mode: ") ||
             line.contains("# Benchmark: "))) {
            reports.emplace_back();
            heading.clear();
        }
        heading = isHeading ? line : heading;
        if (heading.isEmpty() || isHeading) {
            reports.last().progress.read(line);
            return true;
        }
        const QRegularExpressionMatch match = row.match(line);
        if (results.isInOpenLine() && line.contains('.') && !match.captured(7).contains(wholeUnit)) {
            results.markCutShort();
            return true;
        }
        if (match.captured(5).startsWith(u"10⁻")) {
            results.noteAbout(NoteKind::Conditions, "JMH's table gives only the power of ten for",
                              match.captured(1));
        }
        return match.hasMatch() &&
               reports.last().add({match.captured(1),
                                   parametersIn(heading, line, match.capturedStart(2), match.capturedEnd(2)),
                                   match.captured(3),
                                   {},
                                   match.captured(4),
                                   match.captured(5),
                                   match.captured(6),
                                   match.captured(7)});
    });
    results.markCutShortIf(heading.isEmpty());
    return reports;
}

const QStringList csvHeadings = {"Threads", "Benchmark", "Mode", "Samples", "Score", "Unit"};

QList<Report> reportsInCsv(const Source& source, tool_input::ToolResults& results) {
    const tool_input::ToolTable table(source, csvHeadings);
    Report report;
    table.forEachRow(results, [&](const tables::Row& row) {
        const auto cell = [&](const char* heading) { return table.cell(row, heading); };
        const auto figure = [&](const char* heading) {
            const std::optional<double> number = table.numberIn(cell(heading));
            return number ? exactNumber(*number) : QString();
        };
        Score score{cell("Benchmark"),      {},
                    cell("Mode").toLower(), figure("Threads"),
                    figure("Samples"),      figure("Score"),
                    figure("Score Error"),  cell("Unit")};
        for (const QString& heading : table.headings) {
            if (heading.startsWith("Param:", Qt::CaseInsensitive)) {
                score.parameters.append({heading.section(':', 1).trimmed(), table.cell(row, heading)});
            }
        }
        return !score.name.isEmpty() && !score.unit.isEmpty() && report.add(score);
    });
    return {report};
}

bool recognizes(const Source& source) {
    return source.ends().contains(headingLine) || tool_input::ToolTable::isIn(source, csvHeadings);
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    const QList<Report> reports =
        (tool_input::ToolTable::isIn(source, csvHeadings) ? reportsInCsv : reportsInText)(source, results);
    QList<Json> documents = listOf(reports, &Report::entries);
    documents.removeIf([](const Json& entries) { return entries.empty(); });
    FileContents contents = results.finishAs(jmh::format, documents);
    if (reports.first().progress.benchmarks.isEmpty()) {
        contents.set.runs.first().details.clear();
    }
    contents.isOpenEnded = true;
    return contents;
}

} // namespace

extern const Format format{"JMH text and CSV", "*.txt *.csv", recognizes, read};

} // namespace benchloupe::jmh_text
