#include "tests/bench/made_files.h"

#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/saving.h"
#include "tests/formats/pages/page_writer.h"
#include "tests/formats/tables/table_writers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace benchloupe::bench {
namespace {

const Measured& firstOf(const Result& result) {
    return *result.measurements[0].measured();
}

QString toolName(const Result& result) {
    return QString("Case%1").arg(int(result.id));
}

QJsonArray samplesOf(const Result& result) {
    QJsonArray samples;
    for (const double sample : firstOf(result).samples) {
        samples.append(sample);
    }
    return samples;
}

QByteArray googleBenchmark(const ResultSet& set) {
    QJsonArray rows;
    for (const Result& result : set.results) {
        for (const double sample : firstOf(result).samples) {
            rows.append(QJsonObject{{"name", toolName(result)},
                                    {"run_type", "iteration"},
                                    {"iterations", 1000},
                                    {"real_time", sample},
                                    {"cpu_time", sample},
                                    {"time_unit", "ns"}});
        }
    }
    return QJsonDocument({{"context", QJsonObject{{"num_cpus", 2}}}, {"benchmarks", rows}}).toJson();
}

QByteArray hyperfine(const ResultSet& set) {
    QJsonArray rows;
    for (const Result& result : set.results) {
        const QString size = QString::number(int(result.id));
        rows.append(QJsonObject{{"command", "work --size " + size},
                                {"mean", firstOf(result).value},
                                {"stddev", *firstOf(result).standardDeviation()},
                                {"times", samplesOf(result)},
                                {"parameters", QJsonObject{{"size", size}}}});
    }
    return QJsonDocument(QJsonObject{{"results", rows}}).toJson();
}

QByteArray jmh(const ResultSet& set) {
    QJsonArray rows;
    for (const Result& result : set.results) {
        const QJsonObject metric{{"score", firstOf(result).value},
                                 {"scoreUnit", "ns/op"},
                                 {"rawData", QJsonArray{samplesOf(result), samplesOf(result)}}};
        rows.append(QJsonObject{{"benchmark", "org.demo.Work." + toolName(result)},
                                {"jmhVersion", "1.37"},
                                {"mode", "avgt"},
                                {"primaryMetric", metric}});
    }
    return QJsonDocument(rows).toJson();
}

QByteArray pytestBenchmark(const ResultSet& set) {
    QJsonArray rows;
    for (const Result& result : set.results) {
        const QJsonObject figures{
            {"mean", firstOf(result).value}, {"rounds", firstOf(result).count}, {"data", samplesOf(result)}};
        rows.append(QJsonObject{
            {"name", toolName(result)}, {"fullname", "work.py::" + toolName(result)}, {"stats", figures}});
    }
    return QJsonDocument({{"machine_info", QJsonObject{{"system", "Linux"}}}, {"benchmarks", rows}}).toJson();
}

QByteArray goBenchmark(const ResultSet& set) {
    QString text = "goos: linux\n";
    for (const Result& result : set.results) {
        for (const double sample : firstOf(result).samples) {
            text += QString("Benchmark%1-2\t1000\t%2 ns/op\n").arg(toolName(result)).arg(sample, 0, 'f', 2);
        }
    }
    return text.toUtf8();
}

testing::MadePage pageOf(const ResultSet& set) {
    testing::MadePage page{.runs = set.runNames()};
    for (const Result& result : set.results) {
        const char* better =
            result.metric.direction == Direction::Higher ? ", More Is Better" : ", Fewer Is Better";
        testing::MadeChart chart{result.title, result.version, result.options.text(),
                                 result.metric.unit + better};
        for (const RunPosition run : set.runs.indexes()) {
            const Measured& measured = *result.measurements[run].measured();
            const QString value = QString::number(measured.value, 'f', 2);
            chart.bars.append({set.runs[run].name, value, value,
                               QString::number(*measured.standardError, 'f', 2), measured.count});
        }
        page.charts.append(chart);
    }
    return page;
}

/// Of up to four runs, as two variants on two machines.
QByteArray groupedPageOf(ResultSet set) {
    for (Run& run : set.runs) {
        run.name = QString(int(run.id) < 2 ? "Desktop" : "Server") +
                   (int(run.id) % 2 == 0 ? ": Stock" : ": Patched");
    }
    testing::MadePage page = pageOf(set);
    page.isGrouped = true;
    return testing::writePage(page).toUtf8();
}

QByteArray htmlExport(const ResultSet& set) {
    const auto text = [](int x, int y, const char* anchor, const QString& words) {
        return QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)").arg(x).arg(y).arg(anchor, words);
    };
    QString html = "<!DOCTYPE html><html><body><h1>" + set.title + "</h1>";
    for (const testing::MadeChart& chart : pageOf(set).charts) {
        html += "<h2>" + chart.title + "</h2><h3>" + chart.description + "</h3><p><svg>" +
                text(585, 59, "end", "Phoronix Test Suite") + text(147, 59, "start", chart.unit) +
                text(6, 19, "start", chart.title + ' ' + chart.version) +
                text(6, 36, "start", chart.description);
        int y = 85;
        QString figures;
        for (const testing::MadeBar& bar : chart.bars) {
            html += text(130, y, "end", bar.run);
            figures += text(130, y + 16, "end", QString("SE +/- %1, N = %2").arg(bar.error).arg(bar.count)) +
                       text(400, y + 8, "end", bar.shown);
            y += 46;
        }
        for (int tick = 1; tick <= 5; ++tick) {
            html += text(137 + 75 * tick, y - 6, "middle", QString("%1K").arg(400 * tick));
        }
        html += figures + "</svg></p>\n";
    }
    return (html + "</body></html>").toUtf8();
}

/// A writer of `row` for each result, with its name for %1 and its value for %2.
FileKind rowsBetween(const QString& name, const QString& start, const QString& row, const QString& end = {}) {
    return {name, [=](const ResultSet& set) {
                QStringList rows;
                for (const Result& result : set.results) {
                    rows.append(QString(row)
                                    .replace("%1", toolName(result))
                                    .replace("%2", QString::number(firstOf(result).value, 'f', 2)));
                }
                return (start + rows.join(end.isEmpty() ? "\n" : ",\n") + end + '\n').toUtf8();
            }};
}

/// With 100 frames in place of each result, as fewer would take no time to speak of.
FileKind framesBetween(const QString& name, const QString& start, const QString& frame,
                       const QString& end = {}) {
    return rowsBetween(name, start, QStringList(100, frame).join(end.isEmpty() ? "\n" : ","), end);
}

QList<FileKind> kindsOfRows() {
    return {
        rowsBetween("Google Benchmark text", "Benchmark Time CPU Iterations\n", "%1 %2 ns %2 ns 100"),
        rowsBetween("hyperfine CSV", "command,mean,stddev,user,system,parameter_n\n", "%1,%2,1,%2,1,%1"),
        rowsBetween("JMH text", "Benchmark Mode Cnt Score Error Units\n", "Work.%1 avgt 5 %2 ± 1.0 ns/op"),
        rowsBetween("Criterion text", "",
                    "%1 time: [1.0 ns %2 ns %2 ms]\nFound 1 outliers among 100 measurements"),
        rowsBetween("llama-bench", "",
                    R"({"model_type": "%1", "n_gen": 128, "avg_ts": %2, "samples_ts": [%2, 1]})"),
        rowsBetween(
            "BenchmarkDotNet JSON", R"({"HostEnvironmentInfo": {}, "Benchmarks": [)",
            R"({"Type": "Work", "Method": "%1", "Statistics": {"Mean": %2, "OriginalValues": [%2, 1]}})",
            "]}"),
        rowsBetween("BenchmarkDotNet CSV", "Method,Mean,Error,StdDev\n", "%1,%2 ns,1.07 ns,1.00 ns"),
        rowsBetween("pyperf", R"({"benchmarks": [)",
                    R"({"metadata": {"name": "%1"}, "runs": [{"values": [%2]}, {"values": [1]}]})", "]}"),
        rowsBetween("fio", R"({"fio version": "3", "jobs": [)",
                    R"({"jobname": "%1", "job options": {"bs": "4k"}, "read": {"io_bytes": 1, "iops": %2}})",
                    "]}"),
        rowsBetween("Bencher", "{", R"("%1": {"latency": {"value": %2}})", "}"),
        rowsBetween("github-action-benchmark",
                    R"(window.BENCHMARK_DATA = {"entries": {"All": [{"date": 1, "benches": [)",
                    R"({"name": "%1", "unit": "ns", "value": %2})", "]}]}}"),
        rowsBetween("asv", R"({"commit_hash": "abc", "result_columns": ["result"], "results": {)",
                    R"("work.time_%1": [[%2]])", "}}"),
        framesBetween("MangoHud", "fps,frametime,cpu_load,gpu_load,elapsed\n", "0,%2,1,1,0"),
        framesBetween("PresentMon", "Application,ProcessID,SwapChainAddress,FrameTime\n",
                      "game.exe,1,0x1,%2"),
        framesBetween("CapFrameX", R"({"Runs": [{"CaptureData": {"MsBetweenPresents": [)", "%2", "]}}]}")};
}

} // namespace

QList<FileKind> fileKinds() {
    QList<FileKind> kinds = {
        {"composite.xml", toPtsXml},
        {".benchloupe", [](const ResultSet& set) { return toBenchloupe({set}); }},
        {"page text", [](const ResultSet& set) { return testing::writePage(pageOf(set)).toUtf8(); }},
        {"grouped page text", groupedPageOf},
        {"HTML export", htmlExport},
        {"Google Benchmark", googleBenchmark},
        {"hyperfine", hyperfine},
        {"JMH", jmh},
        {"pytest-benchmark", pytestBenchmark},
        {"Go", goBenchmark}};
    for (const table_testing::Writer& writer : table_testing::writers()) {
        const QString name = QString(writer.isExport ? "PTS %1" : "%1 table").arg(writer.name);
        kinds.append({name, [&writer](const ResultSet& set) { return writer.write(set, {}); }});
    }
    return kinds + kindsOfRows();
}

} // namespace benchloupe::bench
