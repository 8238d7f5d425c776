#include "models/combining/run_naming.h"
#include "models/formats/io/source.h"
#include "models/formats/tools/tool_input.h"
#include "models/units/unit.h"

namespace benchloupe::benchmark_action {

/// github-action-benchmark's history, and the JSON that it takes from other tools.
namespace {

using json_input::Json;
using json_input::member;
using json_input::toNumber;
using json_input::toText;

constexpr QByteArrayView opening = "window.BENCHMARK_DATA";

/// The action goes by the tool alone, which is wrong for JMH's throughput.
Direction directionOf(const QString& tool, const QString& unit) {
    if (tool.startsWith("custom")) {
        return tool.contains("Bigger") ? Direction::Higher : Direction::Lower;
    }
    if (const Direction ofUnit = Unit::of(unit).direction; isDirected(ofUnit)) {
        return ofUnit;
    }
    return tool == u"benchmarkjs" || tool == u"pytest" ? Direction::Higher : Direction::Lower;
}

void addBenches(const Json& benches, const QString& tool, RunPosition run, tool_input::ToolResults& results) {
    QSet<QString> names;
    for (const Json& bench : benches) {
        const std::optional<double> value = toNumber(member(bench, "value"));
        const QString name = toText(member(bench, "name"));
        // Go's further metrics can follow the unit.
        const QString unit = toText(member(bench, "unit")).section('\t', 0, 0).trimmed();
        if (!value || name.isEmpty() || !json_input::isWhole(bench)) {
            continue;
        }
        // Namesakes in one entry are different benchmarks, which only their order tells apart.
        const QString title = takeFreeName(unit + '\n' + name, names).section('\n', 1);
        const Metric metric{.unit = unit,
                            .direction = tool.isEmpty() ? Direction::Unstated : directionOf(tool, unit)};
        results.add(results.result({.title = title, .name = name, .metric = metric}), run,
                    {Measured{*value}});
    }
}

/// Of a commit only the id is kept: its message and its authors are no results.
FileContents readHistory(const Source& source) {
    QByteArray text = source.text().trimmed();
    text.chop(text.endsWith(';') ? 1 : 0);
    const json_input::Parsed parsed = json_input::parse(text, std::max<qsizetype>(text.indexOf('{'), 0));
    if (!parsed.fault.isEmpty()) {
        throw FileError(source.name(), parsed.fault, parsed.faultLine);
    }
    tool_input::ToolResults results(source);
    const Json& suites = member(parsed.root, "entries");
    const bool hasSuites =
        std::ranges::count_if(suites, [](const Json& suite) { return suite.is_array(); }) > 1;
    QSet<QString> names;
    for (const auto& item : suites.items()) {
        const QString suite = QString::fromStdString(item.key());
        for (const Json& entry : item.value()) {
            if (!entry.is_object() || !json_input::isWhole(entry)) {
                continue;
            }
            const QString commit = toText(member(member(entry, "commit"), "id"));
            const std::optional<double> date = toNumber(member(entry, "date"));
            const Timestamp time = date ? tool_input::timeSince1970(*date / 1000) : Timestamp();
            const RunPosition position = results.run(takeFreeName(
                (hasSuites ? suite + ", " : QString()) + (commit.isEmpty() ? time.day() : commit.left(7)),
                names));
            Run& run = results.runAt(position);
            run.commit = commit;
            run.time = time;
            tool_input::addProperty(run.details, "Suite", hasSuites ? suite : QString());
            addBenches(member(entry, "benches"), toText(member(entry, "tool")), position, results);
        }
        if (!hasSuites && item.value().is_array()) {
            results.set().title = suite;
        }
    }
    return results.finishFile(parsed.isCutShort);
}

bool isHistory(const Source& source) {
    return QByteArrayView(source.text())
               .first(std::min<qsizetype>(source.text().size(), 200))
               .trimmed()
               .startsWith(opening) ||
           json_input::hasKeys(source.json().root, {"lastUpdate", "entries"});
}

bool recognizes(const Source& source) {
    return isHistory(source) || (source.json().root.is_array() &&
                                 json_input::anyHasKeys(source.json().root, {"name", "unit", "value"}));
}

FileContents read(const Source& source) {
    if (isHistory(source)) {
        return readHistory(source);
    }
    const json_input::Parsed& parsed = source.json();
    if (!parsed.fault.isEmpty()) {
        throw FileError(source.name(), parsed.fault, parsed.faultLine);
    }
    tool_input::ToolResults results(source);
    addBenches(parsed.root, {}, results.run({}), results);
    if (json_input::anyHasKeys(parsed.root, {"range"})) {
        results.note(NoteKind::LeftOut, "A “range” is free text that can mean anything, so it was not used.");
    }
    return results.finishFile(parsed.isCutShort);
}

} // namespace

extern const Format format{"github-action-benchmark", "*.js *.json", recognizes, read};

} // namespace benchloupe::benchmark_action
