#include "tests/bench/other_shapes.h"

#include "tests/bench/timing.h"
#include "tests/bench/window_timings.h"

#include <QApplication>
#include <QDate>
#include <QDir>
#include <QFile>

#include <random>

namespace benchloupe::bench {
namespace {

QString saved(const QString& path, const QByteArray& contents) {
    QDir().mkpath(path.section('/', 0, -2));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

void reportFirstChart(const QString& name, const QString& path, double megabytes) {
    const ProgramCost cost = costOf({QApplication::applicationFilePath(), "--first-chart", path}, 3);
    report(name + ": start to first painted chart", cost.milliseconds, "ms", 2000);
    report(name + ": its peak memory", cost.megabytes, "MB", megabytes);
}

/// Five games on four cards, five times each, in MangoHud's layout.
void timeCaptures(const QString& folder) {
    std::mt19937 random(1);
    for (int capture = 0; capture < 100; ++capture) {
        QByteArray text = "os,cpu,gpu,ram,kernel,driver\nLinux,CPU,Card " + QByteArray::number(capture % 4) +
                          ",16000000,6.1,\nfps,frametime,cpu_load,gpu_load,cpu_temp,gpu_temp,gpu_core_clock,"
                          "gpu_mem_clock,gpu_vram_used,gpu_power,ram_used,elapsed\n";
        double elapsed = 0;
        for (int frame = 0; frame < 20'000; ++frame) {
            const double time = std::lognormal_distribution(2.0 + 0.1 * (capture % 4), 0.15)(random);
            elapsed += time * 1e6;
            text += QByteArray::number(1000 / time) + ',' + QByteArray::number(time) +
                    ",31.5,97,60,70,2400,1250,6.52,210,9.14," + QByteArray::number(qint64(elapsed)) + '\n';
        }
        saved(QString("%1/card%2/game%3_2026-01-01_10-00-%4.csv")
                  .arg(folder)
                  .arg(capture % 4)
                  .arg(capture / 20)
                  .arg(10 + capture % 20),
              text);
    }
    reportFirstChart("100 captures of 20,000 frames", folder, 300);
    timeZooming(folder);
}

QString madeHistory(const QString& path) {
    std::mt19937 random(1);
    QByteArrayList entries;
    for (int run = 0; run < 1000; ++run) {
        QByteArrayList benches;
        for (int result = 0; result < 500; ++result) {
            const double level = 100 * (result % 7 == 0 && run > 100 + result ? 1.2 : 1);
            benches.append(QString(R"({"name": "work/%1", "value": %2, "unit": "ns/iter"})")
                               .arg(result)
                               .arg(std::normal_distribution(level, 3.0)(random))
                               .toUtf8());
        }
        entries.append(QString(R"({"commit": {"id": "%1"}, "date": %2, "tool": "cargo", "benches": [)")
                           .arg(random(), 8, 16, QChar('0'))
                           .arg(1'700'000'000'000 + run * 86'400'000LL)
                           .toUtf8() +
                       benches.join(",\n") + "]}");
    }
    return saved(path, R"(window.BENCHMARK_DATA = {"entries": {"All": [)" + entries.join(',') + "]}}");
}

void timeHistory(const QString& path) {
    reportFirstChart("A history of 1,000 runs by 500 results", path, 400);
    timeHistoryTab(path);
}

QString madeLongTable(const QString& path) {
    std::mt19937 random(1);
    QByteArray text = "Run,Test,Repeat,Value,Unit\n";
    for (int row = 0; row < 1'000'000; ++row) {
        text += "Machine " + QByteArray::number(row / 10 % 20) + ",Workload " +
                QByteArray::number(row / 200) + ',' + QByteArray::number(row % 10 + 1) + ',' +
                QByteArray::number(std::normal_distribution(100.0, 3.0)(random)) + ",ms\n";
    }
    return saved(path, text);
}

void timeLongTable(const QString& program, const QString& path) {
    const ProgramCost table = costOf({program, "show", path, "--format", "csv"}, 3);
    costOf({program, "convert", path, "--out", path + ".benchloupe"}, 1);
    report("A long table of a million rows, to CSV",
           table.milliseconds /
               costOf({program, "show", path + ".benchloupe", "--format", "csv"}, 3).milliseconds,
           "× its saved form", 3);
    report("The long table: its peak memory", table.megabytes, "MB", 400);
}

/// Each result has one value.
QString madeManyRuns(const QString& path) {
    QByteArray text = "<PhoronixTestSuite><Generated><Title>Many</Title></Generated>";
    for (int run = 0; run < 2000; ++run) {
        text +=
            QString(
                "<System><Identifier>Machine %1</Identifier><Hardware>Processor: Model %1 @ 3.00GHz (8 "
                "Cores), Memory: %2GB</Hardware><Software>OS: Linux, Kernel: 6.%3.0</Software></System>\n")
                .arg(run)
                .arg(8 << run % 4)
                .arg(run % 5)
                .toUtf8();
    }
    for (int result = 0; result < 5000; ++result) {
        text +=
            QString("<Result><Title>Workload "
                    "%1</Title><Scale>ms</Scale><Proportion>LIB</Proportion><Data><Entry><Identifier>Machine "
                    "%2</Identifier><Value>5</Value></Entry></Data></Result>\n")
                .arg(result)
                .arg(result % 2000)
                .toUtf8();
    }
    return saved(path, text + "</PhoronixTestSuite>");
}

void timeManyRuns(const QString& program, const QString& path) {
    const ProgramCost json = costOf({program, "show", path, "--format", "json"}, 1);
    report("5,000 results over 2,000 runs, to JSON", json.milliseconds, "ms");
    report("The 2,000 runs: peak memory", json.megabytes, "MB", 500);
    timeManyRunsInWindow(path);
}

} // namespace

void timeOtherShapes(const QString& program, const QTemporaryDir& scratch) {
    timeCaptures(scratch.filePath("captures"));
    timeHistory(madeHistory(scratch.filePath("data.js")));
    timeLongTable(program, madeLongTable(scratch.filePath("long.csv")));
    timeManyRuns(program, madeManyRuns(scratch.filePath("many.xml")));
}

void timePausesOfOtherShapes(const QTemporaryDir& scratch) {
    timePauses("The history", madeHistory(scratch.filePath("data.js")));
    timePauses("The long table", madeLongTable(scratch.filePath("long.csv")));
    timePauses("The 2,000 runs", madeManyRuns(scratch.filePath("many.xml")));
}

} // namespace benchloupe::bench
