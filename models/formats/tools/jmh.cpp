#include "models/formats/tools/tool_input.h"
#include "models/results/metric_roles.h"
#include "models/statistics/samples.h"
#include "models/statistics/student_t.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <algorithm>
#include <cmath>

namespace benchloupe::jmh {
namespace {

using namespace json_input;
using tool_input::ToolResults;

/// The mean of a fork's [value, count] pairs, which the sampling mode writes for each iteration.
std::optional<double> histogramMean(const Json& fork) {
    double sum = 0;
    double count = 0;
    for (const Json& iteration : fork) {
        for (const Json& bucket : iteration) {
            if (const QList<double> pair = toNumbers(bucket); pair.size() == 2) {
                sum += pair[0] * pair[1];
                count += pair[1];
            }
        }
    }
    return count > 0 && std::isfinite(sum / count) ? std::optional(sum / count) : std::nullopt;
}

/// Iterations of one fork share its compiled code and heap layout, so each fork is a repeat, and one sample.
Measured fromForks(double score, const Json& metric) {
    QList<Repeat> repeats;
    QList<double> iterations;
    for (const Json& fork : member(metric, "rawData")) {
        if (const QList<double> scores = toNumbers(fork); !scores.isEmpty()) {
            repeats.append(Measured::fromSamples(scores).asRepeat());
            iterations += scores;
        }
    }
    for (const Json& fork : member(metric, "rawDataHistogram")) {
        if (const std::optional<double> forkMean = histogramMean(fork)) {
            repeats.append(Repeat{*forkMean});
        }
    }
    const auto forks = repeats.size();
    Measured measured = forks > 1    ? Measured::fromRepeats(repeats)
                        : forks == 1 ? Measured::fromSamples({repeats[0].value})
                                     : Measured();
    measured.value = score;
    if (iterations.size() > forks) {
        measured.setExtremes(std::ranges::min(iterations), std::ranges::max(iterations));
    }
    return measured;
}

Outcome primaryOutcome(const Json& entry, const QString& title, ToolResults& results) {
    const Json& metric = member(entry, "primaryMetric");
    const std::optional<double> score = numberAt(metric, "score");
    if (!score) {
        return Failed{entry.contains("failure") ? textAt(entry, "failure") : "The file gives no score."};
    }
    Measured measured = fromForks(*score, metric);
    if (measured.samples.isEmpty()) {
        measured.count = int(std::clamp(numberAt(entry, "forks").value_or(1), 1.0, 1e6));
        const double iterations = measured.count * numberAt(entry, "measurementIterations").value_or(0);
        const double halfWidth = numberAt(metric, "scoreError").value_or(-1);
        if (measured.count > 1 && iterations > 1 && halfWidth >= 0 && member(entry, "mode") != "sample") {
            // JMH's scoreError is the half-width of a 99.9% interval.
            measured.standardError = halfWidth / tQuantile(0.9995, iterations - 1);
            measured.count = int(std::min(iterations, 1e9));
            results.noteAbout(NoteKind::Conditions,
                              "Without each fork's figures, JMH's error does not show how forks differ, so "
                              "they count as one run for",
                              title);
        } else if (measured.count > 1) {
            results.noteAbout(NoteKind::Conditions, "Without raw data there is no SE for", title);
        }
    }
    if (measured.count == 1) {
        results.noteAbout(
            NoteKind::Conditions,
            "Iterations within one fork are not independent, so a verdict needs two forks or more "
            "(-f 5). There is only one for",
            title);
    }
    return measured;
}

QList<Property> optionsOf(const Json& entry) {
    QList<Property> options = tool_input::sortedByName(tool_input::propertiesIn(member(entry, "params")));
    if (numberAt(entry, "threads").value_or(1) != 1) {
        options.append({"Threads", textAt(entry, "threads")});
    }
    // A score is that of a whole batch.
    if (numberAt(entry, "measurementBatchSize").value_or(1) != 1) {
        options.append({"Batch size", textAt(entry, "measurementBatchSize")});
    }
    static const QHash<QString, QString> modes = {
        {"thrpt", "Throughput"}, {"avgt", "Average time"}, {"sample", "Sampled time"}, {"ss", "Single shot"}};
    const QString mode = textAt(entry, "mode");
    addProperty(options, "Mode", modes.value(mode, mode));
    return options;
}

void addSecondary(Result result, const QString& name, const Json& metric, ToolResults& results) {
    const std::optional<double> score = numberAt(metric, "score");
    if (!score) {
        return; // A profiler whose outcome is text.
    }
    Measured measured = fromForks(*score, metric);
    // For totals and percentiles the score is not the mean of the raw data, so the raw data's spread is
    // dropped.
    if (measured.samples.isEmpty() || std::abs(mean(measured.samples) - *score) > 1e-6 * std::abs(*score)) {
        measured = {.value = *score};
    }
    result.metric = secondaryMetricOfJmh(name, textAt(metric, "scoreUnit"));
    results.add(result, 0, {measured});
}

/// Describes any forks that failed, or returns an empty string. JMH goes on after a failed fork, and leaves
/// it out of the raw data.
QString failedForksOf(const Json& entry) {
    const Json& metric = member(entry, "primaryMetric");
    const auto done =
        qint64(member(metric, "rawData").size()) + qint64(member(metric, "rawDataHistogram").size());
    const auto asked = qint64(std::clamp(numberAt(entry, "forks").value_or(0), 0.0, 1e6));
    return entry.contains("failure") ? textAt(entry, "failure")
           : done > 0 && done < asked
               ? "Only " + QString::number(done) + " of " + counted(asked, "fork") + " gave figures."
               : QString();
}

bool addEntry(const Json& entry, ToolResults& results) {
    const QString name = textAt(entry, "benchmark");
    if (name.isEmpty()) {
        return false;
    }
    Result result{.title = name.section('.', -2),
                  .name = name,
                  .arguments = name.count('.') > 1 ? name.section('.', 0, -3) : QString(),
                  .options = Options(optionsOf(entry)),
                  .metric = {.unit = textAt(member(entry, "primaryMetric"), "scoreUnit"),
                             .role = MetricRole::Performance}};
    const bool isThroughput = member(entry, "mode") == "thrpt";
    result.metric.name = isThroughput ? "throughput" : "time";
    const Direction ofMode = isThroughput ? Direction::Higher : Direction::Lower;
    const Direction ofUnit = Unit::of(result.metric.unit).direction;
    result.metric.direction = ofUnit == Direction::Unstated ? ofMode : ofUnit;
    if (result.metric.direction != ofMode) {
        results.noteAbout(NoteKind::Assumed,
                          "The mode and the unit disagree on which way is better, and the unit decided for",
                          result.title);
    }
    result = results.apartFromNamesakes(result, 0);
    const Options options = result.options;
    results.add(result, 0,
                {.outcome = primaryOutcome(entry, result.title, results),
                 .remarks = Remarks{.partialFailure = failedForksOf(entry)}});

    for (const auto& [key, metric] : membersOf(member(entry, "secondaryMetrics"))) {
        // Older versions put a middle dot before each name, and the method before the dot of a percentile:
        // "·gc.count", "sort·p0.99".
        const QString metricName = QString::fromStdString(key).section(u'·', -1);
        result.options = options.with({"Metric", metricName});
        addSecondary(result, metricName, metric, results);
    }
    return true;
}

/// Describes the JVM and JMH's settings. Each entry has its own copy, so all distinct values are listed.
void readSystem(const Json& entries, Run& run) {
    const auto distinct = [&](std::initializer_list<std::string_view> keys) {
        QStringList texts;
        for (const Json& entry : entries) {
            QStringList words;
            for (const std::string_view key : keys) {
                // Iterating over a JSON scalar yields that scalar, so lists and single values are handled
                // alike.
                for (const Json& word : member(entry, key)) {
                    words.append(toText(word));
                }
            }
            texts.append(words.join(' '));
        }
        texts.removeAll(QString());
        texts.removeDuplicates();
        return texts.join("; ");
    };
    addProperty(run.software, "JDK", distinct({"jdkVersion"}));
    addProperty(run.software, "JVM", distinct({"vmName", "vmVersion"}));
    addProperty(run.software, "JMH", distinct({"jmhVersion"}));
    addProperty(run.details, "JVM path", distinct({"jvm"}));
    addProperty(run.details, "JVM arguments", distinct({"jvmArgs"}));
    addProperty(run.details, "Forks", distinct({"forks"}));
    addProperty(run.details, "Warm-up iterations", distinct({"warmupIterations"}));
    addProperty(run.details, "Iterations", distinct({"measurementIterations"}));
    addProperty(run.details, "Iteration time", distinct({"measurementTime"}));
}

bool recognizes(const Source& source) {
    const auto isEntry = [](const Json& entry) {
        return entry.contains("benchmark") &&
               (entry.contains("primaryMetric") || entry.contains("jmhVersion"));
    };
    const Json& root = source.json().root;
    return isEntry(root) || std::any_of(root.begin(), root.end(), isEntry);
}

FileContents read(const Source& source) {
    const Parsed& parsed = source.json();
    ToolResults results(source);
    results.setPackageWord("Package");
    const Json lone = parsed.root.contains("benchmark") ? Json::array({parsed.root}) : Json();
    const Json& entries = lone.is_null() ? parsed.root : lone;
    readSystem(entries, results.runAt(results.run({})));
    results.forEachEntry(entries, [&](const Json& entry) { return addEntry(entry, results); });
    return results.finishFile(parsed.isCutShort);
}

} // namespace

extern const Format format{"JMH JSON", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::jmh
