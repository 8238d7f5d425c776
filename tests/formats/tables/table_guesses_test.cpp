#include "models/formats/io/source.h"
#include "models/formats/registry.h"
#include "tests/support/messages.h"
#include "tests/support/testing.h"

namespace benchloupe {

class TableGuessesTest : public QObject {
    Q_OBJECT

    static ResultSet read(const QByteArray& text) { return readSource({"table", text}).set; }
    static Measured first(const ResultSet& set, RunPosition run = 0) {
        return std::get<Measured>(set.results[0].measurements[run].outcome);
    }

private slots:
    void columnsOfUnlikeMeasuresAreNoRuns() {
        const ResultSet set = read("| Format | Write | File size |\n|---|---|---|\n| one | 20 MB/s | 8000 "
                                   "|\n| two | 30 MB/s | 7000 |\n");
        QCOMPARE(set.runNames(), (QStringList{"one", "two"}));
        QCOMPARE(set.results[1].metric.unit, "");
    }

    void aSizeBesideATimeIsAnOption() {
        const ResultSet set = read("Algorithm,Items,Time (ms)\nheap,10,1.5\nheap,500,90.5\n");
        QCOMPARE(set.results[1].label(), "heap (Items: 500)");
    }

    void numberedRunsAreSamples() {
        const Measured measured =
            first(read("Case,Run,Time (s)\na,1,4\na,2,5\na,3,9\nb,1,1\nb,2,1\nb,3,1\n"));
        QCOMPARE(measured.samples, (QList<double>{4, 5, 9}));
    }

    void aCountOfRunsIsN() {
        QCOMPARE(
            first(read("Case,Mean time (s),Std dev (s),Runs\na,7.5,0.8,16\nb,9.5,0.4,16\n")).standardError,
            0.2);
    }

    void framesGiveFramesOverTime() {
        QCOMPARE(first(read("Run,Game,Frame,FPS\na,G,1,100\na,G,2,25\nb,G,1,50\nb,G,2,50\n")).value, 40.0);
    }

    void markupIsNoPartOfAName() {
        const ResultSet set =
            read("| Test | Last<br>year | _Now_ |\n|---|---|---|\n| [load](a.md)[^2] | 1 | 2 |\n");
        QCOMPARE(set.runNames() << set.results[0].title, (QStringList{"Last year", "Now", "load"}));
    }

    void aRunsOwnVersionKeepsNothingApart() {
        QCOMPARE(
            read("Compiler,Version,Small,Large\ncc,1.2.0,1 ms,8 ms\ndd,4.1.0,2 ms,9 ms\n").results.size(), 2);
    }
};

BENCHLOUPE_TEST(TableGuessesTest)

} // namespace benchloupe

#include "table_guesses_test.moc"
