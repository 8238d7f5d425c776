#include "models/combining/run_naming.h"
#include "models/formats/tools/tool_input.h"
#include "models/units/unit.h"

namespace benchloupe::benchmark_action {

/// github-action-benchmark's history, and the JSON that it takes from other tools.
namespace {

using namespace json_input;

constexpr QByteArrayView opening = "window.BENCHMARK_DATA";

/// Which way is better. The action decides by the tool alone, which is wrong for JMH's throughput, so the
/// unit is preferred.
Direction directionOf(const QString& tool, const QString& unit) {
    if (tool.startsWith("custom")) {
        return tool.contains("Bigger") ? Direction::Higher : Direction::Lower;
    }
    if (const Direction ofUnit = Unit::of(unit).direction; isDirected(ofUnit)) {
        return ofUnit;
    }
    return tool == u"benchmarkjs" || tool == u"pytest" ? Direction::Higher : Direction::Lower;
}

/// Adds the benchmarks of each history entry. Entries mostly list the same benchmarks, so names are worked
/// out again only when the list differs from the previous one.
class BenchReader {
public:
    explicit BenchReader(tool_input::ToolResults& results) : m_results(results) {}

    void add(const Json& benches, const QString& tool, RunPosition run) {
        const auto isKnown = [](const Json& bench, const Known& known) {
            return member(bench, "name") == known.name && member(bench, "unit") == known.unit;
        };
        if (tool != m_tool || !std::ranges::equal(benches, m_known, isKnown)) {
            learn(benches, tool);
        }
        auto next = m_known.begin();
        m_results.forEachEntry(benches, [&](const Json& bench) {
            Known& known = *next++;
            if (known.isRepeated || known.result.name.isEmpty()) {
                return known.isRepeated;
            }
            known.position = known.position < 0 ? m_results.resultInAnyUnit(known.result) : known.position;
            const std::optional<double> value = numberAt(bench, "value");
            const Measurement measurement{value ? Outcome(Measured{*value})
                                                : Failed{"The file gives no value."}};
            const QString& unit = m_results.resultAt(known.position).metric.unit;
            m_results.add(
                known.position, run,
                unit == known.result.metric.unit
                    ? measurement
                    : convertedMeasurement(measurement, Unit::of(known.result.metric.unit), Unit::of(unit)));
            return true;
        });
    }

private:
    struct Known {
        Json name;
        Json unit;
        Result result;
        bool isRepeated = false; ///< The row duplicates or summarises another, and is skipped.
        ResultPosition position;
    };

    void learn(const Json& benches, const QString& tool) {
        m_tool = tool;
        m_known.clear();
        QSet<QString> all;
        for (const Json& bench : benches) {
            all.insert(textAt(bench, "name"));
        }
        QSet<QString> titles;
        QString latestTest;
        QHash<QString, QString> titleOfFamily; // By unit family, for the latest test only.
        for (const Json& bench : benches) {
            const QString name = textAt(bench, "name");
            // Go's further metrics can follow the unit.
            const QString unit = textAt(bench, "unit").section('\t', 0, 0).trimmed();
            const std::optional<QString> test = testOf(name, unit, all);
            // Rows of one name in an entry are different benchmarks, and get numbered titles. The exception
            // is consecutive rows from Go, which are the repeats of -count.
            const QString family = Unit::of(unit).family;
            if (test && (std::exchange(latestTest, *test) != *test || tool != u"go")) {
                titleOfFamily.clear();
            }
            if (test && !titleOfFamily.contains(family)) {
                titleOfFamily.insert(family,
                                     takeFreeName(family + '\n' + *test, titles).mid(family.size() + 1));
            }
            const QString title = titleOfFamily.value(family);
            m_known.push_back(
                {member(bench, "name"),
                 member(bench, "unit"),
                 {.title = title,
                  .name = name,
                  .metric = {.unit = unit,
                             .direction = tool.isEmpty() ? Direction::Unstated : directionOf(tool, unit)}},
                 !test});
        }
    }

    /// The test that a row belongs to, or nothing if the row is redundant. The action lists a Go line both
    /// whole and as "Name - unit" for each metric. It also lists each repetition and statistic of Google
    /// Benchmark as a time.
    std::optional<QString> testOf(const QString& name, const QString& unit, const QSet<QString>& all) {
        static const QRegularExpression statistic("_(mean|median|stddev|cv|BigO|RMS)$");
        if (m_tool == u"go") {
            const QString ending = " - " + unit;
            return all.contains(name + ending)
                       ? std::nullopt
                       : std::optional(name.endsWith(ending) ? name.chopped(ending.size()) : name);
        }
        const QRegularExpressionMatch match = statistic.match(name);
        const QString test = match.hasMatch() ? name.left(match.capturedStart()) : name;
        const bool isFit = match.captured(1) == u"BigO" || match.captured(1) == u"RMS";
        if (m_tool != u"googlecpp" || !(isFit || all.contains(test + "_mean"))) {
            return name;
        }
        if (match.captured(1) == u"mean") {
            return test;
        }
        m_results.setAside(
            "Of Google Benchmark's repetitions, statistics and fits, only the mean is used, for", test);
        return std::nullopt;
    }

    tool_input::ToolResults& m_results;
    QString m_tool;
    std::vector<Known> m_known;
};

/// Reads the action's history, with a run for each entry. Of a commit only the id is kept, not its message or
/// authors.
FileContents readHistory(const Source& source) {
    const QByteArrayView whole = QByteArrayView(source.text()).trimmed();
    const QByteArray text = QByteArray::fromRawData(
        source.text().constData(), whole.end() - source.text().constData() - (whole.endsWith(';') ? 1 : 0));
    Parsed parsed = json_input::parse(text, std::max<qsizetype>(text.indexOf('{'), 0));
    parsed.refuseIfFaulty(source.name());
    tool_input::ToolResults results(source);
    BenchReader reader(results);
    Json suites = parsed.root.contains("entries") ? std::move(parsed.root["entries"]) : Json();
    const bool hasSuites =
        std::ranges::count_if(suites, [](const Json& suite) { return suite.is_array(); }) > 1;
    QSet<QString> names;
    for (const auto& item : suites.items()) {
        const QString suite = QString::fromStdString(item.key());
        for (Json& entry : item.value()) {
            if (!entry.is_object() || !isWhole(entry)) {
                continue;
            }
            const QString commit = textAt(member(entry, "commit"), "id");
            const Timestamp time = tool_input::timeSince1970(numberAt(entry, "date"), 1000);
            const RunPosition position = results.run(takeFreeName(
                (hasSuites ? suite + ", " : QString()) + (commit.isEmpty() ? time.day() : commit.left(7)),
                names));
            Run& run = results.runAt(position);
            run.commit = commit;
            run.time = time;
            addProperty(run.details, "Suite", hasSuites ? suite : QString());
            reader.add(member(entry, "benches"), textAt(entry, "tool"), position);
            // Free each entry once it is read, to limit peak memory.
            entry = nullptr;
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
           hasKeys(source.json().root, {"lastUpdate", "entries"});
}

bool recognizes(const Source& source) {
    return isHistory(source) ||
           (source.json().root.is_array() && anyHasKeys(source.json().root, {"name", "unit", "value"}));
}

FileContents read(const Source& source) {
    if (isHistory(source)) {
        return readHistory(source);
    }
    const Parsed& parsed = source.json();
    parsed.refuseIfFaulty(source.name());
    tool_input::ToolResults results(source);
    BenchReader(results).add(parsed.root, {}, results.run({}));
    if (anyHasKeys(parsed.root, {"range"})) {
        results.note(NoteKind::LeftOut, "A “range” is free text that can mean anything, so it was not used.");
    }
    return results.finishFile(parsed.isCutShort);
}

} // namespace

extern const Format format{"github-action-benchmark", "*.js *.json", recognizes, read};

} // namespace benchloupe::benchmark_action
