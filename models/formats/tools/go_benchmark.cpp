#include "models/formats/tools/go_lines.h"
#include "models/formats/tools/tool_input.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <algorithm>

namespace benchloupe::go_benchmark {
namespace {

using tool_input::ToolResults;

bool isFailure(const Record& record) {
    return record.figures.size() == 1 && std::holds_alternative<Failed>(record.figures.first().second);
}

/// Splits "Sort/n=10-8" into "Sort/n=10" and "8", which may be GOMAXPROCS.
std::pair<QString, QString> splitSuffix(const QString& name) {
    const qsizetype dash = name.lastIndexOf('-');
    const QString suffix = name.mid(dash + 1);
    // Go appends nothing for one processor, so the "-1" of "Put/shard-1" belongs to the name.
    return dash >= 0 && suffix.toUInt() > (name.contains('/') ? 1 : 0) ? std::pair(name.left(dash), suffix)
                                                                       : std::pair(name, QString());
}

/// A run name for each configuration, made of the values of the keys that differ between lines of the same
/// benchmark, such as "commit".
QStringList runNames(const Lines& file) {
    QHash<QString, qsizetype> latest;
    QSet<std::pair<qsizetype, qsizetype>> changes;
    for (const Record& record : file.records) {
        const QString key = record.package + ' ' + splitSuffix(record.name).first;
        changes.insert({latest.value(key, record.configuration), record.configuration});
        latest.insert(key, record.configuration);
    }
    QSet<QString> changing;
    for (const auto& [before, after] : std::as_const(changes)) {
        const Configuration& later = file.configurations[after];
        for (auto setting = later.begin(); setting != later.end(); ++setting) {
            if (file.configurations[before].value(setting.key()) != setting.value()) {
                changing.insert(setting.key());
            }
        }
    }
    const auto namesBy = [&](const QStringList& keys) {
        return listOf(file.configurations, [&](const Configuration& configuration) {
            const auto valueOf = [&](const QString& key) -> QString {
                return configuration.value(key).isEmpty() ? "no " + key : configuration.value(key);
            };
            return listOf(keys, valueOf).join(", ");
        });
    };

    QStringList keys(changing.begin(), changing.end());
    keys.sort();
    // Keys such as a commit's hash, date and label change together. Use the shortest that is enough alone.
    QStringList best = namesBy(keys);
    for (const QString& key : std::as_const(keys)) {
        const QStringList names = namesBy({key});
        if (distinctCount(names) == distinctCount(best) && names.join("").size() < best.join("").size()) {
            best = names;
        }
    }
    return best;
}

/// "Sort/random/n=10" is the test "Sort" with the options "Case: random - n: 10".
Result resultNamed(const QString& name, const QString& processors) {
    const QStringList parts = name.split('/');
    QList<Property> options;
    int cases = 0;
    for (const QString& part : parts.sliced(1)) {
        if (const qsizetype equals = part.indexOf('='); equals > 0) {
            options.append({part.left(equals), part.mid(equals + 1)});
        } else {
            options.append({++cases == 1 ? "Case" : "Case " + QString::number(cases), part});
        }
    }
    addProperty(options, "GOMAXPROCS", processors);
    const QString title = parts.first().mid(parts.first().startsWith('_') ? 1 : 0);
    return {.title = title.isEmpty() ? "Benchmark" : title, .options = Options(options)};
}

/// Tells the "-8" that Go appends for GOMAXPROCS (unless it is 1) from a "-8" that is part of the name, as in
/// "size-8".
class Suffixes {
public:
    Suffixes(const QList<Record>& records, const QStringList& runs) {
        for (const Record& record : records) {
            if (!isFailure(record)) {
                m_ofRun[runs[record.configuration]].insert(splitSuffix(record.name).second);
                m_names.insert(record.name);
            }
        }
        for (const QString& name : std::as_const(m_names)) {
            // The suffix is certainly GOMAXPROCS if it follows a function's name, which cannot contain a
            // dash, or if the name also occurs without it, as under -cpu 1,8.
            if (const auto [base, suffix] = splitSuffix(name);
                !base.contains('/') || m_names.contains(base)) {
                m_certain.insert(suffix);
                m_bases.insert(base);
            }
        }
        m_vary =
            std::any_of(m_ofRun.cbegin(), m_ofRun.cend(), [](const auto& all) { return all.size() > 1; });
    }

    /// The run's GOMAXPROCS, or empty if it varies within a run. A constant one is a fact about the run and
    /// not an option, so that machines with different core counts can be compared.
    QString processorsOf(const QString& run) const {
        if (m_vary || !m_ofRun.contains(run)) {
            return {};
        }
        return ofRun(run).isEmpty() ? "1" : ofRun(run);
    }

    Result resultOf(const QString& name, const QString& run) const {
        const auto [base, suffix] = splitSuffix(name);
        if (!m_vary) {
            return resultNamed(suffix == ofRun(run) || !base.contains('/') ? base : name, {});
        }
        // If the file has "shard-2-4" but no "shard", then "shard-2" is a whole name, run on one processor.
        const bool isWholeName = m_bases.contains(name) && !m_names.contains(base);
        const bool isCertain = !suffix.isEmpty() && m_certain.contains(suffix) && !isWholeName;
        const bool hasScan = m_certain.size() > (m_certain.contains(QString()) ? 1 : 0);
        return isCertain ? resultNamed(base, suffix) : resultNamed(name, hasScan ? "1" : "");
    }

private:
    QString ofRun(const QString& run) const { return m_ofRun.value(run).values().value(0); }

    QHash<QString, QSet<QString>> m_ofRun;
    QSet<QString> m_names;
    QSet<QString> m_certain;
    QSet<QString> m_bases; ///< The names followed by a suffix that is surely GOMAXPROCS.

    bool m_vary = false;
};

void describeRun(Configuration configuration, const QString& processors, Run& run) {
    addProperty(run.hardware, "Processor", configuration.take("cpu"));
    addProperty(run.hardware, "Architecture", configuration.take("goarch"));
    addProperty(run.software, "OS", configuration.take("goos"));
    addProperty(run.details, "GOMAXPROCS", processors);
    run.commit = configuration.value("commit");
    run.time = Timestamp::parse(configuration.value("date"));
    for (auto setting = configuration.cbegin(); setting != configuration.cend(); ++setting) {
        addProperty(run.details, setting.key(), setting.value());
    }
}

using LinesByInvocation = std::map<int, QList<Outcome>>;

/// Pools a result's lines: those of one "go test" are samples, and each "go test" is a repeat. The builder's
/// own pooling is not used, because it would drop equal lines as copies.
Measurement joinLines(const LinesByInvocation& invocations, const Result& result, ToolResults& results) {
    QList<Measurement> repeats;
    bool anyFailed = false;
    for (const auto& [invocation, lines] : invocations) {
        QList<Measurement> samples;
        for (const Outcome& line : lines) {
            samples.append({line});
            anyFailed = anyFailed || samples.last().failed() != nullptr;
        }
        // Skip output that was written twice. Three or more identical times are unlikely to be chance.
        if (const Measurement repeat = joinSamples(samples).measurement;
            samples.size() < 3 || result.metric.unit != u"ns/op" || !repeats.contains(repeat)) {
            repeats.append(repeat);
        }
    }
    const Measurement joined = poolRepeats(repeats).measurement;
    if (joined.succeeded() && anyFailed) {
        results.noteAbout(NoteKind::LeftOut, "Repeats that failed were left out of", result.label());
    }
    return joined;
}

bool isJsonStream(const QByteArray& text) {
    return text.left(200).trimmed().startsWith('{') && text.contains(R"("Action":"output")");
}

/// Extracts the plain output from the events of "go test -json", grouped by package, as packages interleave.
QByteArray textOfJsonStream(const QByteArray& stream, ToolResults& results) {
    static const QRegularExpression looksLikeResult(R"(^\h*+\{|^FAIL\h|/op\b)");
    QMap<QString, QByteArray> outputs;
    results.forEachLine(stream, looksLikeResult, [&](const QString& line) {
        const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object();
        outputs[event["Package"].toString()] += event["Output"].toString().toUtf8();
        return !event.isEmpty();
    });
    return outputs.values().join();
}

bool recognizes(const Source& source) {
    // Go puts spaces before the unit, where a pasted table has a tab. A tab is accepted only before ns/op.
    static const QRegularExpression line(
        R"(^[ \t]*+(?:Benchmark(?![a-z])\S*+[ \t]++\d++[ \t]++[-+.\de]++(?: ++[^\s\d]|\t++ns/op)|)"
        R"(\d++[ \t]++[.\d]++ ns/op|--- FAIL: Benchmark)|\d\t *+[.\d]++ ns/op)",
        QRegularExpression::MultilineOption);
    return source.text().contains(" [build failed]\n") ||
           (source.text().contains("Benchmark") &&
            (isJsonStream(source.text()) || QString::fromUtf8(source.text()).contains(line)));
}

FileContents read(const Source& source) {
    ToolResults results(source);
    results.setPackageWord("Package");
    const Lines file = readLines(
        isJsonStream(source.text()) ? textOfJsonStream(source.text(), results) : source.text(), results);
    const QStringList runs = runNames(file);
    const Suffixes suffixes(file.records, runs);
    QSet<QString> parents;
    for (const Record& record : file.records) {
        if (isFailure(record)) {
            parents.insert(record.package + ' ' + record.name.section('/', 0, -2));
        }
    }
    QHash<QString, Metric> metrics = {
        {"ns/op", tool_input::timeMetric("ns/op")},
        {"B/op", {"memory", "B/op", Direction::Lower, false, MetricRole::Cost}},
        {"allocs/op", {"allocations", "allocs/op", Direction::Lower, false, MetricRole::Cost}},
        {"MB/s", tool_input::throughputMetric("MB/s")}};
    QSet<QString> unitsSeen;
    std::map<std::pair<ResultPosition, RunPosition>, LinesByInvocation> lines;
    for (const Record& record : file.records) {
        // Go also reports the parent of a failed sub-benchmark as failed. Skip the parent.
        if (isFailure(record) && parents.contains(record.package + ' ' + record.name)) {
            continue;
        }
        const QString& runName = runs[record.configuration];
        if (!results.hasRun(runName)) {
            describeRun(file.configurations[record.configuration], suffixes.processorsOf(runName),
                        results.runAt(results.run(runName)));
        }
        Result result = suffixes.resultOf(record.name, runName);

        result.name = "Benchmark" + record.name;
        result.arguments = record.package;
        for (const auto& [unit, outcome] : record.figures) {
            if (!unitsSeen.contains(unit)) {
                unitsSeen.insert(unit);
                Metric& metric = metrics[unit];
                metric.unit = unit;
                metric.direction = file.statedDirections.value(Unit::of(unit).family, metric.direction);
            }
            result.metric = metrics.value(unit);
            lines[{results.result(result), results.run(runName)}][record.invocation].append(outcome);
        }
    }
    for (const auto& [place, outcomes] : lines) {
        results.add(place.first, place.second, joinLines(outcomes, results.resultAt(place.first), results));
    }
    return results.finishFile();
}

} // namespace

extern const Format format{"Go benchmark text", "*.txt *.bench *.out *.log", recognizes, read};

} // namespace benchloupe::go_benchmark
