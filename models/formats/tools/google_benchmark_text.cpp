#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"
#include "models/units/unit.h"

namespace benchloupe::google_benchmark {
extern const Format format;
}

namespace benchloupe::google_benchmark_text {
namespace {

using namespace json_input;

/// Parses a counter such as "41.6G/s" or "1.2Mi". Before 1.8, the prefixes of bytes meant powers of 1,024
/// even without the "i".
std::optional<double> counterValue(const QString& name, const QString& text) {
    static const QRegularExpression counter(
        R"(^(-?[\d.]++(?:e[-+]?\d++)?)([kKMGTPEmunpfa]?)(i?)B?(?:/s|s)?$)");
    const QRegularExpressionMatch match = counter.match(text);
    const std::optional<double> number = parseNumber(match.captured(1));
    if (!number || match.captured(2).isEmpty()) {
        return number;
    }
    const bool isBinary = !match.captured(3).isEmpty() || name == u"bytes_per_second";
    const qsizetype power = QString("afpnum kMGTPE").indexOf(match.captured(2).replace('K', 'k')) - 6;
    return *number * std::pow(isBinary && power > 0 ? 1024 : 1000, power);
}

/// Parses the rest of a line after the iterations: counters, then the label. A counter is "name=value" or,
/// with --benchmark_counters_tabular, a value right-aligned under its heading. Names may hold spaces.
void addCounters(Json& row, const QString& rest, const QString& headings) {
    static const QRegularExpression word(R"(\S++)");
    const QStringList names = headings.split(' ', Qt::SkipEmptyParts);
    QList<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(rest)) {
        words.append(match);
    }
    const auto endsWithHeading = [&](const QRegularExpressionMatch& match) {
        return match.capturedEnd() == headings.size() || headings.mid(match.capturedEnd(), 1) == u" ";
    };
    const bool isAligned =
        names.size() > words.size() ||
        std::ranges::all_of(words.mid(0, names.size()), [&](const QRegularExpressionMatch& match) {
            return match.capturedEnd() > headings.size() || endsWithHeading(match);
        });
    QStringList label;
    for (qsizetype at = 0, from = 0; at < words.size(); from = words[at++].capturedEnd()) {
        const QString text = words[at].captured();
        const QString name = text.contains('=') ? (label + QStringList{text.section('=', 0, 0)}).join(' ')
                             : isAligned        ? headings.mid(from, words[at].capturedEnd() - from).trimmed()
                                                : names.value(at);
        const std::optional<double> value = counterValue(name, text.section('=', -1));
        if (value && !name.isEmpty() && !row.contains(name.toStdString())) {
            row[name.toStdString()] = *value;
            label.clear();
        } else {
            label.append(text);
        }
    }
    row["label"] = label.join(' ').toStdString();
}

void addContext(Json& context, const QString& line) {
    static const QRegularExpression machine(R"(^Run on \((\d++) X ([\d.]++) MHz)");
    static const QRegularExpression date(R"(^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S*+$)");
    if (const QRegularExpressionMatch match = machine.match(line); match.hasMatch()) {
        context["num_cpus"] = match.captured(1).toInt();
        context["mhz_per_cpu"] = std::lround(std::min(match.captured(2).toDouble(), 1e9));
    } else if (line.contains(date)) {
        context["date"] = line.toStdString();
    } else if (line.startsWith("Load Average:")) {
        context["load_avg"] = Json::array({line.section(':', 1).section(',', 0, 0).toDouble()});
    } else if (line.contains("Library was built as DEBUG")) {
        context["library_build_type"] = "debug";
    }
}

/// Sets "repetitions" for an aggregate such as "BM_x_mean". The console prints that number in the Iterations
/// column; over 1,000 is taken for real iterations.
void markAggregate(Json& row, const QString& name) {
    if (const QString ending = name.section('_', -1);
        name.contains('_') && QStringList{"mean", "median", "stddev", "cv"}.contains(ending) &&
        row["iterations"] <= 1000) {
        row["repetitions"] = row["iterations"];
    }
}

Json emptyReport() {
    return {{"context", Json::object()}, {"benchmarks", Json::array()}};
}

/// If the name is that of a complexity fit, which has no time, adds a row that marks it and returns true.
bool addFit(Json& report, const QString& name) {
    const bool isFit = name.endsWith("_BigO") || name.endsWith("_RMS");
    if (isFit) {
        report["benchmarks"].push_back({{"name", name.toStdString()}, {"big_o", true}});
    }
    return isFit;
}

/// One report for each time that the program was run.
QList<Json> readConsole(const Source& source, tool_input::ToolResults& results) {
    static const QRegularExpression heading(R"(^Benchmark\s++Time\s++CPU\s++Iterations(.*)$)");
    static const QRegularExpression timing(
        R"(^(\S.*?)(?<!\s)\s++([\d.e+-]++) (ns|us|ms|s)\s++([\d.e+-]++) \3\s++(\d++)(.*)$)");
    static const QRegularExpression failure(R"(^(\S.*?)(?<!\s)\s++(ERROR OCCURRED|SKIPPED): '(.*)'$)");
    static const QRegularExpression looksLikeResult(
        R"(\d [num]?s\h++\S++ \S?\S?s\b|\d\S* \S?\S?s\h++[\d.]++ [num]?s\b|\h\h[\d.]++ [num]s\b|ERROR OCCURRED)");
    QList<Json> reports = {emptyReport()};
    QString headings;
    QString executable;
    results.forEachLine(source.text(), looksLikeResult, [&](const QString& written) {
        const QString line = written.trimmed();
        QRegularExpressionMatch match;
        executable =
            line.startsWith("Running ") && !line.sliced(8).contains(' ') ? line.sliced(8) : executable;
        if (line.startsWith("Run on (") && !reports.last()["benchmarks"].empty()) {
            reports.append(emptyReport());
        }
        if (line.startsWith("Run on (") && !executable.isEmpty()) {
            reports.last()["context"]["executable"] = executable.toStdString();
        }
        Json& report = reports.last();
        if (line.contains(heading, &match)) {
            headings = match.captured(1).remove("UserCounters...");
        } else if (line.contains(timing, &match) && parseNumber(match.captured(2)) &&
                   parseNumber(match.captured(4))) {
            Json row = {
                {"name", match.captured(1).toStdString()},    {"real_time", match.captured(2).toDouble()},
                {"cpu_time", match.captured(4).toDouble()},   {"time_unit", match.captured(3).toStdString()},
                {"iterations", match.captured(5).toDouble()}, {"is_from_console", true}};
            markAggregate(row, match.captured(1));
            addCounters(row, match.captured(6), headings);
            report["benchmarks"].push_back(row);
        } else if (line.contains(failure, &match)) {
            report["benchmarks"].push_back({{"name", match.captured(1).toStdString()},
                                            {"error_occurred", true},
                                            {"error_message", match.captured(3).toStdString()}});
        } else if (!addFit(report, line.section("  ", 0, 0))) {
            addContext(report["context"], line);
            results.markCutShortIf(results.isInOpenLine() && !line.isEmpty() && !line.contains('%'));
            return line.contains("_cv ");
        }
        return true;
    });
    reports.removeIf([](const Json& report) { return report["benchmarks"].empty(); });
    return reports;
}

const QStringList csvHeadings = {"iterations", "name", "real_time", "cpu_time"};

/// Converts the CSV to a JSON report. The context is in plain lines above the headings.
Json readCsv(const Source& source, tool_input::ToolResults& results) {
    Json report = emptyReport();
    const tool_input::ToolTable table(source, csvHeadings);
    for (const QString& line : table.linesAbove) {
        addContext(report["context"], line);
    }
    table.forEachRow(results, [&](const tables::Row& cells) {
        const QString benchmark = table.cell(cells, "name");
        // A coefficient of variation has no unit, and follows from the other aggregates.
        if (addFit(report, benchmark) ||
            (benchmark.endsWith("_cv") && table.cell(cells, "time_unit").isEmpty())) {
            return true;
        }
        Json row = Json::object();
        for (int column = 0; column < table.headings.size(); ++column) {
            const QString cell = cells.at(column);
            const QString& heading = table.headings[column];
            const QString name =
                csvHeadings.contains(heading, Qt::CaseInsensitive) || heading.toLower() == u"time_unit"
                    ? heading.toLower()
                    : heading;
            const std::optional<double> number =
                name == u"name" || name == u"label" ? std::nullopt : table.numberIn(cell);
            if (!cell.isEmpty()) {
                row[name.toStdString()] = number                      ? Json(*number)
                                          : cell.toLower() == u"true" ? Json(true)
                                                                      : Json(cell.toStdString());
            }
        }
        const bool isSound =
            !benchmark.isEmpty() &&
            (member(row, "real_time").is_number() ? Unit::of(textAt(row, "time_unit")).seconds().has_value()
                                                  : row.contains("error_occurred"));
        if (isSound) {
            report["benchmarks"].push_back(row);
        }
        return isSound;
    });
    return report;
}

bool recognizes(const Source& source) {
    static const QRegularExpression heading =
        tool_input::linePattern(R"(^\h*+Benchmark\h++Time\h++CPU\h++Iterations)");
    return source.ends().contains(heading) || tool_input::ToolTable::isIn(source, csvHeadings);
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    results.isOpenEnded = true;
    return results.finishAs(google_benchmark::format, tool_input::ToolTable::isIn(source, csvHeadings)
                                                          ? QList<Json>(1, readCsv(source, results))
                                                          : readConsole(source, results));
}

} // namespace

extern const Format format{"Google Benchmark text and CSV", "*.txt *.csv", recognizes, read};

} // namespace benchloupe::google_benchmark_text
