#include "tests/bench/made_shapes.h"

#include <QDate>
#include <QDir>
#include <QFile>
#include <QRandomGenerator>

#include <cmath>
#include <random>

namespace benchloupe::bench {
namespace {

QByteArray noisy(double value, std::mt19937& random) {
    return QByteArray::number(std::normal_distribution(value, value / 100)(random));
}

QByteArray dayText(int day) {
    return QDate(2015, 1, 1).addDays(day).toString(Qt::ISODate).toUtf8();
}

QByteArray goOutput(int firstTest, int tests, double time, std::mt19937& random) {
    QByteArray text;
    for (int line = 0; line < 3 * tests; ++line) {
        text += "BenchmarkT" + QByteArray::number(firstTest + line / 3) + "-8 100 " + noisy(time, random) +
                " ns/op\n";
    }
    return text + "PASS\n";
}

} // namespace

QString saved(const QString& path, const QByteArray& contents) {
    QDir().mkpath(path.section('/', 0, -2));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

QString madeCaptures(const QString& folder, int captures) {
    std::mt19937 random(1);
    for (int capture = 0; capture < captures; ++capture) {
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
    return folder;
}

QString madeHistory(const QString& path, int runs) {
    std::mt19937 random(1);
    QByteArrayList entries;
    for (int run = 0; run < runs; ++run) {
        QByteArrayList benches;
        for (int result = 0; result < 500; ++result) {
            const double level = 100 * (result % 7 == 0 && run > (100 + result) * runs / 1000 ? 1.2 : 1);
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

QString madeSuites(const QString& path, int suites) {
    std::mt19937 random(1);
    QByteArrayList all;
    for (int suite = 0; suite < suites; ++suite) {
        QByteArrayList entries;
        for (int commit = 0; commit < 30; ++commit) {
            QByteArrayList benches;
            for (int test = 0; test < 5; ++test) {
                benches.append(R"({"name": "B)" + QByteArray::number(suite * 5 + test) +
                               R"(", "unit": "ns/op", "value": )" + noisy(commit > 15 ? 120 : 100, random) +
                               '}');
            }
            entries.append(QString(R"({"commit": {"id": "%1abcdef"}, "date": %2, "tool": "go", "benches": [)")
                               .arg(commit + 10)
                               .arg(1'700'000'000'000 + commit * 86'400'000LL)
                               .toUtf8() +
                           benches.join(',') + "]}");
        }
        all.append("\"suite " + QByteArray::number(suite) + "\": [" + entries.join(',') + ']');
    }
    return saved(path, R"(window.BENCHMARK_DATA = {"entries": {)" + all.join(',') + "}}");
}

QString madeNights(const QString& folder, int nights) {
    std::mt19937 random(1);
    for (int night = 0; night < nights; ++night) {
        saved(folder + '/' + dayText(night) + ".txt",
              goOutput(0, 10, night > nights / 2 ? 110 : 100, random));
    }
    return folder;
}

QString madeParts(const QString& folder, int benchmarks) {
    std::mt19937 random(1);
    for (const char* side : {"old", "new"}) {
        for (int test = 0; test < benchmarks; ++test) {
            saved(QString("%1/%2/t%3.txt").arg(folder, side).arg(test), goOutput(test, 1, 100, random));
        }
    }
    return folder;
}

QString madeWideTable(const QString& path, int tests) {
    std::mt19937 random(1);
    QByteArray text = "Date";
    for (int test = 0; test < tests; ++test) {
        text += ",test" + QByteArray::number(test) + " (ms)";
    }
    for (int day = 0; day < 60; ++day) {
        text += '\n' + dayText(day);
        for (int test = 0; test < tests; ++test) {
            text += ',' + noisy((10 + test) * (day > test % 60 ? 1.2 : 1), random);
        }
    }
    return saved(path, text + '\n');
}

QString madeLongTable(const QString& path, int rows) {
    std::mt19937 random(1);
    QByteArray text = "Run,Test,Repeat,Value,Unit\n";
    for (int row = 0; row < rows; ++row) {
        text += "Machine " + QByteArray::number(row / 10 % 20) + ",Workload " +
                QByteArray::number(row / 200) + ',' + QByteArray::number(row % 10 + 1) + ',' +
                QByteArray::number(std::normal_distribution(100.0, 3.0)(random)) + ",ms\n";
    }
    return saved(path, text);
}

QString madeManyRuns(const QString& path, int runs) {
    QByteArray text = "<PhoronixTestSuite><Generated><Title>Many</Title></Generated>";
    for (int run = 0; run < runs; ++run) {
        text +=
            QString(
                "<System><Identifier>Machine %1</Identifier><Hardware>Processor: Model %1 @ 3.00GHz (8 "
                "Cores), Memory: %2GB</Hardware><Software>OS: Linux, Kernel: 6.%3.0</Software></System>\n")
                .arg(run)
                .arg(8 << run % 4)
                .arg(run % 5)
                .toUtf8();
    }
    for (int result = 0; result < runs * 5 / 2; ++result) {
        text +=
            QString("<Result><Title>Workload "
                    "%1</Title><Scale>ms</Scale><Proportion>LIB</Proportion><Data><Entry><Identifier>Machine "
                    "%2</Identifier><Value>5</Value></Entry></Data></Result>\n")
                .arg(result)
                .arg(result % runs)
                .toUtf8();
    }
    return saved(path, text + "</PhoronixTestSuite>");
}

QString madeStudy(const QString& path, int rows) {
    QRandomGenerator random(1);
    QString table = "tool,level,threads,input_bytes,rep,time_s,size_bytes\n";
    for (int row = 0; row < rows; ++row) {
        const int tool = row % 5;
        const int level = row / 4000 + 1;
        const int threads = row / 500 % 8 + 1;
        const int bytes = (row / 50 % 10 + 1) * 1'000'000;
        const double time =
            bytes * 1e-9 * (tool + 1) * std::pow(1.2, level) / std::sqrt(threads) * (1 + random.bounded(0.1));
        table += QString("tool %1,%2,%3,%4,%5,%6,%7\n")
                     .arg(QChar('a' + tool))
                     .arg(level)
                     .arg(threads)
                     .arg(bytes)
                     .arg(row / 5 % 10 + 1)
                     .arg(time)
                     .arg(int(bytes / (3.1 + level * 0.11 + tool * 0.47)) + threads);
    }
    return saved(path, table.toUtf8());
}

QString madeRequestLog(const QString& path, int requests) {
    QByteArray log = "timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,"
                     "failureMessage,bytes,sentBytes,grpThreads,allThreads,URL,Latency,IdleTime,Connect\n";
    for (qint64 request = 0; request < requests; ++request) {
        log += QByteArray::number(1'700'000'000'000 + request) + ',' +
               QByteArray::number(20 + request * 7 % 90) + ",Page " + QByteArray::number(request % 20) +
               ",200,OK,Thread Group 1-7,text,true,,5120,180,50,50,https://example.org/a,18,0,2\n";
    }
    return saved(path, log);
}

} // namespace benchloupe::bench
