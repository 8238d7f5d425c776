#include "models/results/metric_roles.h"
#include "tests/formats/tables/table_testing.h"
#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace benchloupe {

/// Columns of numbers that say how a test was run, and must not count as performance.
class TableSettingsTest : public QObject {
    Q_OBJECT

    static void addCase(const char* name, const QByteArray& text, const char* runs, const char* performance) {
        QTest::newRow(name) << text << QString(runs) << QString(performance);
    }

private slots:
    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("performance");
        addCase("threads that only one run varies",
                "threads,impl,time_s\n1,serial,8.25\n1,omp,8.5\n4,omp,2.25\n",
                "serial threads=1,omp threads=1,omp threads=4",
                "time [s] lower: serial threads=1=8.25 omp threads=1=8.5 omp threads=4=2.25");
        addCase("a window that one run lacks",
                "algorithm,size,k,time_s\noak,64,,8.25\nelm,64,2,4.5\nelm,64,4,2.25\n", "oak,elm k=2,elm k=4",
                "time (size: 64) [s] lower: oak=8.25 elm k=2=4.5 elm k=4=2.25");
        addCase("threads that one tool lacks", "tool,threads,time_s\noak,1,8.25\nelm,1,4.5\nelm,2,2.25\n",
                "oak,elm",
                "time (threads: 1) [s] lower: oak=8.25 elm=4.5\ntime (threads: 2) [s] lower: oak=- elm=2.25");
        addCase("a median beside quartiles", "tool,median_ns,q1_ns\noak,20.5,10.5\nelm,40.5,30.5\n",
                "oak,elm", "median [ns] lower: oak=20.5 elm=40.5");
        addCase("a size that a slow run skipped",
                "algorithm,size,time_s\noak,100,8.25\nelm,100,4.5\nelm,200,9.25\n", "oak,elm",
                "time (size: 100) [s] lower: oak=8.25 elm=4.5\ntime (size: 200) [s] lower: oak=- elm=9.25");
        addCase("threads under the manual's headings",
                "Run,Threads,Time (s)\nOld,1,8.25\nNew,1,4.5\nNew,2,2.25\n", "Old,New",
                "Time (Threads: 1) [s] lower: Old=8.25 New=4.5\nTime (Threads: 2) [s] lower: Old=- New=2.25");
        addCase("a code beside a time", "variant,wall_seconds,exit_code\noak,127.25,0\nelm,187.5,0\n",
                "oak,elm", "wall [seconds] lower: oak=127.25 elm=187.5");
        addCase("a count that all runs share", "backend,points,ingest_ms\noak,16001,34.25\nelm,16001,2.75\n",
                "oak,elm", "ingest [ms] lower: oak=34.25 elm=2.75");
        addCase("a count ahead of the runs", "n,m,oak,elm\n1000,5003,0.25,0.125\n5000,25011,1.5,0.75\n",
                "oak,elm", "Benchmark (n: 1000): oak=0.25 elm=0.125\nBenchmark (n: 5000): oak=1.5 elm=0.75");
        addCase("a duration beside equal rates", "engine,rps,duration_sec\noak,87.25,30.0\nelm,87.5,30.1\n",
                "oak,elm", "rps [rps] higher: oak=87.25 elm=87.5");
        addCase("a median without a mean",
                "backend,median_runtime_s,p95_runtime_s\noak,1.25,1.5\nelm,0.25,0.75\n", "oak,elm",
                "median_runtime [s] lower: oak=1.25 elm=0.25");
        addCase("sizes without headings", "oak,11.25,4096,1.5\nelm,12.5,4096,2.5\n", "oak,elm",
                "Column (2): oak=11.25 elm=12.5\nColumn (4): oak=1.5 elm=2.5");
        addCase("a word of the headings that recurs", "1,gpu,0.25\n1,seq,4.5\n2,gpu,0.75\n2,seq,9.5\n",
                "gpu,seq",
                "Column (3) (Column (1): 1): gpu=0.25 seq=4.5\nColumn (3) (Column (1): 2): gpu=0.75 seq=9.5");
        addCase("statistics below repeats",
                "Run,Old (ms),New (ms)\nwarm-up,90,90\n1,10,20\n2,12,22\n3,14,24\nMean,12,22\nStd "
                "dev,2,2\nMin,10,20\n",
                "Old,New", "Benchmark [ms] lower: Old=12±1.15/n3 New=22±1.15/n3");
        addCase("functions named like statistics", "Test,Old (ms),New (ms)\nabs,1.5,2.5\nmin,3.5,4.5\n",
                "Old,New", "abs [ms] lower: Old=1.5 New=2.5\nmin [ms] lower: Old=3.5 New=4.5");
        addCase("the shell's times",
                "program,real (s),user (s),sys (s)\noak,12.5,11.75,0.25\nelm,3.5,12.25,0.5\n", "oak,elm",
                "real [s] lower: oak=12.5 elm=3.5");
        addCase("three numbered runs", "Threads,Run 1 (s),Run 2 (s),Run 3 (s)\n2,10,12,14\n", "",
                "Benchmark (Threads: 2) [s] lower: =12±1.15/n3");
        addCase("time saved", "Size,Serial (s),Parallel (s),Time saved (s)\n100,1.5,1.25,0.25\n",
                "Serial,Parallel", "Benchmark (Size: 100) [s] lower: Serial=1.5 Parallel=1.25");
        addCase("a limit", "Library,time_ms,limit_ms\nOak,34.5,200\nElm,30.5,250\n", "Oak,Elm",
                "time [ms] lower: Oak=34.5 Elm=30.5");
        addCase("a baseline that each row repeats",
                "threads,sequential_time,pool_time\n1,8.25,8.5\n2,8.25,4.5\n4,8.25,2.5\n", "sequential,pool",
                "Benchmark (threads: 1) lower: sequential=8.25 pool=8.5\nBenchmark (threads: 2) lower: "
                "sequential=8.25 pool=4.5\nBenchmark (threads: 4) lower: sequential=8.25 pool=2.5");
        addCase("a column of means", "GPU,Oak (fps),Elm (fps),Average (fps)\nA,40,300,170\nB,48,200,124\n",
                "A,B", "Oak [fps] higher: A=40 B=48\nElm [fps] higher: A=300 B=200");
        addCase("a row of means", "Game,Unit,A,B\nOak,fps,40,48\nElm,fps,300,200\nAverage FPS,fps,170,124\n",
                "A,B", "Oak [fps] higher: A=40 B=48\nElm [fps] higher: A=300 B=200");
        addCase("an average that is no mean of the rows",
                "Test,Unit,A,B\nOak,ms,40,48\nElm,ms,30,20\nAverage latency,ms,7,8\n", "A,B",
                "Oak [ms] lower: A=40 B=48\nElm [ms] lower: A=30 B=20\nAverage latency [ms] lower: A=7 B=8");
        addCase("money for frames", "Test,Unit,A,B\nOak,fps,80,100\nCost,$/fps,7,10\nValue,fps/$,0.25,0.5\n",
                "A,B", "Oak [fps] higher: A=80 B=100");
        addCase("names that reverse a unit",
                "Test,Unit,A,B\nFailed requests,req/s,5,80\nBattery life,h,10,6\n", "A,B",
                "Failed requests [req/s] lower: A=5 B=80\nBattery life [h] higher: A=10 B=6");
        addCase("a unit in the corner", "Test (median ms),Oak,Elm\nsort,1.5,2.5\n", "Oak,Elm",
                "sort [ms] lower: Oak=1.5 Elm=2.5");
        addCase("narrow ranges", "Library,Time\nOak,5.1–5.2 ns\nElm,40–41 ns\n", "Oak,Elm",
                "Time [ns] lower: Oak=5.1 Elm=40");
        addCase("a unit for each figure", "Library,scan s (MB/s)\nOak,3.5 (62)\nElm,14.25 (15)\n", "Oak,Elm",
                "scan [s] lower: Oak=3.5 Elm=14.25\nscan [MB/s] higher: Oak=62 Elm=15");
    }

    void reads() {
        QFETCH(QByteArray, text);
        QFETCH(QString, runs);
        QFETCH(QString, performance);
        ResultSet set = table_testing::readText(text).set;
        set.results.removeIf(
            [](const Result& result) { return roleOf(result, false) != MetricRole::Performance; });
        QCOMPARE(table_testing::outline(set), performance);
        QCOMPARE(set.runNames().join(','), runs);
    }

    void chosenRolesGiveTheRunsThatWereGuessed() {
        const QTemporaryDir folder;
        const QString path = testing::writeFile(
            folder.filePath("t.csv"), "impl,threads,time_s\nserial,1,8.25\nomp,1,8.5\nomp,4,2.25\n");
        QCOMPARE(testing::runProgram({"show", path, "--column", "impl=run", "--column", "threads=run"}).out,
                 testing::runProgram({"show", path}).out);
    }

    void likeFilesShareTheirDecimalMark() {
        const QTemporaryDir folder;
        const auto run = testing::runProgram(
            {"show", "--format", "csv",
             testing::writeFile(folder.filePath("before.tsv"), "Test\tTime (ms)\nA\t1.200\nB\t12,5\n"),
             testing::writeFile(folder.filePath("after.tsv"), "Test\tTime (ms)\nA\t1.450\nB\t13\n")});
        QVERIFY2(run.out.contains(",1200,") && run.out.contains(",1450,"), qPrintable(run.out + run.err));
    }

    void powerAloneRanksNothingBesideScores() {
        const QTemporaryDir folder;
        const QString path = testing::writeFile(folder.filePath("t.csv"),
                                                "GPU,Oak,Elm,Power (W)\nA,120.5,98.5,450\nB,80.5,62.5,200\n");
        QVERIFY(testing::runProgram({"show", path}).out.contains("No overall figure"));
    }

    void aPriceInAnotherCurrencyIsLeftOut() {
        const ResultSet set = table_testing::readText("GPU,Price,Oak (fps)\nA,$900,120\nB,€599,80\n").set;
        QCOMPARE(set.runs.first().cost, 900);
        QVERIFY(!set.runs.last().cost);
    }

    void aWideRangeIsNoFigure() {
        QVERIFY(table_testing::notesOf("Library,Time\nOak,10–30 ms\nElm,15 ms\nFir,16 ms\n")
                    .contains("left out"));
    }

    void aGivenDelayIsASetting() {
        QByteArray text = "delay_ms,evaluator,mean_time\n";
        for (const char* delay : {"1", "5", "20"}) {
            text += delay + QByteArray(",oak,") + delay + ".654\n" + delay + ",elm," + delay + ".031\n";
        }
        const ResultSet set = table_testing::readText(text).set;
        QCOMPARE(set.runNames(), QStringList({"oak", "elm"}));
        QCOMPARE(set.results.size(), 3);
    }

    void risingTimesStampTheRowsOfALog() {
        QByteArray text = "offset_s,latency_s\n";
        for (int row = 0; row < 30; ++row) {
            text += QByteArray::number(6.37 + 1.13 * row) + (row % 2 == 0 ? ",1.25\n" : ",1.75\n");
        }
        const ResultSet set = table_testing::readText(text).set;
        QCOMPARE(set.results.size(), 1);
        QCOMPARE(set.results.first().measurements.begin()->measured()->value, 1.5);
    }
};

BENCHLOUPE_TEST(TableSettingsTest)

} // namespace benchloupe

#include "table_settings_test.moc"
