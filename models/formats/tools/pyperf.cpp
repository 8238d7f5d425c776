#include "models/formats/tools/tool_input.h"

namespace benchloupe::pyperf {
namespace {

using namespace json_input;

/// Looks up metadata in the first run, then the benchmark, then the suite. pyperf moves shared values up to
/// the outer level.
QString factOf(const Json& root, const Json& benchmark, std::string_view key) {
    const Json& runs = member(benchmark, "runs");
    for (const Json* holder :
         {runs.is_array() && !runs.empty() ? &runs.front() : &benchmark, &benchmark, &root}) {
        if (const Json& value = member(member(*holder, "metadata"), key); !value.is_null()) {
            return toText(value);
        }
    }
    return {};
}

/// The benchmark's tags and the suite's, as pyperf moves tags that all benchmarks share to the suite.
QStringList tagsOf(const Json& root, const Json& benchmark) {
    QStringList tags;
    for (const Json* holder : {&benchmark, &root}) {
        for (const Json& tag : member(member(*holder, "metadata"), "tags")) {
            tags += tag.is_string() && !toText(tag).isEmpty() ? QStringList{toText(tag)} : QStringList();
        }
    }
    tags.removeDuplicates();
    return tags;
}

/// Values of one process share its memory layout and hash seed, so each process is a repeat.
std::optional<Measured> measuredOf(const Json& benchmark) {
    QList<Repeat> processes;
    QList<double> all;
    for (const Json& run : member(benchmark, "runs")) {
        // Calibration runs have only warm-ups and no values, and are skipped.
        if (const QList<double> values =
                toNumbers(member(run, run.contains("samples") ? "samples" : "values"));
            !values.isEmpty()) {
            processes.append(Measured::fromSamples(values).asRepeat());
            all += values;
        }
    }
    if (all.isEmpty()) {
        return std::nullopt;
    }
    return processes.size() > 1 ? Measured::fromRepeats(processes) : Measured::fromSamples(all);
}

void describe(Run& run, const Json& root, const Json& benchmark) {
    const auto fact = [&](std::string_view key) { return factOf(root, benchmark, key); };
    addProperty(run.hardware, "Processor", fact("cpu_model_name"));
    addProperty(run.software, "OS", fact("platform"));
    addProperty(run.software, "Python", fact("python_implementation") + ' ' + fact("python_version"));
    addProperty(run.software, "Compiler", fact("python_compiler"));
    addProperty(run.details, "CPU configuration", fact("cpu_config"));
    addProperty(run.details, "Python build", fact("python_config_args"));
    addProperty(run.details, "Garbage collector", fact("python_gc"));
    addProperty(run.details, "host_name", fact("hostname"));
    run.commit = fact("commit_id");
    run.time = Timestamp::parse(fact("commit_date").isEmpty() ? fact("date") : fact("commit_date"));
}

bool recognizes(const Source& source) {
    return anyHasKeys(member(source.json().root, "benchmarks"), {"runs"});
}

FileContents read(const Source& source) {
    const Json& root = source.json().root;
    // The shared metadata comes last in the file. Without its unit, bytes could be mistaken for seconds.
    if (source.json().isCutShort && !root.contains("metadata")) {
        throw FileError(source.name(),
                        "It is cut short before pyperf's metadata, which says what was measured.");
    }
    tool_input::ToolResults results(source);
    const RunPosition run = results.run({});
    results.forEachEntry(member(root, "benchmarks"), [&](const Json& benchmark) {
        const QString name = factOf(root, benchmark, "name");
        const QString unit = factOf(root, benchmark, "unit");
        const std::optional<Measured> measured = measuredOf(benchmark);
        if (!measured) {
            results.unread(name + ", which has no values");
            return true;
        }
        if (results.set().results.isEmpty()) {
            describe(results.runAt(run), root, benchmark);
        }
        const Metric metric = unit == u"byte"
                                  ? Metric{"peak memory", "bytes", Direction::Lower, false, MetricRole::Cost}
                              : unit == u"integer" ? Metric{"count", "count"}
                                                   : tool_input::timeMetric("s");
        const Result result{.title = name.isEmpty() ? "Benchmark" : name,
                            .name = name,
                            .metric = metric,
                            .tags = tagsOf(root, benchmark)};
        results.add(results.apartFromNamesakes(result, run), run, {*measured});
        return true;
    });
    return results.finishFile(source.json().isCutShort);
}

} // namespace

extern const Format format{"pyperf", "*.json *.json.gz", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::pyperf
