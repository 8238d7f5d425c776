#include "models/combining/run_naming.h"
#include "models/formats/tools/tool_input.h"

namespace benchloupe::pytest_benchmark {
namespace {

using namespace json_input;
using tool_input::ToolResults;

/// "tests/test_a.py::Sorting::test_sort[10-x]" has the module "tests/test_a.py", the test
/// "Sorting::test_sort" and the id "10-x".
struct TestName {
    QString module;
    QString test;
    QString id;
    QString whole;
};

TestName nameOf(const Json& benchmark) {
    QString name = textAt(benchmark, "fullname");
    name = name.isEmpty() ? textAt(benchmark, "name") : name;
    // An id made from an object holds its address, which differs from file to file.
    static const QRegularExpression address(" at 0x[0-9a-fA-F]+");
    name.remove(address);
    const qsizetype bracket = name.endsWith(']') ? name.indexOf('[') : -1;
    const QString path = name.left(bracket).replace("::()::", "::");
    const qsizetype divider = path.indexOf("::");
    return {divider < 0 ? QString() : path.left(divider), divider < 0 ? path : path.mid(divider + 2),
            bracket < 0 ? QString() : name.mid(bracket + 1).chopped(1), name};
}

/// The parameters by name. Empty if any is long, structured or an object, whose address differs from file to
/// file.
Options namedParameters(const Json& benchmark) {
    static const QRegularExpression object(R"(^UNSERIALIZABLE|\bat 0x)");
    constexpr qsizetype longestValue = 60;
    QList<Property> options;
    for (const auto& [name, value] : membersOf(member(benchmark, "params"))) {
        const QString text = value.is_null() ? "None" : toText(value);
        if (value.is_structured() || text.size() > longestValue || text.contains(object)) {
            return {};
        }
        options.append({QString::fromStdString(name), text.simplified()});
    }
    return Options(tool_input::sortedByName(options));
}

Outcome outcomeOf(const Json& statistics, const QString& test, ToolResults& results) {
    const std::optional<double> mean = numberAt(statistics, "mean");
    if (!mean) {
        return Failed{"The file gives no time."};
    }
    const std::optional<double> rounds = numberAt(statistics, "rounds");
    Measured measured = tool_input::fromSummary(*mean, numberAt(statistics, "stddev"), rounds);
    const QList<double> data = toNumbers(member(statistics, "data"));
    if (!data.isEmpty() && (!rounds || double(data.size()) == *rounds)) {
        measured.setSamples(data);
        return measured;
    }
    if (!data.isEmpty()) {
        results.noteAbout(NoteKind::Assumed,
                          "The raw data does not cover every round, so the file's statistics were used for",
                          test);
    }
    measured.setExtremes(numberAt(statistics, "min"), numberAt(statistics, "max"));
    return measured;
}

void readSystem(const Json& root, Run& run) {
    const Json& machine = member(root, "machine_info");
    const Json& cpu = member(machine, "cpu");
    const auto fact = [&](std::string_view key) { return textAt(machine, key); };
    QStringList brands = {textAt(cpu, "brand_raw"), textAt(cpu, "brand"), fact("processor")};
    brands.removeAll(QString());
    addProperty(run.hardware, "Processor", brands.value(0));
    addProperty(run.hardware, "CPUs", textAt(cpu, "count"));
    addProperty(run.hardware, "Architecture", fact("machine"));
    addProperty(run.software, "OS", fact("system"));
    addProperty(run.software, "Kernel", fact("release"));
    addProperty(run.software, "Compiler", fact("python_compiler"));
    addProperty(run.software, "Python", fact("python_implementation") + ' ' + fact("python_version"));
    addProperty(run.software, "pytest-benchmark", textAt(root, "version"));
    addProperty(run.details, "Host name", fact("node"));

    const Json& commit = member(root, "commit_info");
    addProperty(run.details, "Project", textAt(commit, "project"));
    addProperty(run.details, "Branch", textAt(commit, "branch"));
    addProperty(run.details, "Commit",
                textAt(commit, "id") + (member(commit, "dirty") == true ? " with local changes" : ""));
    run.commit = textAt(commit, "id");
    run.time = Timestamp::parse(textAt(root, "datetime"));
}

/// Records the timing options. Each benchmark has its own copy, so all distinct values are listed.
void readTimingOptions(const Json& benchmarks, Run& run) {
    for (const char* key : {"disable_gc", "timer", "warmup"}) {
        QStringList values =
            listOf(benchmarks, [&](const Json& one) { return textAt(member(one, "options"), key); });
        values.removeAll(QString());
        values.removeDuplicates();
        addProperty(run.details, key, values.join("; "));
    }
}

bool recognizes(const Source& source) {
    const Json& root = source.json().root;
    const Json& benchmarks = member(root, "benchmarks");
    return member(root, "machine_info").contains("python_version") ||
           std::any_of(benchmarks.begin(), benchmarks.end(),
                       [](const Json& one) { return member(one, "stats").contains("rounds"); });
}

FileContents read(const Source& source) {
    const Parsed& parsed = source.json();
    ToolResults results(source);
    results.setPackageWord("Module");
    readSystem(parsed.root, results.runAt(results.run({})));

    const Json& benchmarks = member(parsed.root, "benchmarks");
    const auto keyOf = [](const TestName& name, const Options& options) {
        return name.module + '\n' + name.test + '\n' + options.text();
    };
    QHash<QString, int> uses;
    QHash<QString, QSet<QString>> idsOfTest;
    for (const Json& benchmark : benchmarks) {
        ++uses[keyOf(nameOf(benchmark), namedParameters(benchmark))];
    }
    results.forEachEntry(benchmarks, [&](const Json& benchmark) {
        const TestName name = nameOf(benchmark);
        if (name.test.isEmpty()) {
            return false;
        }
        Options options = namedParameters(benchmark);
        if (!name.id.isEmpty() && (options.isEmpty() || uses.value(keyOf(name, options)) > 1)) {
            // Without their addresses, two lambdas differ only in their order.
            options = Options({{"Case", takeFreeName(name.id, idsOfTest[keyOf(name, {})])}});
        }
        const Result result{.title = name.test,
                            .name = name.whole,
                            .arguments = name.module,
                            .options = options,
                            .metric = tool_input::timeMetric("s")};
        results.add(results.apartFromNamesakes(result, 0), 0,
                    {outcomeOf(member(benchmark, "stats"), name.test, results)});
        return true;
    });
    readTimingOptions(benchmarks, results.runAt(0));
    return results.finishFile(parsed.isCutShort);
}

} // namespace

extern const Format format{"pytest-benchmark JSON", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::pytest_benchmark
