#include "models/formats/tools/tool_input.h"

#include <QSet>

namespace benchloupe::fio {
namespace {

using namespace json_input;

/// The jobs that ran at once under one name, in one direction.
struct Load {
    QString job;
    QString direction;
    QList<Property> settings;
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
    load.slowest.append(
        scale *
        numberAt(member(member(block, isOld ? "clat" : "clat_ns"), "percentile"), "99.000000").value_or(0));
}

QList<Load> loadsOf(const Json& root) {
    QList<Load> loads;
    QHash<QString, qsizetype> places;
    for (const Json& job : member(root, "jobs")) {
        const QString name = textAt(job, "jobname");
        const QList<Property> settings = settingsOf(root, job);
        const bool hasFailed = numberAt(job, "error").value_or(0) != 0;
        for (const char* direction : {"read", "write", "trim"}) {
            const Json& block = member(job, direction);
            if (!isWhole(job) || numberAt(block, "io_bytes").value_or(0) <= 0) {
                continue;
            }
            const QString key =
                QStringList{name, textAt(job, "groupid"), direction, Options(settings).text()}.join('\n');
            if (!places.contains(key)) {
                places.insert(key, loads.size());
                loads.append({name, direction, settings});
            }
            Load& load = loads[places.value(key)];
            addJob(load, block);
            load.error = hasFailed ? "The job ended with error " + textAt(job, "error") + '.' : load.error;
        }
    }
    return loads;
}

void addLoads(const QList<Load>& loads, tool_input::ToolResults& results, QSet<QStringList>& described) {
    QHash<QString, QList<Property>> shared;
    for (const Load& load : loads) {
        QList<Property>& common =
            *(shared.contains(load.job) ? shared.find(load.job) : shared.insert(load.job, load.settings));
        common.removeIf([&](const Property& setting) { return !load.settings.contains(setting); });
    }
    for (const Load& load : loads) {
        // Settings are options only where they tell namesakes apart, so that files that differ in one
        // compare.
        QList<Property> options = load.settings;
        options.removeIf([&](const Property& setting) { return shared[load.job].contains(setting); });
        options.prepend({"Direction", load.direction});
        if (const QStringList job = {"Job " + load.job, Options(shared[load.job]).text()};
            !described.contains(job)) {
            described.insert(job);
            addProperty(results.runAt(0).details, job[0], job[1]);
        }
        const auto add = [&](const Metric& metric, double value) {
            const bool isLatency = metric.direction == Direction::Lower;
            const Result result{.title = load.job,
                                .options = isLatency ? Options(options).with({"Metric", metric.name})
                                                     : Options(options),
                                .metric = metric};
            if (value > 0) {
                results.add(results.result(result), 0,
                            {load.error.isEmpty() ? Outcome(Measured{value}) : Failed{load.error}});
            }
        };
        add({"IOPS", "IOPS", Direction::Higher, false, MetricRole::Performance}, load.operations);
        add({"bandwidth", "bytes/s", Direction::Higher, false, MetricRole::Detail}, load.bytes);
        add({"mean latency", "ns", Direction::Lower, false, MetricRole::Detail},
            load.totalLatency / load.requests);
        // Percentiles of several jobs do not add up to one.
        add({"p99 latency", "ns", Direction::Lower, false, MetricRole::Detail},
            load.slowest.size() == 1 ? load.slowest.first() : 0);
    }
}

double startOf(const Json& report) {
    const Json& jobs = member(report, "jobs");
    return numberAt(report, "timestamp").value_or(0) -
           (jobs.is_array() && !jobs.empty() ? numberAt(jobs.front(), "elapsed").value_or(0) : 0);
}

bool recognizes(const Source& source) {
    static const QRegularExpression opening(R"(\{\s*+"fio version")");
    return source.ends().contains(opening);
}

/// Warnings can stand around the JSON, and a file may hold several reports.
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
        // Under --status-interval each report repeats the one before, and adds to it.
        if (!reports.isEmpty() && std::abs(startOf(reports.last()) - startOf(parsed.root)) <= 1 &&
            parsed.root.contains("timestamp")) {
            reports.removeLast();
        }
        reports.append(parsed.root);
        at = next;
    }
    tool_input::ToolResults results(source);
    Run& run = results.runAt(results.run({}));
    addProperty(run.software, "fio", textAt(reports.value(0), "fio version"));
    if (const std::optional<double> time = numberAt(reports.value(0), "timestamp")) {
        run.time = tool_input::timeSince1970(*time);
    }
    QSet<QStringList> described;
    for (const Json& report : std::as_const(reports)) {
        addLoads(loadsOf(report), results, described);
    }
    return results.finishFile(isCutShort);
}

} // namespace

extern const Format format{"fio", "*.json", recognizes, read};

} // namespace benchloupe::fio
