#include "tests/support/made_reports.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {

/// Experiments in which some combinations are missing, have failed, or gave zero.
class UnevenDesignsTest : public QObject {
    Q_OBJECT

    static QString proseOf(const QString& arguments) { return ScratchFolder::run(arguments).prose(); }
    static QByteArray timed(double time, const QByteArray& processor = "A8") {
        return "cpu: " + processor + '\n' + made::goText({{"A", time}});
    }

private slots:
    void anAverageIsOverTheMachinesThatAllRunsHave() {
        const ScratchFolder folder({{"r/quick/base.txt", timed(100)},
                                    {"r/quick/pr.txt", timed(110)},
                                    {"r/slow/base.txt", timed(300)}});
        const QString prose =
            proseOf("show r --pattern {machine}/{build} --compare-by build --repeat-by machine");
        QVERIFY2(prose.contains("10.0% more time") && prose.contains("Only those that all have"),
                 qPrintable(prose));
    }

    void neitherAHiddenRunNorADateNarrowsAnAverage() {
        const ScratchFolder folder({{"r/quick/base.txt", timed(100)},
                                    {"r/quick/pr.txt", timed(101)},
                                    {"r/quick/trial.txt", timed(102)},
                                    {"r/slow/base.txt", timed(300)},
                                    {"r/slow/pr.txt", timed(700)},
                                    {"d/2026-01-01/base.txt", timed(100)},
                                    {"d/2026-01-02/base.txt", timed(104)},
                                    {"d/2026-01-02/pr.txt", timed(150)}});
        const auto baseOf = [](const QString& arguments) {
            return ScratchFolder::run(
                       "show --format json --pattern {over}/{build} --compare-by build --repeat-by over " +
                       arguments)
                .json()["results"][0]["values"]["base"]["value"]
                .toDouble();
        };
        COMPARE_NEAR(baseOf("r"), 100, 1e-6);
        COMPARE_NEAR(baseOf("r --hide-run trial"), 200, 1e-6);
        COMPARE_NEAR(baseOf("d"), 102, 1e-6);
    }

    void aGroupWithoutABaselineIsNoPass() {
        const ScratchFolder folder({{"r/desk/base.txt", timed(100)},
                                    {"r/desk/pr.txt", timed(100.1)},
                                    {"r/rack/pr.txt", timed(300)}});
        const QString check = "check r --pattern {machine}/{build} --compare-by build --group-by machine";
        QVERIFY(ScratchFolder::run(check).status == 2 &&
                ScratchFolder::run(check).err.contains("no baseline in its group"));
        QCOMPARE(ScratchFolder::run(check + " --hide-run 'rack: pr'").status, 0);
        QVERIFY(ScratchFolder::run("show r --pattern {machine}/{build} --pool").err.contains("--repeat-by"));
    }

    void keepingAValueKeepsTheSystems() {
        const ScratchFolder folder({{"r/gcc-O1.txt", timed(100, "B16")},
                                    {"r/gcc-O2.txt", timed(90, "B16")},
                                    {"r/clang-O1.txt", timed(101)},
                                    {"r/clang-O2.txt", timed(91)}});
        const QString prose =
            proseOf("show r --pattern {compiler}-{opt} --compare-by compiler --keep opt=O2");
        QVERIFY2(prose.contains("The systems differ in Processor"), qPrintable(prose));
    }

    void aFailedRepeatOutlastsEveryFormatThatIsReadBack() {
        const ScratchFolder folder({{"base/1.txt", timed(100)},
                                    {"base/2.txt", timed(101)},
                                    {"base/3.txt", timed(102)},
                                    {"pr/1.txt", timed(100.5)},
                                    {"pr/2.txt", timed(101.5)},
                                    {"pr/3.txt", "--- FAIL: BenchmarkA-8\nFAIL\n"}});
        folder.write("long.csv", ScratchFolder::run("show base pr --format csv-long").out.toUtf8());
        QCOMPARE(ScratchFolder::run("convert base pr --out both.xml").status, 0);
        for (const QString files : {"base pr", "long.csv", "both.xml"}) {
            QCOMPARE(ScratchFolder::run("check " + files).status, 1);
        }
    }

    void anEffectHasTheHeadlinesWeights() {
        QByteArray table = "config,system,test,size,time_ms\n";
        for (const QByteArray system : {"desk", "rack"}) {
            table += "base," + system + ",Hash,1,100\nnext," + system + ",Hash,1,400\n";
            for (const QByteArray size : {"1", "2", "4"}) {
                table +=
                    "base," + system + ",Sort," + size + ",100\nnext," + system + ",Sort," + size + ",50\n";
            }
        }
        const ScratchFolder folder({{"t.csv", table}});
        // Each test weighs the same, so the ratio is the root of 1/4 times 2.
        const QString prose = proseOf("show t.csv --compare-by config --weight test");
        QVERIFY2(prose.contains("next base 29.3% behind"), qPrintable(prose));
    }

    void aFailureInAnotherGroupCannotTurnAnOrderInSilence() {
        const ScratchFolder folder(
            {{"t.csv",
              "Test,Unit,HD: A,HD: B,UHD: A,UHD: B\nIron,FPS,100,80,40,failed\nSky,FPS,100,105,50,52\n"}});
        const QString prose = proseOf("show t.csv");
        QVERIFY2(prose.contains("With HD, A is ahead of B once"), qPrintable(prose));
    }

    void aZeroCanWin() {
        const ScratchFolder folder(
            {{"t.csv",
              "Test,Unit,Better,A,B,C\nStalls,count,lower,6,0,12\nProfit,points,higher,-11,21,6\n"}});
        const QString prose = proseOf("show t.csv --wins");
        QVERIFY2(prose.contains("A 0 1 B 2 0 C 0 1"), qPrintable(prose));
        QCOMPARE(ScratchFolder::run("show t.csv --normalize-to best --format json")
                     .json()["results"][0]["values"]["A"]["value"]
                     .toDouble(),
                 6.0);
    }

    void aRunWithoutTheReferenceSaysSo() {
        const ScratchFolder folder(
            {{"t.csv", "Test,Threads,Unit,Old,New\nSort,1,ms,400,\nSort,2,ms,210,190\nSort,4,ms,110,90\n"}});
        const QString prose = proseOf("show t.csv --relative-to Threads=1");
        QVERIFY2(prose.contains("nothing to be relative to"), qPrintable(prose));
    }
};

BENCHLOUPE_TEST(UnevenDesignsTest)

} // namespace benchloupe::testing

#include "uneven_designs_test.moc"
