#include "models/combining/file_parts.h"
#include "models/formats/tools/dotnet_cases.h"
#include "models/text/phrases.h"

#include <map>

namespace benchloupe::benchmark_dotnet {
namespace {

using namespace json_input;

/// The benchmark's time in nanoseconds. Iterations of one launch share its compiled code, so with several
/// launches each launch is one repeat.
Outcome timeOf(const Json& benchmark) {
    std::map<QString, QList<double>> launches;
    for (const Json& iteration : member(benchmark, "Measurements")) {
        const double operations = numberAt(iteration, "Operations").value_or(0);
        if (operations > 0 && (member(iteration, "IterationStage") == "Result" ||
                               member(iteration, "IterationMode") == "Result")) {
            launches[textAt(iteration, "LaunchIndex")].append(numberAt(iteration, "Nanoseconds").value_or(0) /
                                                              operations);
        }
    }
    const QList<Repeat> repeats =
        listOf(launches, [](const auto& launch) { return Measured::fromSamples(launch.second).asRepeat(); });
    const Json& statistics = member(benchmark, "Statistics");
    const std::optional<double> mean = numberAt(statistics, "Mean");
    if (!mean) {
        return Failed{"The benchmark did not finish."};
    }
    const QList<double> samples =
        repeats.size() == 1 ? repeats.first().samples : toNumbers(member(statistics, "OriginalValues"));
    Measured measured = repeats.size() > 1 ? Measured::fromRepeats(repeats)
                        : !samples.isEmpty()
                            ? Measured::fromSamples(samples)
                            : tool_input::fromSummary(*mean, numberAt(statistics, "StandardDeviation"),
                                                      numberAt(statistics, "N"));
    measured.value = *mean;
    return measured;
}

Case caseOfJson(const Json& benchmark) {
    const QString title = textAt(benchmark, "MethodTitle");
    Case found{.type = textAt(benchmark, "Type"),
               .method = title.isEmpty() ? textAt(benchmark, "Method") : title,
               .time = timeOf(benchmark),
               .allocated = numberAt(member(benchmark, "Memory"), "BytesAllocatedPerOperation"),
               .space = textAt(benchmark, "Namespace"),
               .distinction = textAt(benchmark, "Method")};
    static const QRegularExpression between(R"(&(?=\w++=))");
    for (const QString& parameter : textAt(benchmark, "Parameters").split(between, Qt::SkipEmptyParts)) {
        found.parameters.append({parameter.section('=', 0, 0), parameter.section('=', 1)});
    }
    // DisplayInfo reads "Type.Method: Job-XYZ(Runtime=.NET 8.0) [N=10]". A name like "Job-XYZ" is random, so
    // it is the last choice for naming the run.
    const QString job = textAt(benchmark, "DisplayInfo").section(found.method + ": ", 1).section(" [", 0, 0);
    const QString name = job.section('(', 0, 0);
    found.job = job.section('(', 1).section(')', 0, -2).remove("Runtime=").split(", ");
    found.job.insert(name.startsWith("Job-") ? found.job.size() : 0, name);
    return found;
}

QList<Case> casesInJson(const Source& source, Run& machine, tool_input::ToolResults& results) {
    const Parsed& parsed = source.json();
    parsed.refuseIfFaulty(source.name());
    const Json& host = member(parsed.root, "HostEnvironmentInfo");
    addProperty(machine.hardware, "Processor", textAt(host, "ProcessorName"));
    addProperty(machine.software, "OS", textAt(host, "OsVersion"));
    addProperty(machine.software, "Runtime", textAt(host, "RuntimeVersion"));
    addProperty(machine.software, "BenchmarkDotNet", textAt(host, "BenchmarkDotNetVersion"));
    static const QRegularExpression stamp(R"(-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)$)");
    if (const QStringList parts = stamp.match(textAt(parsed.root, "Title")).capturedTexts();
        !parts.isEmpty()) {
        machine.time = Timestamp::parse(parts.mid(1, 3).join('-') + ' ' + parts.mid(4).join(':'));
    }
    if (member(host, "Configuration") == "DEBUG") {
        results.note(NoteKind::Conditions,
                     "The benchmarks were built for debugging, which may affect the times.");
    }
    QList<Case> cases;
    results.forEachEntry(member(parsed.root, "Benchmarks"), [&](const Json& benchmark) {
        if (benchmark.is_object()) {
            cases.append(caseOfJson(benchmark));
        }
        return benchmark.is_object();
    });
    results.markCutShortIf(parsed.isCutShort);
    return cases;
}

/// The class in a name such as Shop.Sorting-report-github.md or Shop.Sorting-20260105-093000.log.
QString typeInName(const QString& path) {
    static const QRegularExpression usual(
        R"((?:^|[/.])([A-Z]\w*+)(?:-report(?:-[a-z]++)*+\.\w++|-\d{8}-\d{6}\.log)$)");
    return usual.match(path).captured(1);
}

/// The timestamp in the name of a log or a --join report, or empty. A folder may hold many of these from
/// different executions, whereas a class's report is overwritten.
QString stampInName(const QString& path) {
    static const QRegularExpression stamp(
        R"((?|BenchmarkRun-joined-([\d-]{19})-report[^/]*+|-(\d{8}-\d{6})\.log)$)");
    return stamp.match(path).captured(1);
}

const QRegularExpression usualFolders(R"((?:/BenchmarkDotNet\.Artifacts)?(?:/results)?/[^/]*+$)");

/// Keeps one report for each class. BenchmarkDotNet writes several formats, of which JSON says most and the
/// log least.
void keepFullestReports(QList<LoadedFile>& files) {
    const auto isLog = [](const LoadedFile& file) { return file.path.endsWith(".log"); };
    const auto rank = [](const LoadedFile& file) {
        return file.path.contains("-report-full") ? 0
               : file.path.endsWith(".json")      ? 1
               : file.path.endsWith(".md")        ? 2
                                                  : 3;
    };
    if (!std::ranges::all_of(files, isLog)) {
        files.removeIf(isLog);
    }
    std::ranges::stable_sort(files, {}, rank);
    QSet<QString> classes;
    files.removeIf([&](const LoadedFile& file) {
        const qsizetype known = classes.size();
        classes.insert(isLog(file) ? file.path : file.path.section("-report", 0, -2));
        return classes.size() == known;
    });
    const QStringList stamps = listOf(files, [](const LoadedFile& file) { return stampInName(file.path); });
    for (qsizetype at = 0; at < files.size(); ++at) {
        // Executions at different times may be of different code, so make them separate runs, not repeats.
        for (Run& run : files[at].set.runs) {
            run.name = distinctCount(stamps) > 1 ? (run.name + ' ' + stamps[at]).trimmed() : run.name;
        }
        files[at].path.remove(usualFolders);
    }
    showPackagesOfNamesakes(addressesOf(files, &LoadedFile::set), "Namespace");
}

/// Appends Case::distinction to method names that would collide: two methods may have one description, and
/// one method may be listed under several categories.
void tellDescriptionsApart(QList<Case>& cases) {
    QHash<QStringList, QSet<QString>> distinctions;
    for (const Case& one : std::as_const(cases)) {
        distinctions[{one.space, one.type, one.method}].insert(one.distinction);
    }
    for (Case& one : cases) {
        if (distinctions.value({one.space, one.type, one.method}).size() > 1) {
            one.method += " (" + one.distinction + ')';
        }
    }
}

Result resultOf(const Case& one, const QString& type) {
    const QString method = one.method.size() > 2 && one.method.startsWith('\'') && one.method.endsWith('\'')
                               ? one.method.mid(1).chopped(1)
                               : one.method;
    return {.title = !one.type.isEmpty() ? one.type
                     : !type.isEmpty()   ? type
                                         : "Benchmarks",
            .name = method,
            .arguments = one.space,
            .options =
                Options(QList<Property>{{"Method", method}} + tool_input::sortedByName(one.parameters)),
            .metric = tool_input::timeMetric("ns")};
}

bool isJson(const Source& source) {
    return hasKeys(source.json().root, {"HostEnvironmentInfo"});
}

bool recognizes(const Source& source) {
    return isJson(source) || holdsTable(source);
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    Run machine;
    results.setPackageWord("Namespace");
    QList<Case> cases = (isJson(source) ? casesInJson : casesInTables)(source, machine, results);
    tellDescriptionsApart(cases);
    const QString type = typeInName(source.name());
    const auto labelOf = [&](const Case& one) -> QString { return one.space + resultOf(one, type).label(); };
    const QStringList runs = tool_input::runNamesFrom(listOf(cases, labelOf), listOf(cases, &Case::job));
    for (qsizetype at = 0; at < cases.size(); ++at) {
        const RunPosition position = results.run(runs[at]);
        Run& run = results.runAt(position);
        run.hardware = machine.hardware;
        run.software = machine.software;
        run.time = machine.time;
        // A job may use another runtime than the host's, so a run named by its job omits the host's.
        run.software.removeIf(
            [&](const Property& one) { return one.name == u"Runtime" && !run.name.isEmpty(); });
        addProperty(run.software, "Job", run.name);
        run.details.clear();
        addProperty(run.details, "Job settings",
                    isJson(source) ? cases[at].job.filter("=").join(", ") : QString());
        Result result = results.apartFromNamesakes(resultOf(cases[at], type), position);
        results.add(result, position, {cases[at].time});
        if (const std::optional<double> bytes = cases[at].allocated) {
            result.metric = {"allocated", "B/op", Direction::Lower, false, MetricRole::Cost};
            results.add(result, position, {Measured{*bytes}});
        }
    }
    FileContents contents = results.finishFile();
    // A table with a "Ratio" column was written to compare methods, so open it with Compare by Method.
    if (const auto baseline = std::ranges::find_if(cases, &Case::isBaseline);
        baseline != cases.end() && contents.set.runs.size() == 1 &&
        distinctCount(listOf(cases, &Case::method)) > 1 &&
        std::ranges::all_of(cases, [&](const Case& one) { return one.type == baseline->type; })) {
        contents.viewOptions = {{"compare-by", "Method"}, {"baseline", resultOf(*baseline, type).name}};
    }
    if (source.name().contains('/') &&
        (contents.set.results.first().title == type || !stampInName(source.name()).isEmpty())) {
        contents.part = {"BenchmarkDotNet " + QString('/' + source.name()).remove(usualFolders),
                         keepFullestReports};
    }
    return contents;
}

} // namespace

extern const Format format{"BenchmarkDotNet", "*.json *.csv *.md", recognizes, read};

} // namespace benchloupe::benchmark_dotnet
