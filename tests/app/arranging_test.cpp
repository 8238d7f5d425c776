#include "models/analysis/options/view_options.h"
#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace benchloupe {

class ArrangingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path;
    const QByteArray m_cube =
        "Machine,Compiler,Test,Threads,Trial 1,Trial "
        "2,Unit\na,gcc,x,1,9,11,s\na,clang,x,1,7,9,s\nb,gcc,x,1,19,21,s\nb,clang,x,1,15,17,s\n"
        "a,gcc,x,2,4,6,s\na,clang,x,2,3,5,s\nb,gcc,x,2,9,11,s\nb,clang,x,2,7,9,s\n";

private slots:
    void init() { m_path = testing::writeFile(m_folder.filePath("cube.csv"), m_cube); }

    void jsonHasFactorsAndEffects() {
        const QJsonDocument json =
            testing::runProgram({"show", m_path, "--compare-by", "compiler", "--format", "json"}).json();
        QCOMPARE(json["runs"][1]["factors"]["Compiler"].toString(), "clang");
        QCOMPARE(json["effects"][0]["factor"].toString(), "Machine");
        COMPARE_NEAR(json["effects"][0]["ratio"].toDouble(), 0.5, 1e-9);
        COMPARE_NEAR(json["effects"][1]["ratio"].toDouble(), 1.25, 1e-9);
        QCOMPARE(json["effects"][1]["pairs"].toInt(), 4);
    }

    void aFormulaCountsInTheEffectOfEachFactor() {
        const QJsonDocument json =
            testing::runProgram({"show", m_path, "--compare-by", "compiler", "--compute",
                                 "rate,1/s,higher,performance=Threads / time", "--format", "json"})
                .json();
        // Two compilers by two numbers of threads, for the time and for the rate.
        QCOMPARE(json["effects"][0]["pairs"].toInt(), 8);
        QCOMPARE(json["effects"][1]["pairs"].toInt(), 8);
    }

    void aRenamedFactorIsRenamedInThePlot() {
        const ViewOptions options =
            withFactorRenamed({.relativeTo = "cpus=1", .plot = "x=CPUs,series=os"}, "cpus", "threads");
        QCOMPARE(options.relativeTo, "threads=1");
        QCOMPARE(options.plot, "x=threads,series=os");
        QCOMPARE(withFactorRenamed({.plot = "x=os*cpus"}, "cpus", "threads").plot, "x=os*threads");
        QCOMPARE(withFactorRenamed({.plot = "x=os,cpus=2"}, "cpus", "threads").plot, "x=os,threads=2");
    }

    void aPlotTakesATitle() {
        const testing::CommandRun run =
            testing::runProgram({"export", m_path, "--plot", "x=Threads", "--chart-title", "against=Mine",
                                 "--format", "svg", "--out", m_folder.filePath("plot")});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QVERIFY(testing::contentsOf(run.out.section('\n', 0, 0)).contains(">Mine<"));
    }

    void standardErrorsShareAColumnOfCounts() {
        const QString path = testing::writeFile(
            m_folder.filePath("errors.csv"),
            "Test,Old,Old SE,New,New SE,N\nBuild (s),100,1,90,1,5\nBoot (s),20,0.2,21,0.2,5\n");
        QVERIFY(testing::runProgram({"show", path}).out.contains("−10.0% ✓"));
    }

    void anUnknownFactorOrValueListsTheKnownOnes() {
        const testing::CommandRun run = testing::runProgram({"show", m_path, "--group-by", "os"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("Compiler (gcc and clang)"), qPrintable(run.err));
        QVERIFY(testing::runProgram({"show", m_path, "--keep", "machine=z"})
                    .err.contains("Its values are a and b"));
    }

    void oneRunIsNotArrangedUnaskedButNamesTheFlag() {
        const testing::CommandRun run =
            testing::runProgram({"show", testing::writeFile(m_folder.filePath("one.csv"),
                                                            "Test,Mode,Time (s)\nx,fast,1\nx,safe,2\n")});
        QVERIFY(run.out.contains("only one run") && run.err.contains("--compare-by Mode"));
    }

    void namesAreReplaced() {
        QCOMPARE(testing::runProgram({"show", m_path, "--rename", "gcc=GCC 14", "--format", "json"})
                     .json()["runs"][0]["name"]
                     .toString(),
                 "a: GCC 14");
        QCOMPARE(testing::runProgram({"show", m_path, "--rename", "gcc=clang"}).status, 2);
    }

    void aNumberIsTheAxisOfCurves() {
        const QString out = m_folder.filePath("curves");
        QCOMPARE(
            testing::runProgram({"export", m_path, "--x-axis", "threads", "--format", "svg", "--out", out})
                .status,
            0);
        QCOMPARE(QDir(out).entryList({"x*"}), QStringList{"x-s_by-threads.svg"});
    }

    void theLongTableReadsBack_data() {
        QTest::addColumn<QStringList>("files");
        QTest::newRow("factors") << QStringList{m_folder.filePath("cube.csv")};
        QTest::newRow("repeats") << QStringList{m_folder.filePath("cube.csv"), "--repeat-by", "machine"};
    }

    void theLongTableReadsBack() {
        QFETCH(QStringList, files);
        const QString text = testing::runProgram(QStringList{"show", "--format", "csv-long"} + files).out;
        const QString copy = testing::writeFile(m_folder.filePath("long.csv"), text.toUtf8());
        QCOMPARE(text.count('\n'), 17);
        QCOMPARE(testing::runProgram({"show", copy, "--format", "csv-long"}).out, text);
        QCOMPARE(testing::runProgram({"show", copy, "--format", "csv"}).out,
                 testing::runProgram(QStringList{"show", "--format", "csv"} + files).out);
    }
};

BENCHLOUPE_TEST(ArrangingTest)

} // namespace benchloupe

#include "arranging_test.moc"
