#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace benchloupe {

class GateTest : public QObject {
    Q_OBJECT

    /// Five lines of Go's output around that time.
    static QByteArray lines(const QByteArray& name, double time, int allocations = 0) {
        QByteArray text;
        for (const double factor : {0.998, 0.999, 1.0, 1.001, 1.002}) {
            text += "Benchmark" + name + "-8 100 " + QByteArray::number(time * factor) + " ns/op " +
                    QByteArray::number(allocations) + " allocs/op\n";
        }
        return text;
    }

    testing::CommandRun run(const QString& command, const QByteArray& before, const QByteArray& after,
                            const QStringList& flags = {}) const {
        return testing::runProgram(QStringList{command,
                                               testing::writeFile(m_folder.filePath("a.txt"), before),
                                               testing::writeFile(m_folder.filePath("no-cache.txt"), after)} +
                                   flags);
    }

    static double meanOf(const testing::CommandRun& shown) {
        return shown.json()["geomean"]["values"]["no-cache"]["ratio"].toDouble();
    }

    QTemporaryDir m_folder;

private slots:
    void aBranchNamedNoIsNotTheBaseline() {
        const auto checked = run("check", lines("A", 100), lines("A", 200));
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.prose().contains("The baseline is a, which comes first."));
    }

    void aThresholdIsOnThePrintedChange() {
        // 50% more time is only 33% less performance.
        QCOMPARE(run("check", lines("A", 100), lines("A", 150), {"--threshold", "time=45"}).status, 1);
        QCOMPARE(run("check", lines("A", 100), lines("A", 150), {"--threshold", "time=55"}).status, 0);
    }

    void aCostThatRisesFromZeroFails() {
        const auto checked = run("check", lines("A", 100), lines("A", 100, 2), {"--threshold", "alloc=500"});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.prose().startsWith("worse In A (allocations), no-cache went from 0 to 2 allocs/op"));
    }

    void failuresComeFirstAndFailUnlessAskedNotTo() {
        const QByteArray before = lines("A", 100) + lines("B", 100) + lines("C", 100);
        const QByteArray after = lines("A", 110) + "--- FAIL: BenchmarkB\nFAIL\n";
        const auto lenient =
            run("check", before, after, {"--threshold", "time=10", "--fail-on", "worse", "--format", "json"});
        QCOMPARE(lenient.status, 0);
        QStringList kinds;
        for (const QJsonValue problem : lenient.json()["problems"].toArray()) {
            kinds.append(problem["kind"].toString());
        }
        QCOMPARE(kinds, (QStringList{"failed", "missing", "worse"}));
        QCOMPARE(run("check", before, after, {"--threshold", "time=10"}).status, 1);
        QCOMPARE(run("check", before, after, {"--fail-on", "unclear"}).status, 0);
        QCOMPARE(run("check", before, after, {"--fail-on", "missing"}).status, 1);
        QCOMPARE(run("check", before, after, {"--fail-on", "bad"}).status, 2);
    }

    void aFileThatIsCutShortCannotPass() {
        QCOMPARE(run("check", lines("A", 100), lines("A", 100) + "BenchmarkB-8 10").status, 2);
    }

    void aCommentNeverCutsARegressionForAGain() {
        QByteArray before;
        QByteArray after;
        for (int index = 0; index < 1200; ++index) {
            const QByteArray name = "ALongNameThatFillsTheComment" + QByteArray::number(index);
            before += lines(name, 100);
            after += lines(name, index < 1100 ? 50 : 110);
        }
        const QString comment = run("check", before, after, {"--format", "markdown"}).out;
        QVERIFY(comment.size() < 65'536);
        QCOMPARE(comment.count("✗** |"), 100);
    }

    void onlyPerformanceVotes() {
        const QByteArray before = lines("A", 100, 8);
        const QByteArray after = lines("A", 200, 2);
        const auto shown = run("show", before, after, {"--format", "json"});
        COMPARE_NEAR(meanOf(shown), 0.5, 1e-9);
        QCOMPARE(shown.json()["results"][1]["role"], "cost");
        COMPARE_NEAR(shown.json()["metric_geomeans"][0]["values"]["no-cache"]["ratio"].toDouble(), 4, 1e-9);
        COMPARE_NEAR(meanOf(run("show", before, after, {"--format", "json", "--role", "performance=*"})),
                     std::sqrt(2.0), 1e-9);
        const auto costs = run("show", before, after, {"--format", "json", "--metric", "alloc"});
        QCOMPARE(costs.json()["headline"]["title"], "no-cache is 4.00× better than a in allocations");
    }

    void jmhsTotalsAndCountersGetNoVerdict() {
        const auto file = [](const QByteArray& time, const QByteArray& count) {
            const QByteArray other = R"({"score": )" + count + R"(, "scoreUnit": )";
            return R"([{"benchmark": "p.C.run", "mode": "avgt", "primaryMetric": {"score": )" + time +
                   R"(, "scoreUnit": "ns/op"}, "secondaryMetrics": {"gc.count": )" + other +
                   R"("counts"}, "misses": )" + other + R"("ops/us"}, "p0.99": )" + other + R"("ns/op"}}}])";
        };
        const auto shown = run("show", file("100", "40"), file("200", "4"), {"--format", "json"});
        COMPARE_NEAR(meanOf(shown), 0.5, 1e-9);
        QStringList roles;
        for (const QJsonValue result : shown.json()["results"].toArray()) {
            roles.append(result["role"].toString() +
                         (result["values"]["no-cache"]["verdict"].isString() ? "" : " only"));
        }
        QCOMPARE(roles, (QStringList{"performance", "info only", "info only", "detail"}));
    }

    void appendedInvocationsAreRepeats() {
        const QByteArray twice = lines("A", 100) + "PASS\n" + lines("A", 104) + "PASS\n";
        const auto shown = run("show", twice, twice, {"--format", "json"});
        QCOMPARE(shown.json()["results"][0]["values"]["a"]["repeats"], 2);
        QVERIFY(shown.json()["results"][0]["values"]["no-cache"]["samples_needed"]["likely"].toInt() > 2);
        QVERIFY(shown.out.contains("five are recommended"));
        QVERIFY(run("show", twice, twice, {"--run-again"}).out.contains("BenchmarkA-8"));
    }

    void aPastedNameFindsItsResult() {
        const QByteArray text = lines("Sort/n=1", 100) + lines("Sort/n=10", 100);
        for (const char* name : {"BenchmarkSort/n=1-8", "BenchmarkSort/n=1-16", "Sort/n=1"}) {
            QCOMPARE(run("show", text, text, {"--format", "json", "--match", name})
                         .json()["results"]
                         .toArray()
                         .size(),
                     2);
        }
    }
};

BENCHLOUPE_TEST(GateTest)

} // namespace benchloupe

#include "gate_test.moc"
