#include "tests/support/made_reports.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {

/// Logs to which a script appended several executions of a tool, and tools that were run with unlike flags.
class AppendedLogsTest : public QObject {
    Q_OBJECT

    static QByteArray eachOf(const QList<int>& figures, const QString& form) {
        QByteArray text;
        std::ranges::for_each(figures, [&](int figure) { text += form.arg(figure).toUtf8(); });
        return text;
    }
    static CommandRun checked(const QByteArray& before, const QByteArray& after) {
        const ScratchFolder folder({{"old.txt", before}, {"new.txt", after}});
        return ScratchFolder::run("check old.txt new.txt");
    }
    static QJsonValue firstValueOf(const QByteArray& text, int result = 0) {
        const ScratchFolder folder({{"one.csv", text}});
        return ScratchFolder::run("show one.csv --format json").json()["results"][result]["values"]["one"];
    }

    const QString m_wrk = "Running 10s test @ http://localhost/a\n  2 threads and 8 connections\n  9000 "
                          "requests in 10.00s, 1.00MB read\nRequests/sec: %1.00\nTransfer/sec: 1.00MB\n";
    const QString m_pgbench =
        "transaction type: <builtin: select only>\nscaling factor: 1\nnumber of transactions actually "
        "processed: 1000\nnumber of failed transactions: 0 (0.000%)\n%2latency average = 4.0 ms\ntps = %1.0 "
        "(without initial connection time)\n";

private slots:
    void aFigureThatComesUpAgainStillCounts() {
        const QString form =
            "running 2 tests\ntest a ... bench: %1 ns/iter (+/- 9)\ntest b ... bench: 12 ns/iter (+/- 0)\n";
        const QByteArray log = eachOf({900, 903, 898, 901, 902}, form);
        QCOMPARE(firstValueOf(log, 1)["n"].toInt(), 5);
        QCOMPARE(firstValueOf(log + log, 1)["n"].toInt(), 5);
        QCOMPARE(checked(log, QByteArray(log).replace(": 12 ", ": 24 ")).status, 1);
    }

    void anExecutionWithoutAReportFails() {
        const QByteArray good = eachOf({500, 501, 502}, m_wrk);
        const QByteArray refused = "unable to connect to localhost:8081 Connection refused\n";
        const CommandRun run = checked(good, good + refused);
        QVERIFY2(run.status == 1 && run.prose().contains("without a report") &&
                     !run.prose().contains("failed wrk /a"),
                 qPrintable(run.out));
        QCOMPARE(checked(good + refused, eachOf({250, 251, 252}, m_wrk) + refused).status, 1);
        const QByteArray database = eachOf({500, 501}, QString(m_pgbench).remove("%2"));
        QCOMPARE(checked(database, database + "pgbench: error: connection to server failed\n").status, 1);
    }

    void skippedTransactionsHaveFailed() {
        const auto skipping = [&](const QString& line) { return m_pgbench.arg("500", line).toUtf8(); };
        const CommandRun run =
            checked(skipping({}), skipping("number of transactions skipped: 1000 (50.000%)\n"));
        QVERIFY2(run.status == 1 && run.prose().contains("1,000 of 2,000"), qPrintable(run.out));
    }

    void onlyARateThatWasSetLeavesTheDecisionToLatency() {
        const auto deciding = [](const QByteArray& text) {
            const ScratchFolder folder({{"one.txt", text}});
            QStringList metrics;
            for (const auto& result :
                 ScratchFolder::run("show one.txt --format json").json()["results"].toArray()) {
                metrics += result[u"role"] == "performance" ? QStringList{result[u"metric"].toString()}
                                                            : QStringList();
            }
            return metrics.join(", ");
        };
        const QString sysbench = "sysbench 1.0.20 (using LuaJIT)\nNumber of threads: 8\n%1SQL statistics:\n  "
                                 "  transactions: 3000 (500.0 per sec.)\n    avg: 15.11\n";
        QCOMPARE(deciding(sysbench.arg("").toUtf8()), "transactions");
        QCOMPARE(deciding(sysbench.arg("Target transaction rate: 500/sec\n").toUtf8()), "latency time");
        const QString iperf =
            R"({"start": {"version": "iperf 3.16", "test_start": {"protocol": "UDP", "target_bitrate": %1}}, "end": {"sum": {"bits_per_second": 9e8, "jitter_ms": 0.1}}})";
        QCOMPARE(deciding(iperf.arg(0).toUtf8()), "received");
        QCOMPARE(deciding(iperf.arg(1000).toUtf8()), "jitter time");
    }

    void executionsOfHyperfineAreRepeats() {
        const QString form = "Benchmark 1: app\n  Time (mean ± σ):  %1.0 ms ±   0.2 ms\n  Range (min … max): "
                             " 9.0 ms …  900.0 ms    5 runs\n\n";
        QCOMPARE(
            checked(eachOf({200, 201, 202, 203, 204}, form), eachOf({300, 301, 302, 303, 304}, form)).status,
            1);
    }

    void aSettingMatchesWhetherItVariesOrNot() {
        const QByteArray one = eachOf({400, 401, 402}, "BenchmarkA 10 %1 ns/op\n");
        const QString four = "BenchmarkA-4 10 %1 ns/op\n";
        const CommandRun run = checked(one + eachOf({100, 101, 102}, four), eachOf({200, 201, 202}, four));
        QVERIFY2(run.status == 1 && run.prose().contains("GOMAXPROCS: 4"), qPrintable(run.out + run.err));
    }

    void aPrefixOnEveryLineChangesNothing() {
        const QString form = "a long name\n        time:   [%1.0 ns %1.5 ns %1.9 ns]\nanother name\n        "
                             "time:   [900.0 ns 900.5 ns 900.9 ns]";
        for (const QString prefix :
             {"", "bench-1  | ", "2026-03-01T10:11:12.1234567Z ", "[2026-03-01T10:11:12.123Z] "}) {
            const auto log = [&](int time) {
                return QString(prefix + form.arg(time).replace('\n', '\n' + prefix) + '\n').toUtf8();
            };
            const ScratchFolder folder({{"one.txt", log(100)}});
            const QJsonValue result = ScratchFolder::run("show one.txt --format json").json()["results"][0];
            QVERIFY2(result["title"] == "a long name" && result["values"]["one"]["value"] == 100.5,
                     qPrintable(prefix));
        }
    }

    void twoProgramsKeepTheirNamesakesApart() {
        const auto log = [](double first) -> QByteArray {
            return "Running ./one\nRun on (2 X 2400 MHz CPU s)\n" + made::googleConsole({{"BM_A", first}}) +
                   "Running ./two\nRun on (2 X 2400 MHz CPU s)\n" + made::googleConsole({{"BM_A", 12'000}});
        };
        QCOMPARE(checked(log(200), log(400)).status, 1);
    }

    void aNewNamesakeHidesNoRegression() {
        const auto program = [](const QByteArray& name, double time) -> QByteArray {
            return "Running ./" + name + "\nRun on (2 X 2400 MHz CPU s)\n" +
                   made::googleConsole({{"BM_A", time}});
        };
        QCOMPARE(checked(program("one", 100), program("one", 300) + program("two", 5000)).status, 1);
    }

    void jmhThreadsAreAlikeInEveryReport() {
        const ScratchFolder folder(
            {{"a.json",
              R"([{"benchmark": "B.a", "mode": "avgt", "threads": 4, "primaryMetric": {"score": 10, "scoreUnit": "ms/op"}}])"},
             {"b.csv",
              "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit\nB.a,avgt,4,5,20,0.1,ms/op\n"},
             {"c.txt",
              "# Threads: 4 threads\n# Benchmark mode: Average time, time/op\n# Benchmark: B.a\nBenchmark  "
              "Mode  Cnt   Score   Error  Units\nB.a        avgt    5  30.000 ± 0.100  ms/op\n"}});
        const QJsonArray results =
            ScratchFolder::run("show a.json b.csv c.txt --format json").json()["results"].toArray();
        QVERIFY(results.size() == 1 && results[0]["values"].toObject().size() == 3);
        const QByteArray four = contentsOf("c.txt");
        folder.write("sweep.txt", QByteArray(four).replace("4 threads", "1 thread") + four);
        QCOMPARE(ScratchFolder::run("show sweep.txt --format json").json()["results"].toArray().size(), 2);
    }

    void aSweepOfFioIsNoRepeats() {
        const QString form =
            R"({"fio version": "fio-3.33", "jobs": [{"jobname": "r", "job options": {"bs": "%1k"}, "read": {"io_bytes": 1, "iops": 9%1}}]
}
)";
        const QByteArray log = eachOf({4, 64}, form);
        QCOMPARE(firstValueOf(log)["value"].toDouble(), 94.0);
        QCOMPARE(firstValueOf(log, 1)["value"].toDouble(), 964.0);
    }

    void aQueryMatchesOnlyItself() {
        const auto report = [&](const char* query, int rate) {
            return m_wrk.arg(rate).replace("/a", QString("/a?") + query).toUtf8();
        };
        const ScratchFolder folder({{"both.txt", report("keyword=1", 100) + report("keyword=2", 200)},
                                    {"second.txt", report("keyword=2", 50)},
                                    {"third.txt", report("keyword=3", 70)}});
        const QJsonArray results = ScratchFolder::run("show both.txt second.txt third.txt --format json")
                                       .json()["results"]
                                       .toArray();
        // Each has a rate and a count of failures.
        QCOMPARE(results.size(), 6);
        QCOMPARE(results[2]["values"]["second"]["value"].toDouble(), 50.0);
    }

    void aPauseBetweenExecutionsOfJmeterIsNoTestTime() {
        const QByteArray log =
            "timeStamp,elapsed,label,success\n1700000000000,500,home,true\n1700090000000,500,home,true\n";
        QCOMPARE(firstValueOf(log, 4)["value"].toDouble(), 2.0);
        // A rare request in an unbroken log has no pause: twice in 1,000 s.
        const QByteArray unbroken = "timeStamp,elapsed,label,success\n1700000000000,500,rare,"
                                    "true\n1700000500000,500,home,true\n1700000999500,500,rare,true\n";
        QCOMPARE(firstValueOf(unbroken, 4)["value"].toDouble(), 0.002);
    }

    void aRoundedTimeIsNotExact() {
        const QByteArray rounded = "Benchmark   Time   CPU   Iterations\n" +
                                   QByteArray("BM_A   0.001 ms   0.001 ms   100\n").repeated(5);
        QCOMPARE(checked(rounded, made::googleConsole({{"BM_A", 1400}})).status, 0);
    }

    void aCrashIsNoFigure() {
        const QByteArray start =
            "benchmark name   samples   iterations   est run time\n---------\nsort   100   1   816.1 ms\n";
        const CommandRun catch2 =
            checked(start + "      8.1 ms   8.0 ms   8.2 ms\n      68.0 us   51.0 us   109.9 us\n",
                    start + "a.cpp:38: FAILED:\n  SIGSEGV\n");
        QVERIFY2(catch2.status == 1 && catch2.out.contains("failed sort") && !catch2.out.contains("816"),
                 qPrintable(catch2.out));
        const QString line = "second x %1 ops/sec ±0.94% (97 runs sampled)\n";
        const CommandRun script =
            checked(QString(line.arg(500).replace("second", "first") + line.arg(900)).toUtf8(),
                    QString("Dates\nfirst: \n" + line.arg(90)).toUtf8());
        QVERIFY2(script.out.contains("failed first") && script.out.contains("In second,"),
                 qPrintable(script.out));
    }

    void aWholeTaskClockIsInNanoseconds() {
        const QString form =
            " Performance counter stats for 'a':\n   %1 task-clock\n  0.379 seconds time elapsed\n";
        for (const QString figure : {"377.06 msec", "377,060,000     "}) {
            QCOMPARE(firstValueOf(form.arg(figure).toUtf8(), 1)["value"].toDouble(), 377.06);
        }
    }

    void aNewSwapChainContinuesTheCapture() {
        const QByteArray headings = "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n";
        const QByteArray quick = "game.exe,1,0x1,10\n";
        const QByteArray slow = "game.exe,1,0x2,30\n";
        COMPARE_NEAR(firstValueOf(headings + quick.repeated(100) + slow.repeated(100))["value"].toDouble(),
                     50, 1e-9);
        // Two windows at once stay apart.
        COMPARE_NEAR(
            firstValueOf(headings + QByteArray(quick + quick + slow).repeated(50))["value"].toDouble(), 100,
            1e-9);
    }
};

BENCHLOUPE_TEST(AppendedLogsTest)

} // namespace benchloupe::testing

#include "appended_logs_test.moc"
