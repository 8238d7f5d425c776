#include "models/combining/command_comparison.h"
#include "models/combining/run_naming.h"
#include "models/formats/tools/tool_input.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"

#include <algorithm>
#include <ranges>

namespace benchloupe::hyperfine {
namespace {

using namespace json_input;
using tool_input::ToolResults;

struct Entry {
    QString command;
    QList<Property> parameters;
    const Json* row = nullptr;
    QString runName;
};

/// Recovers the command template, such as "make -j {N}", by a depth-first search along all the entries'
/// commands at once. Replacing values would not do: with N = 1, "v1 input-1.txt" has only one placeholder.
class TemplateSearch {
public:
    explicit TemplateSearch(QList<Entry*> entries) : m_entries(std::move(entries)) {}

    std::optional<QString> find() const {
        const QList<Property>& parameters = m_entries.first()->parameters;
        if (std::ranges::any_of(m_entries, [&](const Entry* entry) {
                return entry->parameters.size() != parameters.size();
            })) {
            return std::nullopt;
        }
        QString text;
        QList<Step> open = {{QList<qsizetype>(m_entries.size(), 0), 0, {}}};
        for (qsizetype budget = 20 * (m_entries.first()->command.size() + 5); budget > 0 && !open.isEmpty();
             --budget) {
            const Step step = open.takeLast();
            text.truncate(step.textBefore);
            text += step.piece;
            if (all([&](qsizetype at) { return rest(step, at).isEmpty(); })) {
                return text;
            }
            const QString character = rest(step, 0).left(1).toString();
            tryStep(
                step, {{}, text.size(), character}, [&](qsizetype) { return character; }, open);
            for (qsizetype which = 0; which < std::min(parameters.size(), mostParameters); ++which) {
                if (mayStandHere(step, which)) {
                    tryStep(
                        step, {{}, text.size(), '{' + parameters[which].name + '}'},
                        [&](qsizetype at) { return m_entries[at]->parameters.at(which).value; }, open);
                }
            }
        }
        return std::nullopt;
    }

private:
    static constexpr qsizetype mostParameters = 32;

    struct Step {
        QList<qsizetype> cursors; ///< The position in each command after `piece`.
        qsizetype textBefore = 0;
        QString piece;
    };

    template <typename Predicate>
    bool all(Predicate holds) const {
        return std::ranges::all_of(std::views::iota(qsizetype(0), m_entries.size()), holds);
    }

    QStringView rest(const Step& step, qsizetype at) const {
        return QStringView(m_entries[at]->command).sliced(step.cursors[at]);
    }

    /// Whether parameter `which` may be a placeholder here. A value that is the same in all entries could
    /// match by chance, so it must be a whole word.
    bool mayStandHere(const Step& step, qsizetype which) const {
        const QString& value = m_entries.first()->parameters.at(which).value;
        const QString& command = m_entries.first()->command;
        const auto isWordAt = [&](qsizetype at) {
            return at >= 0 && at < command.size() && command[at].isLetterOrNumber();
        };
        return !all([&](qsizetype at) { return m_entries[at]->parameters.at(which).value == value; }) ||
               (!isWordAt(step.cursors[0] - 1) && !isWordAt(step.cursors[0] + value.size()));
    }

    template <typename Expansion>
    void tryStep(const Step& from, Step next, Expansion expansionIn, QList<Step>& open) const {
        const bool fits = all([&](qsizetype at) {
            next.cursors.append(from.cursors[at] + expansionIn(at).size());
            return rest(from, at).startsWith(expansionIn(at));
        });
        if (fits && next.cursors != from.cursors) {
            open.append(std::move(next));
        }
    }

    QList<Entry*> m_entries;
};

QList<Property> parametersOf(const Json& row) {
    QList<Property> parameters = tool_input::propertiesIn(member(row, "parameters"));
    // Up to 1.10 there was one parameter, and the file did not name it.
    addProperty(parameters, "parameter", textAt(row, "parameter"));
    return tool_input::sortedByName(parameters);
}

/// Names each run by its command template. Returns false if one cannot be found. hyperfine times every
/// command once for each set of parameter values, so the n-th entry of each set has the n-th template.
bool nameRunsByTemplate(QList<Entry>& entries) {
    QHash<QString, qsizetype> entriesWithValues;
    QList<QList<Entry*>> scans;
    for (Entry& entry : entries) {
        const qsizetype position = entriesWithValues[Options(entry.parameters).text()]++;
        scans.resize(std::max(scans.size(), position + 1));
        scans[position].append(&entry);
    }
    for (const QList<Entry*>& scan : std::as_const(scans)) {
        const std::optional<QString> found = TemplateSearch(scan).find();
        if (!found) {
            return false;
        }
        for (Entry* entry : scan) {
            entry->runName = *found;
        }
    }
    return true;
}

/// Handles --reference, where only the first command has no parameters: each entry becomes a run of a single
/// result, so that all are compared with the first. Returns false for any other file.
bool nameRunsAgainstReference(QList<Entry>& entries) {
    const auto hasParameters = [](const Entry& entry) { return !entry.parameters.isEmpty(); };
    if (entries.size() < 2 || hasParameters(entries[0]) ||
        !std::all_of(entries.begin() + 1, entries.end(), hasParameters)) {
        return false;
    }
    for (Entry& entry : entries) {
        const bool isShared = std::ranges::count(entries, entry.command, &Entry::command) > 1;
        const QString remark =
            hasParameters(entry) ? QString(Options(entry.parameters).text()).replace(": ", "=") : "reference";
        entry.runName = isShared ? entry.command + " (" + remark + ')' : entry.command;
        entry.parameters.clear();
    }
    return true;
}

/// The fallback, for commands with names of their own and for hand-made files: finds a template for each
/// entry separately. If no two share one, each command is a run, without parameters.
void nameRunsOneByOne(QList<Entry>& entries) {
    QSet<QString> names;
    for (Entry& entry : entries) {
        entry.runName = TemplateSearch({&entry}).find().value_or(entry.command);
        names.insert(entry.runName);
    }
    if (names.size() == entries.size()) {
        for (Entry& entry : entries) {
            entry.runName = entry.command;
            entry.parameters.clear();
        }
    }
}

Measurement measurementOf(const Entry& entry, ToolResults& results) {
    const Json& row = *entry.row;
    const QList<double> times = toNumbers(member(row, "times"));
    const std::optional<double> mean = numberAt(row, "mean");
    if (!mean && times.isEmpty()) {
        return {Failed{row.contains("error") ? textAt(row, "error") : "The file gives no time."}};
    }
    const Json& codes = member(row, "exit_codes");
    const auto executions = qint64(codes.is_array() ? codes.size() : 0);
    Measured measured;
    if (times.isEmpty()) {
        measured = tool_input::fromSummary(*mean, numberAt(row, "stddev"),
                                           numberAt(row, "runs").value_or(double(executions)));
        measured.setExtremes(numberAt(row, "min"), numberAt(row, "max"));
    } else {
        measured = Measured::fromSamples(times);
        measured.value = mean.value_or(measured.value);
    }
    Measurement measurement{.outcome = measured, .durations = times};
    if (const auto failures = std::count_if(codes.begin(), codes.end(),
                                            [](const Json& code) { return toNumber(code) != 0.0; })) {
        measurement.remarks.edit().partialFailure = measurement.remarks.edit().footnote =
            QString::number(failures) + " of " + counted(executions, "execution") + " exited with an error.";
        results.noteAbout(NoteKind::Conditions, "The times include executions that exited with an error, for",
                          quoted(entry.command));
    } else if (row.contains("error")) {
        measurement.remarks.edit().partialFailure = textAt(row, "error");
    }
    return measurement;
}

/// Adds CPU times and peak memory. `peakSoFar` is the highest peak of the file's earlier commands. hyperfine
/// reports the peak over all its children so far, so a figure equal to `peakSoFar` is unreliable and is left
/// out.
void addResources(const Entry& entry, RunPosition run, double& peakSoFar, ToolResults& results) {
    const auto add = [&](const QString& title, const Metric& metric, const Measured& measured) {
        results.add({.title = title, .options = Options(entry.parameters), .metric = metric}, run,
                    {measured});
    };
    if (const std::optional<double> user = numberAt(*entry.row, "user")) {
        add(commandMetricTitles[1],
            {"user CPU time", "s (user CPU)", Direction::Lower, false, MetricRole::Detail}, {*user});
    }
    if (const std::optional<double> system = numberAt(*entry.row, "system")) {
        add(commandMetricTitles[2],
            {"system CPU time", "s (system CPU)", Direction::Lower, false, MetricRole::Detail}, {*system});
    }
    const QList<double> peaks = toNumbers(member(*entry.row, "memory_usage_byte"));
    const double peak = peaks.isEmpty() ? 0 : std::ranges::max(peaks);
    if (peak > 0 && peak == peakSoFar) {
        results.setAside("hyperfine gives the peak memory of an earlier command, and not their own, for",
                         quoted(entry.command));
    } else if (peak > 0) {
        add(commandMetricTitles[3], {"peak memory", "bytes", Direction::Lower, false, MetricRole::Cost},
            Measured::fromSamples(peaks));
    }
    peakSoFar = std::max(peakSoFar, peak);
}

bool recognizes(const Source& source) {
    const Json& entries = member(source.json().root, "results");
    return anyHasKeys(entries, {"command", "mean"}) || anyHasKeys(entries, {"command", "times"});
}

FileContents read(const Source& source) {
    const Parsed& parsed = source.json();
    ToolResults results(source);
    QList<Entry> entries;
    results.forEachEntry(member(parsed.root, "results"), [&](const Json& row) {
        const bool isNamed = member(row, "command").is_string();
        if (isNamed) {
            entries.append({textAt(row, "command"), parametersOf(row), &row, {}});
        }
        return isNamed;
    });
    if (!nameRunsAgainstReference(entries) && !nameRunsByTemplate(entries)) {
        nameRunsOneByOne(entries);
    }
    QHash<int, QSet<QString>> namesInResult;
    double peakMemory = 0;
    for (const Entry& entry : std::as_const(entries)) {
        const ResultPosition result = results.result({.title = commandMetricTitles.first(),
                                                      .options = Options(entry.parameters),
                                                      .metric = tool_input::timeMetric("s")});
        // One command is often timed twice, after different --prepare steps.
        const QString wanted = entry.runName.trimmed().isEmpty() ? "(empty)" : entry.runName.simplified();
        const QString name = takeFreeName(wanted, namesInResult[result]);
        if (name != wanted) {
            results.noteAbout(NoteKind::Combined,
                              "A command that was timed more than once became several runs:", quoted(wanted));
        }
        const RunPosition run = results.run(name);
        results.runAt(run).details = {{commandDetail(), name}};
        results.add(result, run, measurementOf(entry, results));
        addResources(entry, run, peakMemory, results);
    }
    return results.finishFile(parsed.isCutShort);
}

} // namespace

extern const Format format{"hyperfine JSON", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::hyperfine
