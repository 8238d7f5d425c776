#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace benchloupe {

/// `check` and `show` on folders of repeats, together with options that rearrange or change the values.
class ArrangedCommandsTest : public QObject {
    Q_OBJECT

    /// Runs the command on the folders base and pr, each with five files that `textOf` writes.
    static testing::CommandRun runOnRepeats(QStringList arguments,
                                            const std::function<QByteArray(bool isPr, int repeat)>& textOf) {
        const QTemporaryDir folder;
        for (const bool isPr : {true, false}) {
            const QString side = folder.filePath(isPr ? "pr" : "base");
            for (int repeat = 1; repeat <= 5; ++repeat) {
                testing::writeFile(side + '/' + QString::number(repeat) + ".txt", textOf(isPr, repeat));
            }
            arguments.insert(1, side);
        }
        return testing::runProgram(arguments);
    }

    static QByteArray line(const char* name, int time) {
        return QByteArray("Benchmark") + name + " 10 " + QByteArray::number(time) + " ns/op\n";
    }

    static QByteArray slowerSecret(bool isPr, int repeat) {
        return line("Public", 1000 + repeat) + line("Secret", (isPr ? 1500 : 1000) + repeat) + "PASS\n";
    }

private slots:
    void groupingByTestKeepsTheRepeats() {
        const auto run = runOnRepeats({"check", "--group-by", "test"}, slowerSecret);
        QVERIFY2(run.status == 1 && run.out.contains("1 regression against base"),
                 qPrintable(run.out + run.err));
    }

    void namesAreFilteredBeforeTheyBecomeGroups() {
        for (const QStringList& filter :
             {QStringList{"--exclude", "Secret"}, QStringList{"--match", "Public"}}) {
            const auto run = runOnRepeats(QStringList{"show", "--group-by", "test"} + filter, slowerSecret);
            QVERIFY2(run.out.contains("Public") && !run.out.contains("Secret"),
                     qPrintable(run.out + run.err));
        }
    }

    void oneFlakyRepeatExcusesOnlyOne() {
        const auto failing = [](int ofPr) {
            return runOnRepeats({"check"},
                                [=](bool isPr, int repeat) -> QByteArray {
                                    return line("A", 1000 + repeat) +
                                           (repeat <= (isPr ? ofPr : 1)
                                                ? QByteArray("--- FAIL: BenchmarkB\nFAIL\n")
                                                : line("B", 1000 + repeat) + "PASS\n");
                                })
                .status;
        };
        QCOMPARE(failing(1), 0);
        QCOMPARE(failing(3), 1);
    }

    void relativeValuesKeepTheirRepeats() {
        const auto sizes = [](bool isPr, int repeat) -> QByteArray {
            return line("A/size=1", 1000 + repeat) + line("A/size=2", (isPr ? 4000 : 2000) + repeat) +
                   "PASS\n";
        };
        for (const char* reference : {"size=1", "run=base"}) {
            const auto run = runOnRepeats({"show", "--relative-to", reference}, sizes);
            QVERIFY2(run.out.contains("1 worse") && run.out.simplified().contains("run 5 times"),
                     qPrintable(run.out + run.err));
        }
    }

    void aTestedCostPassesNoUntestedTime() {
        const auto run = runOnRepeats({"check"}, [](bool isPr, int repeat) -> QByteArray {
            return repeat > 1 ? QByteArray("BenchmarkB 10 5 B/op\nPASS\n")
                              : line("A", isPr ? 2000 : 1000) + "BenchmarkB 10 5 B/op\nPASS\n";
        });
        QVERIFY2(run.status == 2 && run.err.contains("No performance result"), qPrintable(run.out + run.err));
    }

    void aSweepOfLoadsIsNoRepeats() {
        const auto run = runOnRepeats({"show", "--format", "csv"}, [](bool, int repeat) -> QByteArray {
            return R"({"metrics": {"vus_max": {"max": 999, "min":  )" + QByteArray::number(10 * repeat) +
                   R"(}, "http_req_duration": {"avg": 12.5}}})";
        });
        QCOMPARE(run.out.count(",latency - virtual users"), 5);
    }
};

BENCHLOUPE_TEST(ArrangedCommandsTest)

} // namespace benchloupe

#include "arranged_commands_test.moc"
