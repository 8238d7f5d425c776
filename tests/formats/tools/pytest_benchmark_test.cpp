#include "tests/formats/tools/tool_testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

class PytestBenchmarkTest : public QObject {
    Q_OBJECT

    static ResultSet example() { return readToolText(contentsOf(fixture("tools/pytest.json"))); }

private slots:
    void namesHoldWhatIsStableBetweenFiles() {
        QCOMPARE(labelsWithUnits(example()),
                 (QStringList{"Sorting::test_sort (key: a::b - n: 10) s", "test_call (Case: fast) s",
                              "test_x (Module: tests/test_a.py) s", "test_x (Module: tests/test_b.py) s"}));
    }

    void spreadComesFromDataOrStatistics() {
        const ResultSet set = example();
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{1, 2, 3}));
        QCOMPARE(measuredAt(set, 1),
                 (Measured{.value = 5, .standardError = 0.5, .count = 16, .more = Measured::More{1, 9}}));
        QCOMPARE(measuredAt(set, 2), (Measured{.value = 7, .count = 1}));
        QCOMPARE(measuredAt(set, 3), (Measured{.value = 8, .standardError = 1, .count = 9}));
        QVERIFY(hasNoteWith(set, "does not cover every round"));
    }

    void theMachineFillsTheSystem() {
        const Run run = example().runs[0];
        QCOMPARE(propertyValue(run.hardware, "Processor"), "Demo CPU");
        QCOMPARE(propertyValue(run.software, "Kernel"), "6.1.0");
        QCOMPARE(propertyValue(run.details, "Commit"), "abc123 with local changes");
        QCOMPARE(run.time.text, "2024-05-01 12:30:00");
    }

    void addressesAreNoPartOfAName() {
        const ResultSet set = readToolText(R"({"benchmarks": [
            {"name": "test_a[<function <lambda> at 0x7f01>]", "stats": {"rounds": 1, "mean": 1}},
            {"name": "test_a[<function <lambda> at 0x7f02>]", "stats": {"rounds": 1, "mean": 2}}]})");
        QCOMPARE(labelsWithUnits(set), (QStringList{"test_a (Case: <function <lambda>>) s",
                                                    "test_a (Case: <function <lambda>> (2)) s"}));
    }

    void aParameterMayHaveAnotherToolsKey() {
        const ResultSet set =
            readToolText(R"({"benchmarks": [{"name": "test_a[ls]", "params": {"command": "ls"},
            "extra_info": {"results": 1}, "stats": {"rounds": 1, "mean": 1}}]})");
        QCOMPARE(labelsWithUnits(set), QStringList{"test_a (command: ls) s"});
    }
};

BENCHLOUPE_TEST(PytestBenchmarkTest)
#include "pytest_benchmark_test.moc"
