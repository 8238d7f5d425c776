#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QDate>
#include <QTemporaryDir>

namespace benchloupe {

/// The check of a nightly history, on losses that are too young, too old or too odd for the usual test.
class HistoryGateTest : public QObject {
    Q_OBJECT

    static QByteArray timed(const char* name, int time, int night, int allocations = 1) {
        return QByteArray("Benchmark") + name + " 10 " + QByteArray::number(time + night * 7 % 5) +
               " ns/op " + QByteArray::number(allocations) + " allocs/op\n";
    }

    /// Runs the command on a folder with a Go file for each night from 1 June 2026, each with a steady
    /// benchmark too.
    static testing::CommandRun runOnNights(QStringList arguments, int nights,
                                           const std::function<QByteArray(int)>& lineOf) {
        const QTemporaryDir folder;
        for (int night = 0; night < nights; ++night) {
            testing::writeFile(folder.filePath(QDate(2026, 6, 1).addDays(night).toString(Qt::ISODate) + "_" +
                                               QString::number(0xabcde00 + night, 16) + ".txt"),
                               timed("Steady", 500, night) + lineOf(night));
        }
        arguments.insert(1, folder.path());
        return testing::runProgram(arguments);
    }

    static testing::CommandRun budgetOf(int nights, const std::function<QByteArray(int)>& lineOf) {
        return runOnNights({"check", "--history", "--against", "abcde01"}, nights, lineOf);
    }

private slots:
    void aLossNeedsNoStepToBeOverBudget() {
        for (const int nights : {12, 30}) {
            const auto run =
                budgetOf(nights, [](int night) { return timed("A", night < 3 ? 4000 : 6000, night); });
            QVERIFY2(run.status == 1 && run.out.startsWith("Over budget: A, 50% more time"),
                     qPrintable(run.out + run.err));
        }
    }

    void twoRunsConfirmAFix() {
        const auto mendedAt = [](int fix) {
            return budgetOf(
                       30,
                       [=](int night) { return timed("A", night >= 12 && night < fix ? 5200 : 4000, night); })
                .status;
        };
        QCOMPARE(mendedAt(29), 1);
        QCOMPARE(mendedAt(28), 0);
    }

    void theHeadlineKnowsAFixAfterTwoRuns() {
        const auto mendedAt = [](int fix) {
            return runOnNights(
                       {"history"}, 30,
                       [=](int night) { return timed("A", night >= 12 && night < fix ? 5200 : 4000, night); })
                .prose();
        };
        QVERIFY2(mendedAt(29).startsWith("A is worse"), qPrintable(mendedAt(29)));
        QVERIFY2(mendedAt(28).contains("none is still worse"), qPrintable(mendedAt(28)));
    }

    void aRenamedTestIsNotWithinBudget() {
        const auto run = budgetOf(30, [](int night) { return timed(night < 15 ? "A" : "B", 4000, night); });
        QVERIFY2(run.out.startsWith("Not measured both") && !run.out.contains("Every result"),
                 qPrintable(run.out));
    }

    void aCostThatRisesFromZeroFails() {
        const auto risingAt = [](int rise) {
            return [=](int night) { return timed("A", 4000, night, night < rise ? 0 : 3); };
        };
        const auto sudden = runOnNights({"check", "--history"}, 30, risingAt(29));
        QVERIFY2(sudden.status == 1 && sudden.out.contains("rose from zero"), qPrintable(sudden.out));
        const auto old = budgetOf(30, risingAt(15));
        QVERIFY2(old.status == 1 && old.out.contains("which was zero"), qPrintable(old.out));
    }

    void anEarlierSpikeHidesNoDoubling() {
        const auto doubledFrom = [](int first) {
            return runOnNights({"check", "--history"}, 30, [=](int night) {
                return timed("A", night == 10 ? 16'000 : night >= first ? 8000 : 4000, night);
            });
        };
        QCOMPARE(doubledFrom(28).status, 1);
        QVERIFY(doubledFrom(29).status == 0 && doubledFrom(29).out.startsWith("Not judged yet: A"));
    }

    void theHeadlineAgreesWithTheCheckOnAFailure() {
        const auto run = runOnNights({"history"}, 30, [](int night) {
            return night < 29 ? timed("A", 4000, night) : QByteArray("--- FAIL: BenchmarkA\n");
        });
        QVERIFY2(run.out.startsWith("The newest run failed 1 test"), qPrintable(run.out));
    }
};

BENCHLOUPE_TEST(HistoryGateTest)

} // namespace benchloupe

#include "history_gate_test.moc"
