#include "models/combining/run_naming.h"
#include "models/formats/tools/tool_input.h"

namespace benchloupe::asv {
namespace {

using namespace json_input;

/// Returns asv's benchmarks.json, which has the units and parameter names. The parsed file is cached, as
/// thousands of result files may share it.
const Json& catalogueOf(const Source& source) {
    thread_local std::optional<Source> latest;
    std::optional<Source> beside = source.sibling("../benchmarks.json");
    if (!beside) {
        latest.emplace(QString(), QByteArray());
    } else if (!latest || latest->bytes() != beside->bytes()) {
        latest.emplace(QString(), beside->bytes());
    }
    return latest->json().root;
}

/// The benchmark's metric. If benchmarks.json gives no unit, the function's prefix does: "time_", "peakmem_".
Metric metricOf(const QString& name, const Json& described) {
    const QString kind = name.section('.', -1).section('_', 0, 0);
    const QString stated = textAt(described, "unit");
    const QString unit = !stated.isEmpty()         ? stated
                         : kind.startsWith("time") ? "seconds"
                         : kind.endsWith("mem")    ? "bytes"
                                                   : QString();
    if (unit == u"seconds") {
        return tool_input::timeMetric("s");
    }
    return unit == u"bytes" ? Metric{"memory", unit, Direction::Lower, false, MetricRole::Cost}
                            : Metric{.unit = unit};
}

/// The options of the `index`-th combination of parameters. The last parameter varies fastest. Values are
/// Python reprs, so their quotes are stripped.
Options optionsAt(size_t index, const Json& parameters, const Json& names) {
    QList<Property> options;
    for (size_t at = parameters.is_array() ? parameters.size() : 0; at-- > 0;) {
        if (const Json& values = parameters[at]; values.is_array() && !values.empty()) {
            static const QRegularExpression quotes("^'(.*)'$");
            options.prepend(
                {names.is_array() && at < names.size() ? toText(names[at]) : QString("param%1").arg(at + 1),
                 toText(values[index % values.size()]).replace(quotes, "\\1")});
            index /= values.size();
        }
    }
    return Options(options);
}

/// Returns a field of a benchmark's entry. In asv's format 2 the entry is a list in the order of `columns`;
/// in format 1 it is an object or a bare number.
const Json& columnOf(const Json& entry, const Json& columns, const char* name) {
    if (!entry.is_array() || !columns.is_array()) {
        return !entry.is_object() && name == std::string_view("result") ? entry : member(entry, name);
    }
    const auto place = size_t(std::find(columns.begin(), columns.end(), name) - columns.begin());
    return place < std::min(entry.size(), columns.size()) ? entry[place] : member(entry, name);
}

/// Adds a result for each combination of parameters. asv writes null for a failure and NaN for a skip, but
/// both parse as null, so `nullIsFailure` is set only if the file has no NaN.
void addBenchmark(const QString& name, const Json& entry, const Json& root, const Json& described,
                  bool nullIsFailure, tool_input::ToolResults& results) {
    const Json& columns = member(root, "result_columns");
    // Format 1 keeps the versions apart from the values.
    const Json& version = root.contains("benchmark_version")
                              ? member(member(root, "benchmark_version"), name.toStdString())
                              : columnOf(entry, columns, "version");
    if (!version.is_null() && described.contains("version") && member(described, "version") != version) {
        results.noteAbout(NoteKind::LeftOut,
                          "Values from before a benchmark's code changed were left out, as asv does, for",
                          name);
        return;
    }
    const Json& values = columnOf(entry, columns, "result");
    const Json& parameters = columnOf(entry, columns, "params");
    const auto add = [&](size_t index, const Outcome& outcome) {
        results.add({.title = name.section('.', -2),
                     .name = name,
                     .arguments = name.count('.') > 1 ? name.section('.', 0, -3) : QString(),
                     .options = optionsAt(index, parameters, member(described, "param_names")),
                     .metric = metricOf(name, described)},
                    0, {outcome});
    };
    const Failed failed{"asv has no value for it."};
    if (values.is_null()) {
        add(0, failed);
    }
    size_t index = 0;
    // Iterating over a JSON number yields that number, so a single value needs no special case.
    for (const Json& value : values) {
        if (const std::optional<double> number = toNumber(value); !number && !value.is_null()) {
            results.unread(name);
        } else if (number || nullIsFailure) {
            add(index, number ? Outcome(Measured{*number}) : failed);
        } else {
            results.setAside("There is no value for what failed or was skipped:", name);
        }
        ++index;
    }
}

void describe(Run& run, const Json& root) {
    const Json& machine = member(root, "params");
    run.commit = textAt(root, "commit_hash");
    run.name = run.commit.left(8);
    run.time = tool_input::timeSince1970(numberAt(root, "date"), 1000);
    addProperty(run.hardware, "Processor", textAt(machine, "cpu"));
    addProperty(run.hardware, "CPUs", textAt(machine, "num_cpu"));
    addProperty(run.software, "OS", textAt(machine, "os"));
    addProperty(run.software, "Python", textAt(root, "python"));
    addProperty(run.details, "Machine", textAt(machine, "machine"));
    addProperty(run.details, "Environment", textAt(root, "env_name"));
}

/// Sorts the files by date and names each run by its commit. A commit that was measured on several machines
/// or environments gets a run for each.
void nameRuns(QList<LoadedFile>& files) {
    std::ranges::stable_sort(files, {},
                             [](const LoadedFile& file) { return file.set.runs.first().time.text; });
    // Drop the commits that have no values, as they did not build. Keep the newest commit regardless.
    const auto hasNoValue = [](const LoadedFile& file) {
        return std::ranges::none_of(file.set.results,
                                    [](const Result& result) { return result.measurements[0].succeeded(); });
    };
    files.erase(std::remove_if(files.begin(), files.end() - 1, hasNoValue), files.end() - 1);
    QStringList commits;
    QList<QStringList> facets;
    for (const LoadedFile& file : std::as_const(files)) {
        const Run& run = file.set.runs.first();
        commits.append(run.name);
        facets.append(
            QStringList{propertyValue(run.details, "Machine"), propertyValue(run.details, "Environment")});
    }
    const QStringList places = tool_input::runNamesFrom(commits, facets);
    QSet<QString> taken;
    for (qsizetype at = 0; at < files.size(); ++at) {
        files[at].set.runs.first().name =
            takeFreeName((places[at].isEmpty() ? QString() : places[at] + ", ") + commits[at], taken);
        // Shorten the path to the project's folder, which makes a better name than "results".
        static const QRegularExpression usualFolders(R"((?:/\.?asv)?(?:/results)?/[^/]*+/[^/]*+$)");
        files[at].path.remove(usualFolders);
    }
}

bool holdsResults(const Source& source) {
    return hasKeys(source.json().root, {"commit_hash", "results"});
}

bool recognizes(const Source& source) {
    const Json& root = source.json().root;
    return holdsResults(source) || hasKeys(root, {"machine", "version"}) ||
           (root.is_object() && anyHasKeys(root, {"param_names", "code"}));
}

FileContents read(const Source& source) {
    if (!holdsResults(source)) {
        throw CompanionFile(source.name(),
                            "It is a part of asv's results that holds no values. Open the folder “results”.");
    }
    const Json& root = source.json().root;
    const Json& catalogue = catalogueOf(source);
    tool_input::ToolResults results(source);
    results.setPackageWord("Module");
    describe(results.runAt(results.run({})), root);
    const Json& entries = member(root, "results");
    const bool nullIsFailure = !source.text().contains("NaN");
    // In a truncated file the last benchmark may lack its parameters, and nothing marks a truncated list.
    // Skip that benchmark and the parser's end marker.
    size_t whole = entries.size() - (isWhole(entries) ? 0 : std::min<size_t>(entries.size(), 2));
    for (const auto& entry : entries.items()) {
        if (whole-- == 0) {
            break;
        }
        addBenchmark(QString::fromStdString(entry.key()), entry.value(), root, member(catalogue, entry.key()),
                     nullIsFailure, results);
    }
    if (results.set().results.isEmpty() && !source.json().isCutShort) {
        throw SetAsideFile(source.name(), "It holds no value of the present version of a benchmark.");
    }
    FileContents contents = results.finishFile(source.json().isCutShort);
    contents.part = {"asv " + source.name().section('/', 0, -3), nameRuns};
    return contents;
}

} // namespace

extern const Format format{"asv", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::asv
