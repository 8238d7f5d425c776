#include "models/formats/tools/dotnet_cases.h"

#include <map>

namespace benchloupe::benchmark_dotnet {
namespace {

using namespace json_input;

/// Iterations of one launch share its compiled code, so several launches are repeats.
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
    QList<Repeat> repeats;
    for (const auto& [launch, times] : launches) {
        repeats.append(Measured::fromSamples(times).asRepeat());
    }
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
               .allocated = numberAt(member(benchmark, "Memory"), "BytesAllocatedPerOperation")};
    static const QRegularExpression between(R"(&(?=\w++=))");
    for (const QString& parameter : textAt(benchmark, "Parameters").split(between, Qt::SkipEmptyParts)) {
        found.parameters.append({parameter.section('=', 0, 0), parameter.section('=', 1)});
    }
    // "Type.Method: Job-XYZ(Runtime=.NET 8.0) [N=10]", where a job without a name of its own gets a random
    // one.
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
    for (const Json& benchmark : member(parsed.root, "Benchmarks")) {
        if (benchmark.is_object() && isWhole(benchmark)) {
            cases.append(caseOfJson(benchmark));
        }
    }
    return cases;
}

/// The class in a name such as Shop.Sorting-report-github.md.
QString typeInName(const QString& path) {
    static const QRegularExpression usual(R"((?:^|[/.])([A-Z]\w*+)-report(?:-[a-z]++)*+\.\w++$)");
    return usual.match(path).captured(1);
}

/// Each class is reported in several formats, of which JSON says most.
void keepFullestReports(QList<LoadedFile>& files) {
    const auto rank = [](const LoadedFile& file) {
        return file.path.contains("-report-full") ? 0
               : file.path.endsWith(".json")      ? 1
               : file.path.endsWith(".md")        ? 2
                                                  : 3;
    };
    std::ranges::stable_sort(files, {}, rank);
    QSet<QString> classes;
    files.removeIf([&](const LoadedFile& file) {
        const qsizetype known = classes.size();
        classes.insert(file.path.section("-report", 0, -2));
        return classes.size() == known;
    });
    for (LoadedFile& file : files) {
        static const QRegularExpression usualFolders(R"((?:/BenchmarkDotNet\.Artifacts/results)?/[^/]*+$)");
        file.path.remove(usualFolders);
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
    bool isCutShort = isJson(source) && source.json().isCutShort;
    const QList<Case> cases = isJson(source) ? casesInJson(source, machine, results)
                                             : casesInTables(source, machine, results, isCutShort);
    const QString type = typeInName(source.name());
    QStringList labels;
    QList<QStringList> facets;
    for (const Case& one : cases) {
        while (facets.size() < one.job.size()) {
            facets.append(QStringList(cases.size()));
        }
        for (qsizetype at = 0; at < one.job.size(); ++at) {
            facets[at][labels.size()] = one.job[at];
        }
        labels.append(resultOf(one, type).label());
    }
    const QStringList runs = tool_input::runNamesFrom(labels, facets);
    for (qsizetype at = 0; at < cases.size(); ++at) {
        const RunPosition position = results.run(runs[at]);
        Run& run = results.runAt(position);
        run.hardware = machine.hardware;
        run.software = machine.software;
        run.time = machine.time;
        // The host's runtime need not be a job's.
        run.software.removeIf(
            [&](const Property& one) { return one.name == u"Runtime" && !run.name.isEmpty(); });
        addProperty(run.software, "Job", run.name);
        Result result = resultOf(cases[at], type);
        results.add(results.result(result), position, {cases[at].time});
        if (const std::optional<double> bytes = cases[at].allocated) {
            result.metric = {"allocated", "B/op", Direction::Lower, false, MetricRole::Cost};
            results.add(results.result(result), position, {Measured{*bytes}});
        }
    }
    FileContents contents = results.finishFile(isCutShort);
    if (source.name().contains('/') && contents.set.results.first().title == type) {
        contents.part = {"BenchmarkDotNet " + source.name().section('/', 0, -2), keepFullestReports};
    }
    return contents;
}

} // namespace

extern const Format format{"BenchmarkDotNet", "*.json *.csv *.md", recognizes, read};

} // namespace benchloupe::benchmark_dotnet
