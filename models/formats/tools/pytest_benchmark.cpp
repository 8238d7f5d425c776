#include "models/formats/io/json_input.h"
#include "models/formats/tools/tool_input.h"

#include <QRegularExpression>

namespace benchloupe::pytest_benchmark {
namespace {

using json_input::Json;
using json_input::member;
using json_input::toNumber;
using json_input::toText;
using tool_input::addProperty;
using tool_input::ToolReading;

/// "tests/test_a.py::Sorting::test_sort[10-x]" has the module "tests/test_a.py", the test
/// "Sorting::test_sort" and the id "10-x".
struct TestName {
    QString module;
    QString test;
    QString id;
};

TestName nameOf(const Json& benchmark) {
    QString name = toText(member(benchmark, "fullname"));
    name = name.isEmpty() ? toText(member(benchmark, "name")) : name;
    const qsizetype bracket = name.endsWith(']') ? name.indexOf('[') : -1;
    const QString path = name.left(bracket).replace("::()::", "::");
    const qsizetype divider = path.indexOf("::");
    return {divider < 0 ? QString() : path.left(divider), divider < 0 ? path : path.mid(divider + 2),
            bracket < 0 ? QString() : name.mid(bracket + 1).chopped(1)};
}

/// The parameters by name, or nothing if one is an object, whose address differs from file to file.
QString namedParameters(const Json& benchmark) {
    static const QRegularExpression object(R"(^UNSERIALIZABLE|\bat 0x)");
    constexpr qsizetype longestValue = 60;
    QList<Property> options;
    if (const Json& parameters = member(benchmark, "params"); parameters.is_object()) {
        for (const auto& [name, value] : parameters.get_ref<const Json::object_t&>()) {
            const QString text = value.is_null() ? "None" : toText(value);
            if (value.is_structured() || text.size() > longestValue || text.contains(object)) {
                return {};
            }
            options.append({QString::fromStdString(name), text.simplified()});
        }
    }
    return tool_input::optionText(tool_input::sortedByName(options));
}

Outcome outcomeOf(const Json& statistics, const QString& test, ToolReading& reading) {
    const std::optional<double> mean = toNumber(member(statistics, "mean"));
    if (!mean) {
        return Failed{"The file gives no time."};
    }
    const std::optional<double> rounds = toNumber(member(statistics, "rounds"));
    Measured measured = tool_input::fromSummary(*mean, toNumber(member(statistics, "stddev")), rounds);
    const QList<double> data = json_input::toNumbers(member(statistics, "data"));
    if (!data.isEmpty() && (!rounds || double(data.size()) == *rounds)) {
        measured.setSamples(data);
        return measured;
    }
    if (!data.isEmpty()) {
        reading.noteAbout("The raw data does not cover every round, so the file's statistics were used for",
                          test);
    }
    measured.reportedMinimum = toNumber(member(statistics, "min"));
    measured.reportedMaximum = toNumber(member(statistics, "max"));
    return measured;
}

void readSystem(const Json& root, Run& run) {
    const Json& machine = member(root, "machine_info");
    const Json& cpu = member(machine, "cpu");
    const auto fact = [&](std::string_view key) { return toText(member(machine, key)); };
    QStringList brands = {toText(member(cpu, "brand_raw")), toText(member(cpu, "brand")), fact("processor")};
    brands.removeAll(QString());
    addProperty(run.hardware, "Processor", brands.value(0));
    addProperty(run.hardware, "CPUs", toText(member(cpu, "count")));
    addProperty(run.hardware, "Architecture", fact("machine"));
    addProperty(run.software, "OS", fact("system"));
    addProperty(run.software, "Kernel", fact("release"));
    addProperty(run.software, "Compiler", fact("python_compiler"));
    addProperty(run.software, "Python", fact("python_implementation") + ' ' + fact("python_version"));
    addProperty(run.software, "pytest-benchmark", toText(member(root, "version")));
    addProperty(run.details, "Host name", fact("node"));

    const Json& commit = member(root, "commit_info");
    addProperty(run.details, "Project", toText(member(commit, "project")));
    addProperty(run.details, "Branch", toText(member(commit, "branch")));
    addProperty(run.details, "Commit",
                toText(member(commit, "id")) +
                    (member(commit, "dirty") == true ? " with local changes" : ""));
    run.timestamp = tool_input::timestampOf(toText(member(root, "datetime")));
}

bool recognizes(const Source& source) {
    return json_input::hasKeys(source, {"machine_info", "python_version"}) ||
           json_input::hasKeys(source, {"benchmarks", "stats", "rounds"});
}

Reading read(const Source& source) {
    const json_input::Parsed parsed = json_input::parse(source);
    ToolReading reading(source);
    reading.setPackageWord("Module");
    readSystem(parsed.root, reading.runAt(reading.run({})));

    const Json& benchmarks = member(parsed.root, "benchmarks");
    const auto keyOf = [](const TestName& name, const QString& options) {
        return name.module + '\n' + name.test + '\n' + options;
    };
    QHash<QString, int> uses;
    for (const Json& benchmark : benchmarks) {
        ++uses[keyOf(nameOf(benchmark), namedParameters(benchmark))];
    }
    for (const Json& benchmark : benchmarks) {
        const TestName name = nameOf(benchmark);
        if (!json_input::isWhole(benchmark)) {
            continue;
        }
        if (name.test.isEmpty()) {
            reading.note("An entry was skipped because it names no test.");
            continue;
        }
        QString options = namedParameters(benchmark);
        if (!name.id.isEmpty() && (options.isEmpty() || uses.value(keyOf(name, options)) > 1)) {
            options = "Case: " + name.id;
        }
        const int result = reading.result({.title = name.test,
                                           .arguments = name.module,
                                           .description = options,
                                           .unit = "s",
                                           .direction = Direction::Lower});
        reading.add(result, 0, {outcomeOf(member(benchmark, "stats"), name.test, reading)});
    }
    return reading.finishReading(parsed.isCutShort);
}

} // namespace

extern const Format format{"pytest-benchmark JSON", "*.json", recognizes, read};

} // namespace benchloupe::pytest_benchmark
