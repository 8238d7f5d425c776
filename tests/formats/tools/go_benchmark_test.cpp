#include "models/combining/merging.h"
#include "models/formats/io/source.h"
#include "tests/formats/tools/tool_testing.h"
using namespace benchloupe;
using namespace benchloupe::testing;

class GoBenchmarkTest : public QObject {
    Q_OBJECT

private slots:
    void linesAreSamplesAndUnitsAreResults() {
        const ResultSet set = readToolText(contentsOf(fixture("tools/go.txt")));
        QCOMPARE(
            labelsWithUnits(set),
            (QStringList{"Sort (Case: random - n: 10) ns/op", "Sort (Case: random - n: 10) B/op",
                         "Sort (Case: random - n: 10) hits/op", "Chatty ns/op", "Net (Case: dial) ns/op"}));
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{120, 120, 150}));
        QCOMPARE(measuredAt(set, 0).value, 130.0);
        QCOMPARE(set.results[2].metric.direction, Direction::Higher);
        QCOMPARE(measuredAt(set, 3).decimals, 2);
        QCOMPARE(set.results[4].measurements[0].failed()->reason, "net_test.go:12: no route");
        QCOMPARE(propertyValue(set.runs[0].hardware, "Processor"), "Demo CPU");
        QCOMPARE(propertyValue(set.runs[0].details, "GOMAXPROCS"), "8");
        QVERIFY(set.notes.isEmpty());
    }

    void aChangingKeyNamesTheRuns() {
        const ResultSet set =
            readToolText("commit: 0123abcd\nnote: old\nBenchmarkA 1 1 ns/op\nBenchmarkB 1 9 ns/op\n"
                         "commit: 4567abcd\nnote: new\nBenchmarkA 1 2 ns/op\n"
                         "commit: 0123abcd\nnote: old\nBenchmarkA 1 3 ns/op\n");
        QCOMPARE(set.runNames(), (QStringList{"old", "new"}));
        QCOMPARE(measuredAt(set, 0, 0).samples, (QList<double>{1, 3}));
        QVERIFY(set.results[1].measurements[1].isMissing());
        QCOMPARE(propertyValue(set.runs[1].details, "commit"), "4567abcd");
    }

    void aKeyThatChangesWithTheBenchmarksNamesNothing() {
        QCOMPARE(readToolText("note: x\nBenchmarkA 1 1 ns/op\nnote: y\nBenchmarkB 1 2 ns/op\n").runs.size(),
                 1);
    }

    void whatABenchmarkPrintsNamesNoRun() {
        const ResultSet set = readToolText("BenchmarkA \ttotal: 1\ntotal: 5\n 9 1 ns/op\n"
                                           "BenchmarkA \ttotal: 1\ntotal: 7\n 9 3 ns/op\n");
        QCOMPARE(set.runs.size(), 1);
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{1, 3}));
        QCOMPARE(propertyValue(set.runs[0].details, "GOMAXPROCS"), "1");
    }

    void whatIsPrintedBetweenRepetitionsNamesNoRun() {
        const ResultSet set = readToolText("BenchmarkA\nsum: 1\nBenchmarkA-2 9 1 ns/op\nsum: 2\nseed: 7\n"
                                           "BenchmarkA-2 9 3 ns/op\nPASS\n");
        QCOMPARE(set.runs.size(), 1);
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{1, 3}));
    }

    void okLinesTellPackagesApart() {
        const QByteArray first = "BenchmarkX 1 10 ns/op\nPASS\nok  \tm/a\t1.0s\n";
        QCOMPARE(labelsWithUnits(readToolText(first + "BenchmarkX 1 2 ns/op\nFAIL\nFAIL\tm/b\t1.0s\n")),
                 (QStringList{"X (Package: m/a) ns/op", "X (Package: m/b) ns/op"}));
        QCOMPARE(readToolText(first).results[0].arguments, "");
    }

    void aNumberThatEndsANameIsNoProcessorCount() {
        QCOMPARE(labelsWithUnits(readToolText("BenchmarkA/n-2 1 9 ns/op\nBenchmarkA/n-2-4 1 5 ns/op\n")),
                 (QStringList{"A (Case: n-2 - GOMAXPROCS: 1) ns/op", "A (Case: n-2 - GOMAXPROCS: 4) ns/op"}));
        QCOMPARE(labelsWithUnits(readToolText("BenchmarkA/n-1 1 9 ns/op\n")),
                 QStringList{"A (Case: n-1) ns/op"});
    }

    void packagesKeepNamesakesApart() {
        const ResultSet both =
            readToolText("pkg: m/a\nBenchmarkX 1 1 ns/op\npkg: m/b\nBenchmarkX 1 2 ns/op\n");
        QCOMPARE(labelsWithUnits(both), (QStringList{"X (Package: m/a) ns/op", "X (Package: m/b) ns/op"}));
        const ResultSet merged =
            mergeFiles({{"old", both}, {"new", readToolText("pkg: m/b\nBenchmarkX 1 3 ns/op\n")}}, false);
        QCOMPARE(merged.results.size(), 2);
        QCOMPARE(measuredAt(merged, 1, 1).value, 3.0);
    }

    void aModuleIsComparedAcrossMajorVersions() {
        const ResultSet old = readToolText("pkg: m/a\nBenchmarkX 1 1 ns/op\n");
        const QByteArray next = "pkg: m/v2/a\nBenchmarkX 1 2 ns/op\n";
        QCOMPARE(mergeFiles({{"old", old}, {"new", readToolText(next)}}, false).results.size(), 1);
        const ResultSet both = mergeFiles(
            {{"old", old}, {"new", readToolText(next + "pkg: m/a\nBenchmarkX 1 3 ns/op\n")}}, false);
        QCOMPARE(both.results.size(), 2);
        QCOMPARE(measuredAt(both, 0, 1).value, 3.0);
    }

    void onlyGoMaxProcsIsTakenOffAName() {
        QCOMPARE(labelsWithUnits(readToolText("BenchmarkA/x 1 1 ns/op\nBenchmarkA/x-4 1 1 ns/op\n")),
                 (QStringList{"A (Case: x - GOMAXPROCS: 1) ns/op", "A (Case: x - GOMAXPROCS: 4) ns/op"}));
        QCOMPARE(labelsWithUnits(readToolText("BenchmarkA/size-8 1 1 ns/op\nBenchmarkA/size-64 1 1 ns/op\n")),
                 (QStringList{"A (Case: size-8) ns/op", "A (Case: size-64) ns/op"}));
        QCOMPARE(labelsWithUnits(readToolText("BenchmarkA/x-2 1 1 ns/op\nBenchmarkA/x-4 1 1 ns/op\n"
                                              "BenchmarkB-2 1 1 ns/op\nBenchmarkB-4 1 1 ns/op\n"))[1],
                 "A (Case: x - GOMAXPROCS: 4) ns/op");
    }

    void unreadableLinesAreNamed() {
        const ResultSet set =
            readToolText("BenchmarkA 1 1,5 ns/op\nBenchmarkB 1 2 ns/op\nBenchmarkC 1 3\nPASS\n");
        QCOMPARE(set.results.size(), 1);
        QCOMPARE(listOf(set.notes, &Note::line), (QList{1, 3}));
        QCOMPARE(set.notes.first().kind, NoteKind::Unread);
    }

    void aLastLineIsKeptOnlyIfWhole() {
        QVERIFY(!readSource({"file", "BenchmarkA 1 1 ns/op\nBenchmarkB 1 2 ns/op"}).isPartial);
        const FileContents cut = readSource({"file", "BenchmarkA 1 1 ns/op\nBenchmarkB 1 2 ns"});
        QVERIFY(cut.isPartial);
        QCOMPARE(cut.set.results.size(), 1);
    }

    void theJsonStreamIsTheSameText() {
        const ResultSet set = readToolText(R"({"Action":"start","Package":"m"}
{"Action":"output","Package":"m","Output":"pkg: m\n"}
{"Action":"output","Package":"m","Test":"BenchmarkA","Output":"BenchmarkA-8   \t"}
{"Action":"output","Package":"other","Output":"PASS\n"}
{"Action":"output","Package":"m","Test":"BenchmarkA","Output":"100\t 12.5 ns/op\n"}
)");
        QCOMPARE(labelsWithUnits(set), QStringList{"A ns/op"});
        QCOMPARE(measuredAt(set, 0).value, 12.5);
    }
};

BENCHLOUPE_TEST(GoBenchmarkTest)
#include "go_benchmark_test.moc"
