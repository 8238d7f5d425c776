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
