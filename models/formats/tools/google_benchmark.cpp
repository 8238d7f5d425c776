#include "models/formats/tools/tool_input.h"
#include "models/units/unit.h"

#include <QSet>

#include <algorithm>

namespace benchloupe::google_benchmark {
namespace {

using namespace json_input;
using tool_input::ToolResults;

/// The rows of one benchmark.
struct Benchmark {
    QString name;
    QList<const Json*> repetitions;
    QList<std::pair<QString, const Json*>> aggregates;
    QString failure;
    QString failedUnit;
    std::pair<double, double> registered; ///< family_index and per_family_instance_index, for sorting.

    const Json* aggregate(const QString& statistic) const {
        const auto found = std::ranges::find(aggregates, statistic, &std::pair<QString, const Json*>::first);
        return found == aggregates.end() ? nullptr : found->second;
    }
};

QString timeUnit(const Json& row) {
    const QString unit = textAt(row, "time_unit");
    return unit.isEmpty() ? "ns" : unit;
}

/// The benchmark's name and the statistic that the row holds, which is empty for a repetition. Before 1.5
/// only the end of the name marks an aggregate, and a benchmark may itself be named "BM_mean".
std::pair<QString, QString> nameAndStatistic(const Json& row, const QHash<QString, int>& rowsOfName) {
    const QString name = textAt(row, "name");
    const QString type = textAt(row, "run_type");
    if (const QString statistic = textAt(row, "aggregate_name"); !statistic.isEmpty()) {
        return {name.endsWith('_' + statistic) ? name.chopped(statistic.size() + 1) : name, statistic};
    }
    const QString base = name.left(name.lastIndexOf('_'));
    const QString ending = name.mid(base.size() + 1);
    const bool isAggregate =
        type != u"iteration" && QStringList{"mean", "median", "stddev", "cv"}.contains(ending) &&
        (type == u"aggregate" || rowsOfName.contains(base + "_stddev") || rowsOfName.value(base) > 1);
    return isAggregate ? std::pair(base, ending) : std::pair(name, QString());
}

QString failureOf(const Json& row) {
    if (member(row, "error_occurred") == true) {
        const QString message = textAt(row, "error_message");
        return message.isEmpty() ? "The benchmark reported an error." : message;
    }
    return member(row, "skipped") == true ? ("Skipped. " + textAt(row, "skip_message")).trimmed() : QString();
}

QList<Benchmark> groupRows(const Json& rows, ToolResults& results) {
    QHash<QString, int> rowsOfName;
    for (const Json& row : rows) {
        ++rowsOfName[textAt(row, "name")];
    }
    QList<Benchmark> benchmarks;
    QHash<QString, qsizetype> positions;
    QHash<QString, int> registrations;
    results.forEachEntry(rows, [&](const Json& row) {
        const auto [name, statistic] = nameAndStatistic(row, rowsOfName);
        if (!row.contains("real_time") && (row.contains("big_o") || row.contains("rms"))) {
            results.setAside("Complexity fits are not measurements, and were set aside:",
                             textAt(row, "name"));
            return true;
        }
        if (name.isEmpty()) {
            return false;
        }
        // One name can be registered twice, for different code.
        const QString key = name + '\n' + textAt(row, "family_index");
        if (!positions.contains(key)) {
            positions.insert(key, benchmarks.size());
            const int registration = ++registrations[name];
            benchmarks.append(
                {registration > 1 ? name + "/registration:" + QString::number(registration) : name});
        }
        Benchmark& benchmark = benchmarks[positions.value(key)];
        benchmark.registered = {numberAt(row, "family_index").value_or(0),
                                numberAt(row, "per_family_instance_index").value_or(0)};
        if (const QString failure = failureOf(row); !failure.isEmpty()) {
            benchmark.failure = failure;
            benchmark.failedUnit = timeUnit(row);
        } else if (statistic.isEmpty() && member(row, "run_type") == "aggregate") {
            benchmark.aggregates.append(
                {"aggregate " + QString::number(benchmark.aggregates.size() + 1), &row});
        } else if (statistic.isEmpty()) {
            benchmark.repetitions.append(&row);
        } else {
            benchmark.aggregates.append({statistic, &row});
        }
        return true;
    });
    // With random interleaving the rows are in order of completion, so restore the order of registration.
    std::ranges::stable_sort(benchmarks, {}, &Benchmark::registered);
    return benchmarks;
}

/// "Fixture/Copy/8/threads:2" is the test "Fixture/Copy" with the options "Argument: 8 - threads: 2".
Result resultNamed(const QString& name, const QString& statistic = {}) {
    static const QRegularExpression number(R"(^-?\d+[kMG]?$)");
    static const QRegularExpression named(R"(^([^:<]+):([^:].*)$)");
    const QStringList parts = name.split('/');
    QString title = parts.first();
    QList<Property> options;
    int arguments = 0;
    for (const QString& part : parts.sliced(1)) {
        if (const QRegularExpressionMatch match = named.match(part); match.hasMatch()) {
            options.append({match.captured(1), match.captured(2)});
        } else if (part == u"real_time" || part == u"manual_time") {
            options.append({"Timing", part.chopped(5) + " time"});
        } else if (part == u"process_time") {
            addProperty(options, "CPU time", "process");
        } else if (options.isEmpty() && !part.contains(number)) {
            title += '/' + part;
        } else {
            options.append({++arguments == 1 ? "Argument" : "Argument " + QString::number(arguments), part});
        }
    }
    // The statistic goes in the title, since labels omit an option that all results share.
    return {.title = statistic.isEmpty() ? title : title + " (" + statistic + ')',
            .name = statistic.isEmpty() ? name : name + '_' + statistic,
            .options = Options(options)};
}

/// The keys of a row that hold measurements: the two times, then the counters.
QStringList figureKeys(const Json& row) {
    static const QSet<QString> others = {
        "name",        "run_name",         "family_index", "per_family_instance_index",
        "repetitions", "repetition_index", "threads",      "iterations",
        "real_time",   "cpu_time"};
    QStringList keys = {"real_time", "cpu_time"};
    for (const auto& [key, value] : membersOf(row)) {
        if (const QString text = QString::fromStdString(key); value.is_number() && !others.contains(text)) {
            keys.append(text);
        }
    }
    return keys;
}

Result withMetricOfKey(Result result, const QString& key, const QString& time) {
    static const QHash<QString, Metric> builtIn = {
        {"bytes_per_second", {"bytes_per_second", "bytes/s", Direction::Higher, false, MetricRole::Detail}},
        {"items_per_second", {"items_per_second", "items/s", Direction::Higher, false, MetricRole::Detail}},
        {"allocs_per_iter", {"allocations", "allocs/op", Direction::Lower, false, MetricRole::Cost}},
        {"max_bytes_used", {"peak memory", "bytes (peak)", Direction::Lower, false, MetricRole::Cost}}};
    // With real_time or manual_time, the author has said that CPU time is not the measure.
    const bool hasOwnClock = !propertyValue(result.options.items(), "Timing").isEmpty();
    if (key == u"real_time") {
        result.metric = tool_input::timeMetric(time);
    } else if (key == u"cpu_time") {
        result.metric = {"CPU time", time + " (CPU)", Direction::Lower, false,
                         hasOwnClock ? MetricRole::Info : MetricRole::Detail};
    } else {
        result.metric = builtIn.value(key, {key, key == time ? key + " (counter)" : key});
    }
    return result;
}

/// The figures of some rows by key, with times in the given unit.
QHash<QString, QList<double>> figuresOf(const QList<const Json*>& rows, const QString& time) {
    QHash<QString, QList<double>> figures;
    for (const Json* row : rows) {
        const QString unit = timeUnit(*row);
        const double factor = unit == time ? 1 : Unit::of(unit).numerator / Unit::of(time).numerator;
        for (const auto& [key, value] : membersOf(*row)) {
            const bool isTime = key == "real_time" || key == "cpu_time";
            if (const std::optional<double> number =
                    value.is_number() || isTime ? toNumber(value) : std::nullopt) {
                figures[QString::fromStdString(key)].append(isTime ? *number * factor : *number);
            }
        }
    }
    return figures;
}

/// The number of repetitions behind an aggregate, if over 1. Its "iterations" counts the repetitions that
/// succeeded, except in old files without "aggregate_name".
std::optional<double> repetitionCount(const QString& name, const Json& aggregate) {
    static const QRegularExpression repeats(R"(/repeats:(\d+))");
    const double asked =
        numberAt(aggregate, "repetitions").value_or(repeats.match(name).captured(1).toDouble());
    const double done =
        aggregate.contains("aggregate_name") ? numberAt(aggregate, "iterations").value_or(asked) : asked;
    const double count = asked > 1 ? std::min(asked, done) : done;
    return count > 1 ? std::optional(count) : std::nullopt;
}

/// Adds a result for each figure of `rows`. `measure` turns a figure's key and values into its measurement.
template <typename Measure>
void addFigures(const Result& name, const QList<const Json*>& rows, const QString& failure, bool hasDirection,
                ToolResults& results, Measure measure) {
    const QString time = timeUnit(*rows.first());
    const QHash<QString, QList<double>> figures = figuresOf(rows, time);
    for (const QString& key : figureKeys(*rows.first())) {
        Measurement measurement{
            .outcome = Failed{"The file gives no time."},
            .remarks = Remarks{.footnote = textAt(*rows.first(), "label"), .partialFailure = failure}};
        if (figures.contains(key)) {
            Measured measured = measure(key, figures.value(key));
            // The console prints three decimals at most. Five times "0.001 ms" is anything from 500 to 1,500
            // ns.
            if (rows.first()->contains("is_from_console") && key.endsWith("_time") && measured.value < 0.1 &&
                measured.standardError) {
                measured.standardError = std::max(*measured.standardError, 0.001 / std::sqrt(12.0));
            }
            measurement.outcome = measured;
        } else if (key != u"real_time") {
            continue;
        }
        Result result = withMetricOfKey(name, key, time);
        result.metric.direction = hasDirection ? result.metric.direction : Direction::Neither;
        results.add(result, 0, measurement);
    }
}

void addMean(const Benchmark& benchmark, const Json& mean, ToolResults& results) {
    const Json* deviation = benchmark.aggregate("stddev");
    const auto deviations =
        figuresOf(deviation != nullptr ? QList{deviation} : QList<const Json*>(), timeUnit(mean));
    const std::optional<double> count = repetitionCount(benchmark.name, mean);
    if (!count) {
        results.noteAbout(NoteKind::Conditions,
                          "The file gives a mean without the number of repetitions, so there is no SE for",
                          benchmark.name);
    }
    addFigures(resultNamed(benchmark.name), {&mean}, benchmark.failure, true, results,
               [&](const QString& key, const QList<double>& values) {
                   return tool_input::fromSummary(
                       values.first(),
                       deviations.contains(key) ? std::optional(deviations[key].first()) : std::nullopt,
                       count);
               });
}

/// Notes counters that are "nan" or "inf", such as 0 / 0. The JSON parser turns those into null.
void noteCountersWithoutValue(const QList<const Json*>& rows, ToolResults& results) {
    for (const Json* row : rows) {
        for (const auto& [key, value] : membersOf(*row)) {
            if (value.is_null() && key != "real_time" && key != "cpu_time") {
                results.noteAbout(NoteKind::LeftOut,
                                  "Values that are not finite numbers were left out of the counters",
                                  QString::fromStdString(key));
            }
        }
    }
}

void addBenchmark(const Benchmark& benchmark, ToolResults& results) {
    const auto asSamples = [](const QString&, const QList<double>& values) {
        return Measured::fromSamples(values);
    };
    const auto asValue = [](const QString&, const QList<double>& values) { return Measured{values.first()}; };
    if (benchmark.repetitions.isEmpty() && benchmark.aggregates.isEmpty()) {
        results.noteAbout(NoteKind::LeftOut,
                          "There is no value for what failed or was skipped:", benchmark.name);
        results.add(withMetricOfKey(resultNamed(benchmark.name), "real_time", benchmark.failedUnit), 0,
                    {Failed{benchmark.failure}});
        return;
    }
    if (!benchmark.failure.isEmpty()) {
        results.noteAbout(NoteKind::LeftOut, "Repetitions that failed were left out of", benchmark.name);
    }
    if (!benchmark.repetitions.isEmpty()) {
        noteCountersWithoutValue(benchmark.repetitions, results);
        addFigures(resultNamed(benchmark.name), benchmark.repetitions, benchmark.failure, true, results,
                   asSamples);
    } else if (const Json* mean = benchmark.aggregate("mean")) {
        noteCountersWithoutValue({mean}, results);
        addMean(benchmark, *mean, results);
    } else {
        results.noteAbout(
            NoteKind::Conditions,
            "The file has neither repetitions nor a mean, so it can only show other statistics of",
            benchmark.name);
        for (const auto& [statistic, row] : benchmark.aggregates) {
            if (statistic != u"cv" && member(*row, "aggregate_unit") != "percentage") {
                addFigures(resultNamed(benchmark.name, statistic), {row}, benchmark.failure,
                           statistic == u"median", results, asValue);
            }
        }
    }
}

QString cacheText(const Json& caches) {
    QStringList parts;
    for (const Json& cache : caches) {
        if (const std::optional<double> size = numberAt(cache, "size")) {
            parts.append('L' + textAt(cache, "level") + ' ' + textAt(cache, "type") + ' ' +
                         QString::number(*size / 1024, 'f', 0) + " KiB");
        }
    }
    return parts.join(" + ");
}

void readContext(const Json& context, ToolResults& results) {
    Run& run = results.runAt(0);
    QStringList processor;
    for (const auto& [key, value] : membersOf(context)) {
        const QString text = toText(value);
        if (key == "date") {
            run.time = Timestamp::parse(text);
        } else if (key == "num_cpus") {
            processor.prepend(text + (text == u"1" ? " CPU" : " CPUs"));
        } else if (key == "mhz_per_cpu") {
            processor.append(text + " MHz");
        } else if (key == "caches") {
            addProperty(run.hardware, "Cache", cacheText(value));
        } else if (key == "cpu_scaling_enabled") {
            addProperty(run.details, "cpu-scaling-governor",
                        value == true ? "scaling enabled" : "no scaling detected");
        } else if (key == "load_avg" && value.is_array() && !value.empty()) {
            addProperty(run.details, "Load average", toText(value.front()));
        } else if (key == "library_version") {
            addProperty(run.software, "Google Benchmark", text);
        } else if (key != "json_schema_version") {
            addProperty(run.details, QString::fromStdString(key), text);
        }
    }
    if (!processor.isEmpty()) {
        run.hardware.prepend({"Processor", processor.join(" @ ")});
    }
    if (member(context, "library_build_type") == "debug") {
        results.note(NoteKind::Conditions,
                     "The Google Benchmark library was built for debugging, which may affect the times.");
    }
}

bool recognizes(const Source& source) {
    const Json& root = source.json().root;
    return hasKeys(member(root, "context"), {"num_cpus"}) ||
           anyHasKeys(member(root, "benchmarks"), {"name", "real_time"});
}

FileContents read(const Source& source) {
    const Parsed& parsed = source.json();
    ToolResults results(source);
    results.run({});
    readContext(member(parsed.root, "context"), results);
    if (const Json& rows = member(parsed.root, "benchmarks"); rows.is_array()) {
        for (const Benchmark& benchmark : groupRows(rows, results)) {
            addBenchmark(benchmark, results);
        }
    }
    return results.finishFile(parsed.isCutShort);
}

} // namespace

extern const Format format{"Google Benchmark JSON", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::google_benchmark
