#include "models/results/metric_roles.h"

#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

/// The name of a JMH secondary metric, or empty. These metrics share units, so the name is kept in an option.
QString jmhMetricOption(const Result& result) {
    const QList<Property>& options = result.options.items();
    const bool isOfJmh =
        result.identifier.isEmpty() && options.size() > 1 && !propertyValue(options, "Mode").isEmpty();
    return isOfJmh ? propertyValue(options, "Metric") : QString();
}

bool isCostMetric(const Metric& metric) {
    thread_local QHash<QString, bool> known;
    const QString words = metric.name + ' ' + metric.unit;
    if (!known.contains(words)) {
        known.insert(words, namesCost(words));
    }
    return metric.direction == Direction::Lower && known.value(words);
}

} // namespace

QString metricNameOf(const Result& result) {
    const Unit unit = Unit::of(result.metric.unit);
    const QString name = result.metric.name.isEmpty() ? jmhMetricOption(result) : result.metric.name;
    if (unit.isTime) {
        return name.isEmpty() ? QString(unit.text.endsWith(" (CPU)") ? "CPU time" : "time")
               : name.contains("time", Qt::CaseInsensitive) ? name
                                                            : name + " time";
    }
    static const QHash<QString, QString> ofUnits = {{"B/op", "memory"}, {"allocs/op", "allocations"},
                                                    {"$", "cost"},      {"€", "cost"},
                                                    {"£", "cost"},      {"", "value"}};
    return name.isEmpty() ? ofUnits.value(unit.text, displayUnit(unit.text)) : name;
}

bool metricMatches(const Result& result, const QStringList& terms) {
    const QString text = (metricNameOf(result) + '\n' + result.metric.unit).toCaseFolded();
    return std::ranges::any_of(terms, [&](const QString& term) { return text.contains(term); });
}

qsizetype metricOptionOf(const Result& result) {
    const QString metric = jmhMetricOption(result);
    return result.options.items().indexOf(metric.isEmpty() ? Property{{}, result.metric.name}
                                                           : Property{"Metric", metric});
}

QString workloadKeyOf(const Result& result) {
    // In a table without test names the title is the metric's name, and so must stay out of the key.
    const qsizetype place = metricOptionOf(result);
    const Options options = place < 0 ? result.options : result.options.without(place);
    const bool isOfCommand = result.metric.role && commandMetricTitles.contains(result.title);
    return QStringList{result.title == result.metric.name ? QString()
                       : isOfCommand                      ? commandMetricTitles.first()
                                                          : result.title,
                       result.version, options.text(), result.arguments}
        .join('\n');
}

bool leadsItsWorkload(const Result& result) {
    // A result from a table has no role. The units "ns/op" and "... (CPU)" suggest that the table was copied
    // from Go or Google Benchmark, whose main metric is time.
    return result.metric.role ? result.metric.role == MetricRole::Performance && !result.metric.name.isEmpty()
                              : result.identifier.isEmpty() &&
                                    (result.metric.unit == u"ns/op" || result.metric.unit.endsWith(" (CPU)"));
}

MetricRole roleOf(const Result& result, bool workloadHasLeader) {
    const Metric& metric = result.metric;
    if (metric.role) {
        return *metric.role;
    }
    if (const QString name = jmhMetricOption(result); !name.isEmpty()) {
        return *secondaryMetricOfJmh(name, metric.unit).role;
    }
    if (isCostMetric(metric)) {
        return MetricRole::Cost;
    }
    if (metric.direction == Direction::Neither || (workloadHasLeader && !metric.hasDirection())) {
        return MetricRole::Info;
    }
    const bool isPlainTime =
        metric.name.isEmpty() && (metric.unit == u"ns/op" || Unit::of(metric.unit).seconds());
    // The 1% low and the frames per dollar or per watt all follow from a rate that is counted already. PTS
    // leaves its own such results out of its means too; they have no identifier.
    const bool isDerived =
        metric.unit.contains("% low", Qt::CaseInsensitive) || metric.unit.endsWith(u"/$") ||
        metric.unit.endsWith(u"/€") ||
        (result.identifier.isEmpty() && (result.options.text().endsWith(u"% low") ||
                                         metric.unit.endsWith(u" per watt", Qt::CaseInsensitive) ||
                                         metric.unit.endsWith(u" per dollar", Qt::CaseInsensitive)));
    return (workloadHasLeader && !isPlainTime) || isDerived || metric.unit.endsWith(u"CPU)")
               ? MetricRole::Detail
               : MetricRole::Performance;
}

Metric secondaryMetricOfJmh(const QString& name, const QString& unit) {
    static const QRegularExpression percentile(R"(^p\d\.\d+$)");
    if (name.startsWith("gc.") && name.endsWith(".norm")) {
        return {name, unit, Direction::Lower, false, MetricRole::Cost};
    }
    // These are totals per iteration. Slower code runs fewer operations and lowers them, so they get no
    // verdict.
    if (name == u"gc.count" || name == u"gc.time") {
        return {name, unit, Direction::Lower, false, MetricRole::Info};
    }
    if (name.contains(percentile) || unit == u"#/op") {
        return {name, unit, Direction::Lower, false, MetricRole::Detail};
    }
    // No direction: a counter may count hits or misses, and a higher allocation rate may mean waste or speed.
    return {name, unit, Direction::Neither, false, MetricRole::Info};
}

} // namespace benchloupe
