#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"

namespace benchloupe::google_benchmark {
extern const Format format;
}

namespace benchloupe::google_benchmark_text {
namespace {

using namespace json_input;

/// "41.6G/s" or "1.2Mi". Before 1.8, the prefixes of bytes meant powers of 1,024 without saying so.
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

/// With --benchmark_counters_tabular, the headings name the counters.
void addCounters(Json& row, const QString& rest, const QStringList& headings) {
    const QStringList words = rest.split(' ', Qt::SkipEmptyParts);
    QStringList label;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const bool isNamed = words[at].contains('=');
        const QString name = isNamed ? words[at].section('=', 0, 0) : headings.value(at);
        const std::optional<double> value = counterValue(name, words[at].section('=', -1));
        if (value && !name.isEmpty() && !row.contains(name.toStdString())) {
            row[name.toStdString()] = *value;
        } else {
            label.append(words[at]);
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

/// The console gives the number of repetitions in place of an aggregate's iterations.
void markAggregate(Json& row, const QString& name) {
    if (const QString ending = name.section('_', -1);
        name.contains('_') && QStringList{"mean", "median", "stddev", "cv"}.contains(ending) &&
        row["iterations"] <= 1000) {
        row["repetitions"] = row["iterations"];
    }
}

/// False if the last line is cut short.
bool readConsole(const QStringList& lines, Json& report) {
    static const QRegularExpression heading(R"(^Benchmark\s++Time\s++CPU\s++Iterations(.*)$)");
    static const QRegularExpression timing(
        R"(^(\S.*?)(?<!\s)\s++([\d.e+-]++) (ns|us|ms|s)\s++([\d.e+-]++) \3\s++(\d++)(.*)$)");
    static const QRegularExpression failure(R"(^(\S.*?)(?<!\s)\s++(ERROR OCCURRED|SKIPPED): '(.*)'$)");
    QStringList headings;
    bool isWhole = true;
    for (const QString& written : lines) {
        const QString line = written.trimmed();
        QRegularExpressionMatch match;
        isWhole = true;
        if (line.contains(heading, &match)) {
            headings = match.captured(1).remove("UserCounters...").split(' ', Qt::SkipEmptyParts);
        } else if (line.contains(timing, &match)) {
            Json row = {{"name", match.captured(1).toStdString()},
                        {"real_time", match.captured(2).toDouble()},
                        {"cpu_time", match.captured(4).toDouble()},
                        {"time_unit", match.captured(3).toStdString()},
                        {"iterations", match.captured(5).toDouble()}};
            markAggregate(row, match.captured(1));
            addCounters(row, match.captured(6), headings);
            report["benchmarks"].push_back(row);
        } else if (line.contains(failure, &match)) {
            report["benchmarks"].push_back({{"name", match.captured(1).toStdString()},
                                            {"error_occurred", true},
                                            {"error_message", match.captured(3).toStdString()}});
        } else {
            addContext(report["context"], line);
            isWhole = line.isEmpty() || line.contains('%');
        }
    }
    return isWhole;
}

const QStringList csvHeadings = {"iterations", "name", "real_time", "cpu_time"};

/// As readConsole. The context comes first, as text.
bool readCsv(const Source& source, Json& report) {
    const tool_input::ToolTable table(source, csvHeadings);
    for (const QString& line : table.linesAbove) {
        addContext(report["context"], line);
    }
    for (const tables::Row& cells : table.rows) {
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
        if (member(row, "real_time").is_number() ? row.contains("time_unit")
                                                 : row.contains("error_occurred")) {
            report["benchmarks"].push_back(row);
        } else if (const QString name = table.cell(cells, "name");
                   !name.endsWith("_BigO") && !name.endsWith("_RMS")) {
            throw FileError(source.name(), "This row of Google Benchmark's report has no time.", cells.line);
        }
    }
    return !table.isCutShort;
}

bool recognizes(const Source& source) {
    static const QRegularExpression heading =
        tool_input::linePattern(R"(^\h*+Benchmark\h++Time\h++CPU\h++Iterations)");
    return source.ends().contains(heading) || tool_input::ToolTable::isIn(source, csvHeadings);
}

FileContents read(const Source& source) {
    Json report = {{"context", Json::object()}, {"benchmarks", Json::array()}};
    const bool isWhole = tool_input::ToolTable::isIn(source, csvHeadings)
                             ? readCsv(source, report)
                             : readConsole(tool_input::consoleLines(source), report);
    return tool_input::readAsJson(google_benchmark::format, source, report, !isWhole);
}

} // namespace

extern const Format format{"Google Benchmark text and CSV", "*.txt *.csv", recognizes, read};

} // namespace benchloupe::google_benchmark_text
