#include "models/formats/tools/tool_input.h"

#include <QSet>

#include <cmath>
#include <numeric>

namespace benchloupe::fio {
namespace {

using namespace json_input;

/// The totals of the jobs that ran at once under one name, for one I/O direction such as read.
struct Load {
    QString job;
    QString direction;
    QList<Property> settings;
    QString target; ///< The file or the folder that the jobs worked on.
    double operations = 0;
    double bytes = 0;
    double requests = 0;
    double totalLatency = 0;
    QList<double> slowest; ///< The 99th percentile of each job.
    QString error;
};

QList<Property> settingsOf(const Json& root, const Json& job) {
    const Json& own = member(job, "job options");
    QList<Property> settings;
    for (const char* key : {"bs", "direct", "iodepth", "ioengine", "numjobs", "rw", "rwmixread", "size"}) {
        const Json& options = own.contains(key) ? own : member(root, "global options");
        if (options.contains(key)) {
            settings.append({key, textAt(options, key)});
        }
    }
    return settings;
}

void addJob(Load& load, const Json& block) {
    // Before fio 3, latencies were in microseconds under shorter keys.
    const bool isOld = !block.contains("lat_ns");
    const double scale = isOld ? 1000 : 1;
    const double rate = numberAt(block, "iops").value_or(0);
    const double requests = numberAt(block, "total_ios").value_or(rate);
    load.operations += rate;
    load.bytes += numberAt(block, "bw_bytes").value_or(numberAt(block, "bw").value_or(0) * 1024);
    load.requests += requests;
    load.totalLatency +=
        requests * scale * numberAt(member(block, isOld ? "lat" : "lat_ns"), "mean").value_or(0);
    // The percentiles are of the time to completion, unless lat_percentiles asks for those of the whole
    // latency.
    const Json& whole = member(member(block, "lat_ns"), "percentile");
    const Json& percentiles =
        whole.is_null() ? member(member(block, isOld ? "clat" : "clat_ns"), "percentile") : whole;
    load.slowest.append(scale * numberAt(percentiles, "99.000000").value_or(0));
}

/// The I/O directions in which the job did any work. A sync moves no bytes, so its requests are checked. With
/// unified_rw_reporting=both, "mixed" is only the total of the others and is skipped.
QStringList directionsOf(const Json& job) {
    const auto hasAny = [&](const char* direction, const char* key) {
        return numberAt(member(job, direction), key) > 0;
    };
    QStringList directions;
    for (const char* direction : {"read", "write", "trim", "mixed"}) {
        if (hasAny(direction, "io_bytes") &&
            (directions.isEmpty() || direction != std::string_view("mixed"))) {
            directions.append(direction);
        }
    }
    return hasAny("sync", "total_ios") ? directions + QStringList{"sync"} : directions;
}

/// The report's jobs. With --client these are each machine's jobs, and then their total.
const Json& jobsOf(const Json& root) {
    return member(root, root.contains("client_stats") ? "client_stats" : "jobs");
}

QList<Load> loadsOf(const Json& root, tool_input::ToolResults& results) {
    QList<Load> loads;
    QHash<QString, qsizetype> places;
    results.forEachEntry(jobsOf(root), [&](const Json& job) {
        const QString name = textAt(job, "jobname");
        if (name == u"All clients" && jobsOf(root).size() > 1) {
            results.setAside("The jobs of several machines were added up, so their total was set aside:",
                             name);
            return true;
        }
        const QList<Property> settings = settingsOf(root, job);
        const Json& own = member(job, "job options");
        const bool hasFailed = numberAt(job, "error").value_or(0) != 0;
        QStringList directions = directionsOf(job);
        if (directions.isEmpty() && hasFailed) {
            const QString kind = propertyValue(settings, "rw");
            directions.append(kind.endsWith("trim") ? "trim" : kind.endsWith("write") ? "write" : "read");
        }
        for (const QString& direction : std::as_const(directions)) {
            const QString key =
                QStringList{name, textAt(job, "groupid"), direction, Options(settings).text()}.join('\n');
            if (!places.contains(key)) {
                places.insert(key, loads.size());
                loads.append({name, direction, settings,
                              textAt(own, own.contains("filename") ? "filename" : "directory")});
            }
            Load& load = loads[places.value(key)];
            addJob(load, member(job, direction.toStdString()));
            load.error = hasFailed ? "The job ended with error " + textAt(job, "error") + '.' : load.error;
        }
        return !directions.isEmpty();
    });
    return loads;
}

/// For each job's name, the settings that it has throughout the file.
using SharedSettings = QHash<QString, QList<Property>>;

void addLoads(const QList<Load>& loads, const SharedSettings& shared, tool_input::ToolResults& results) {
    QHash<QString, int> namesakes;
    QHash<QStringList, QSet<QString>> targets;
    const auto keyOf = [](const Load& load) {
        return QStringList{load.job, load.direction, Options(load.settings).text()};
    };
    for (const Load& load : loads) {
        targets[keyOf(load)].insert(load.target);
    }
    for (const Load& load : loads) {
        // Only settings that differ between jobs of one name become options. Two files that differ in a
        // setting then still have the same results, and can be compared.
        QList<Property> options = load.settings;
        options.removeIf([&](const Property& setting) { return shared[load.job].contains(setting); });
        options.prepend({"Direction", load.direction});
        addProperty(options, "target", targets[keyOf(load)].size() > 1 ? load.target : QString());
        // Groups of one report ran one after the other and are not repeats, so number identical ones.
        if (const int count = ++namesakes[load.job + Options(options).text()]; count > 1) {
            options.append({{}, '#' + QString::number(count)});
        }
        const auto add = [&](const Metric& metric, double value) {
            const bool isLatency = metric.direction == Direction::Lower;
            const Result result{.title = load.job,
                                .options = isLatency ? Options(options).with({"Metric", metric.name})
                                                     : Options(options),
                                .metric = metric};
            if (value > 0 || (!load.error.isEmpty() && metric.role == MetricRole::Performance)) {
                results.add(result, 0,
                            {load.error.isEmpty() ? Outcome(Measured{value}) : Failed{load.error}});
            }
        };
        add({"IOPS", "IOPS", Direction::Higher, false, MetricRole::Performance}, load.operations);
        add({"bandwidth", "bytes/s", Direction::Higher, false, MetricRole::Detail}, load.bytes);
        add({"mean latency", "ns", Direction::Lower, false, MetricRole::Detail},
            load.totalLatency / load.requests);
        // The percentiles of several jobs cannot be combined, so only a single job has a p99.
        add({"p99 latency", "ns", Direction::Lower, false, MetricRole::Detail},
            load.slowest.size() == 1 ? load.slowest.first() : 0);
    }
}

/// Whether `later` is an update of `earlier`, as --status-interval writes them, rather than a new execution
/// of fio: true if the jobs of `later` were already running when `earlier` was written.
bool continues(const Json& earlier, const Json& later) {
    double running = 0;
    for (const Json& job : jobsOf(later)) {
        // "elapsed" is in seconds, rounded up, and a runtime in milliseconds.
        running = std::max({running, (numberAt(job, "elapsed").value_or(0) - 1) * 1000,
                            numberAt(member(job, "read"), "runtime").value_or(0),
                            numberAt(member(job, "write"), "runtime").value_or(0)});
    }
    const auto since = [&](const char* key) {
        return numberAt(later, key).value_or(HUGE_VAL) - numberAt(earlier, key).value_or(0);
    };
    const double between =
        later.contains("timestamp_ms") ? since("timestamp_ms") : (since("timestamp") + 1) * 1000;
    return between >= 0 && between <= running;
}

bool recognizes(const Source& source) {
    static const QRegularExpression opening(R"(\{\s*+"fio version")");
    return source.ends().contains(opening);
}

/// Reads every report in the file, skipping any warnings around the JSON.
FileContents read(const Source& source) {
    const QByteArray& text = source.text();
    QList<Json> reports;
    bool isCutShort = false;
    for (qsizetype at = text.indexOf("\"fio version\""); at > 0;) {
        const qsizetype next = text.indexOf("\"fio version\"", at + 1);
        const qsizetype from = std::max<qsizetype>(text.lastIndexOf('{', at), 0);
        const QByteArray part = text.mid(from, next < 0 ? -1 : text.lastIndexOf('{', next) - from);
        const qsizetype end = part.indexOf("\n}");
        const Parsed parsed = json_input::parse(end < 0 ? part : part.left(end + 2));
        if (!parsed.fault.isEmpty()) {
            throw FileError(source.name(), parsed.fault, int(text.left(from).count('\n')) + parsed.faultLine);
        }
        isCutShort = parsed.isCutShort;
        if (!reports.isEmpty() && continues(reports.last(), parsed.root)) {
            reports.removeLast();
        }
        reports.append(parsed.root);
        at = next;
    }
    tool_input::ToolResults results(source);
    Run& run = results.runAt(results.run({}));
    addProperty(run.software, "fio", textAt(reports.value(0), "fio version"));
    run.time = tool_input::timeSince1970(numberAt(reports.value(0), "timestamp"));
    const QList<QList<Load>> loads =
        listOf(reports, [&](const Json& report) { return loadsOf(report, results); });
    SharedSettings shared;
    QStringList jobs;
    for (const Load& load : std::accumulate(loads.begin(), loads.end(), QList<Load>())) {
        if (!shared.contains(load.job)) {
            shared.insert(load.job, load.settings);
            jobs.append(load.job);
        }
        shared[load.job].removeIf([&](const Property& setting) { return !load.settings.contains(setting); });
    }
    for (const QString& job : std::as_const(jobs)) {
        addProperty(run.details, "Job " + job, Options(shared[job]).text());
    }
    for (const QList<Load>& ofReport : loads) {
        addLoads(ofReport, shared, results);
    }
    return results.finishFile(isCutShort);
}

} // namespace

extern const Format format{"fio", "*.json", recognizes, read};

} // namespace benchloupe::fio
