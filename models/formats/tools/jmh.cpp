#include "models/formats/io/json_input.h"
#include "models/formats/tools/tool_input.h"
#include "models/statistics/samples.h"
#include "models/units/units.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace benchloupe::jmh {
namespace {

using json_input::Json;
using json_input::member;
using json_input::toNumber;
using json_input::toText;
using tool_input::ToolReading;

/// The share of Student's t distribution within ±√freedom × tan(angle): Abramowitz and Stegun, 26.7.3 and 4.
double centralShare(double angle, int freedom) {
    const bool isOdd = freedom % 2 == 1;
    const double cosine = std::cos(angle);
    double sum = 0;
    double term = isOdd ? cosine : 1;
    for (int power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return isOdd ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
}

/// How many SEs make scoreError, which is the half-width of a 99.9% interval.
double errorsInHalfWidth(double iterations) {
    const int freedom = int(std::clamp(iterations - 1, 1.0, 2000.0));
    double low = 0;
    double high = std::numbers::pi / 2;
    for (int step = 0; step < 48; ++step) {
        const double middle = (low + high) / 2;
        (centralShare(middle, freedom) < 0.999 ? low : high) = middle;
    }
    return std::sqrt(freedom) * std::tan(low);
}

/// The mean of a fork's [value, count] pairs, which the sampling mode writes for each iteration.
std::optional<double> histogramMean(const Json& fork) {
    double sum = 0;
    double count = 0;
    for (const Json& iteration : fork) {
        for (const Json& bucket : iteration) {
            if (const QList<double> pair = json_input::toNumbers(bucket); pair.size() == 2) {
                sum += pair[0] * pair[1];
                count += pair[1];
            }
        }
    }
    return count > 0 && std::isfinite(sum / count) ? std::optional(sum / count) : std::nullopt;
}

/// Iterations of one fork share its compiled code and heap layout, so only forks are independent samples.
Measured fromForks(double score, const Json& metric) {
    QList<double> forks;
    QList<double> iterations;
    for (const Json& fork : member(metric, "rawData")) {
        if (const QList<double> scores = json_input::toNumbers(fork); !scores.isEmpty()) {
            forks.append(mean(scores));
            iterations += scores;
        }
    }
    for (const Json& fork : member(metric, "rawDataHistogram")) {
        if (const std::optional<double> forkMean = histogramMean(fork)) {
            forks.append(*forkMean);
        }
    }
    Measured measured{.value = score};
    measured.setSamples(forks);
    if (iterations.size() > forks.size()) {
        measured.reportedMinimum = *std::min_element(iterations.cbegin(), iterations.cend());
        measured.reportedMaximum = *std::max_element(iterations.cbegin(), iterations.cend());
    }
    return measured;
}

Outcome primaryOutcome(const Json& entry, const QString& title, ToolReading& reading) {
    const Json& metric = member(entry, "primaryMetric");
    const std::optional<double> score = toNumber(member(metric, "score"));
    if (!score) {
        return Failed{"The file gives no score."};
    }
    Measured measured = fromForks(*score, metric);
    if (measured.samples.isEmpty()) {
        measured.count = int(std::clamp(toNumber(member(entry, "forks")).value_or(1), 1.0, 1e6));
        const double iterations =
            measured.count * toNumber(member(entry, "measurementIterations")).value_or(0);
        const double halfWidth = toNumber(member(metric, "scoreError")).value_or(-1);
        if (measured.count > 1 && iterations > 1 && halfWidth >= 0 && member(entry, "mode") != "sample") {
            measured.standardError = halfWidth / errorsInHalfWidth(iterations);
            reading.noteAbout(
                "Without raw data the SE comes from JMH's error, which understates how forks differ, for",
                title);
        } else if (measured.count > 1) {
            reading.noteAbout("Without raw data there is no SE for", title);
        }
    }
    if (measured.count == 1) {
        reading.noteAbout(
            "Iterations within one fork are not independent, so a verdict needs two forks or more "
            "(-f 5). There is only one for",
            title);
    }
    return measured;
}

QList<Property> optionsOf(const Json& entry) {
    QList<Property> options;
    if (const Json& parameters = member(entry, "params"); parameters.is_object()) {
        for (const auto& [name, value] : parameters.get_ref<const Json::object_t&>()) {
            options.append({QString::fromStdString(name), toText(value)});
        }
    }
    options = tool_input::sortedByName(options);
    if (toNumber(member(entry, "threads")).value_or(1) != 1) {
        options.append({"Threads", toText(member(entry, "threads"))});
    }
    static const QHash<QString, QString> modes = {
        {"thrpt", "Throughput"}, {"avgt", "Average time"}, {"sample", "Sampled time"}, {"ss", "Single shot"}};
    const QString mode = toText(member(entry, "mode"));
    tool_input::addProperty(options, "Mode", modes.value(mode, mode));
    return options;
}

void addSecondary(Result result, const QString& name, const Json& metric, ToolReading& reading) {
    const std::optional<double> score = toNumber(member(metric, "score"));
    if (!score) {
        return; // A profiler whose outcome is text.
    }
    Measured measured = fromForks(*score, metric);
    // Totals and percentiles are not means of their raw data, so its spread is not theirs.
    if (measured.samples.isEmpty() || std::abs(mean(measured.samples) - *score) > 1e-6 * std::abs(*score)) {
        measured = {.value = *score};
    }
    result.unit = toText(member(metric, "scoreUnit"));
    const bool isCollector = name.startsWith("gc.");
    const bool isCost = (isCollector && !isRateUnit(result.unit)) || result.unit.endsWith("/op");
    result.direction = isCost ? Direction::Lower : Direction::None;
    // Allocating faster may mean wasting more or running faster.
    const int position =
        isCollector && !isCost ? reading.resultWithoutDirection(result) : reading.result(result);
    reading.add(position, 0, {measured});
}

void addEntry(const Json& entry, ToolReading& reading) {
    const QString name = toText(member(entry, "benchmark"));
    if (name.isEmpty()) {
        reading.note("An entry was skipped because it names no benchmark.");
        return;
    }
    const QList<Property> options = optionsOf(entry);
    Result result{.title = name.section('.', -2),
                  .arguments = name.count('.') > 1 ? name.section('.', 0, -3) : QString(),
                  .description = tool_input::optionText(options),
                  .unit = toText(member(member(entry, "primaryMetric"), "scoreUnit"))};
    const bool isThroughput = member(entry, "mode") == "thrpt";
    const Direction ofMode = isThroughput ? Direction::Higher : Direction::Lower;
    const Direction ofUnit = inferDirection(result.unit);
    result.direction = ofUnit == Direction::None ? ofMode : ofUnit;
    if (result.direction != ofMode) {
        reading.noteAbout("The mode and the unit disagree on which way is better, and the unit decided for",
                          result.title);
    }
    reading.add(reading.result(result), 0, {primaryOutcome(entry, result.title, reading)});

    if (const Json& secondaries = member(entry, "secondaryMetrics"); secondaries.is_object()) {
        for (const auto& [key, metric] : secondaries.get_ref<const Json::object_t&>()) {
            // Older versions begin the names with a middle dot, and percentiles with the method too.
            const QString metricName = QString::fromStdString(key).section(u'·', -1);
            result.description = tool_input::optionText(options + QList<Property>{{"Metric", metricName}});
            addSecondary(result, metricName, metric, reading);
        }
    }
}

/// Each entry repeats the settings, which may differ.
void readSystem(const QList<const Json*>& entries, Run& run) {
    const auto distinct = [&](std::initializer_list<std::string_view> keys) {
        QStringList texts;
        for (const Json* entry : entries) {
            QStringList words;
            for (const std::string_view key : keys) {
                // A scalar iterates as itself.
                for (const Json& word : member(*entry, key)) {
                    words.append(toText(word));
                }
            }
            texts.append(words.join(' '));
        }
        texts.removeAll(QString());
        texts.removeDuplicates();
        return texts.join("; ");
    };
    tool_input::addProperty(run.software, "JDK", distinct({"jdkVersion"}));
    tool_input::addProperty(run.software, "JVM", distinct({"vmName", "vmVersion"}));
    tool_input::addProperty(run.software, "JMH", distinct({"jmhVersion"}));
    tool_input::addProperty(run.details, "JVM path", distinct({"jvm"}));
    tool_input::addProperty(run.details, "JVM arguments", distinct({"jvmArgs"}));
    tool_input::addProperty(run.details, "Forks", distinct({"forks"}));
    tool_input::addProperty(run.details, "Warm-up iterations", distinct({"warmupIterations"}));
    tool_input::addProperty(run.details, "Iterations", distinct({"measurementIterations"}));
    tool_input::addProperty(run.details, "Iteration time", distinct({"measurementTime"}));
}

bool recognizes(const Source& source) {
    return json_input::hasKeys(source, {"benchmark", "primaryMetric"}) ||
           json_input::hasKeys(source, {"benchmark", "jmhVersion"});
}

Reading read(const Source& source) {
    const json_input::Parsed parsed = json_input::parse(source);
    ToolReading reading(source);
    reading.setPackageWord("Package");
    QList<const Json*> entries = {&parsed.root};
    for (const Json& entry : parsed.root) {
        entries.append(&entry);
    }
    entries.removeIf([](const Json* entry) {
        return !json_input::isWhole(*entry) ||
               !(entry->contains("benchmark") || entry->contains("primaryMetric"));
    });
    readSystem(entries, reading.runAt(reading.run({})));
    for (const Json* entry : std::as_const(entries)) {
        addEntry(*entry, reading);
    }
    return reading.finishReading(parsed.isCutShort);
}

} // namespace

extern const Format format{"JMH JSON", "*.json", recognizes, read};

} // namespace benchloupe::jmh
