#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {

/// Figures of people's tables that could be lost, or taken for something else.
class TableFiguresTest : public QObject {
    Q_OBJECT

    static CommandRun shown(const QByteArray& table, const QString& flags = {}) {
        const ScratchFolder folder({{"t.csv", table}});
        return ScratchFolder::run("show t.csv " + flags);
    }
    static QJsonValue resultOf(const QByteArray& table, int result) {
        return shown(table, "--format json").json()["results"][result];
    }
    static qsizetype resultCountOf(const QByteArray& table) {
        return shown(table, "--format json").json()["results"].toArray().size();
    }

private slots:
    void aSteadierRunIsNotFaster() {
        for (const char* table :
             {"Metric,Old,New\nMean (ms),10,12\nStd dev (ms),2,0.2\n",
              "Test,Stat,Old (ms),New "
              "(ms)\nparse,mean,10,12\nparse,stddev,1,0.2\nsort,mean,20,24\nsort,stddev,3,0.5\n"}) {
            const QString prose = shown(table).prose();
            QVERIFY2(prose.contains("20.0% more time") || prose.contains("New measured 16.7% behind"),
                     qPrintable(prose));
        }
    }

    void aStatisticBelowTrialsIsNoTrial() {
        const QJsonValue old =
            resultOf("Run,Old (ms),New (ms)\n1,10,12\n2,11,13\n3,12,14\np95,11.9,13.9\n95% CI,0.7,0.72\n",
                     0)["values"]["Old"];
        QVERIFY(old["value"] == 11 && old["n"] == 3);
    }

    void aTestMayBeCalledSum() {
        const QByteArray tests = "Test,Old (ms),New (ms)\nSort,40,38\nFilter,12,11\nScan,20,20\n";
        QCOMPARE(resultCountOf(tests + "Sum,5,50\nMedian,30,90\n"), 5);
        QCOMPARE(resultOf(tests + "mean,300,300\nvariance,20,60\n", 4)["role"].toString(), "performance");
        QCOMPARE(resultCountOf(tests + "Sum,72,69\nMedian,20,20\n"), 3);
        QCOMPARE(resultCountOf(tests + "Min,12,11\nMax,40,38\nAverage,24,23\n"), 5);
    }

    void aDeviationIsThatOfTheMean() {
        const QJsonValue mean = resultOf("Test,Run,Mean (ms),Median (ms),StdDev "
                                         "(ms),N\nparse,old,10,9.9,0.5,25\nparse,new,15,9.8,0.5,25\n",
                                         0);
        QVERIFY(mean["values"]["old"]["value"] == 10 && mean["values"]["old"]["se"] == 0.1);
        QCOMPARE(
            resultOf(
                "Test,Run,Mean (ms),SD,p99 (ms),SD,N\nparse,old,10,0.5,40,9,25\nparse,new,15,0.5,41,9,25\n",
                0)["values"]["old"]["se"]
                .toDouble(),
            0.1);
    }

    void aRowThatFailedHasNoFigure() {
        const QList<std::array<QByteArray, 3>> columns = {{"status", "OK", "WRONG_ANSWER"},
                                                          {"status", "200", "502"},
                                                          {"status", "done", "build failed"},
                                                          {"success", "True", "False"},
                                                          {"timed_out", "no", "yes"},
                                                          {"exit_code", "0", "-9"},
                                                          {"error", "", "connection refused"},
                                                          {"result", "PASS", "FAIL"},
                                                          {"success", "1", "0"},
                                                          {"exit_code", "0.0", "1.0"},
                                                          {"error", "no error", "connection refused"},
                                                          {"error", "None", "connection refused"},
                                                          {"status", "optimal", "time limit"}};
        for (const auto& [heading, good, bad] : columns) {
            const QString prose =
                shown("branch,benchmark,time_s," + heading + "\nbase,parse,10.5," + good +
                      "\nbase,sort,20.5," + good + "\npr,parse,10.4," + good + "\npr,sort,0.2," + bad + '\n')
                    .prose();
            QVERIFY2(prose.contains("pr failed sort") && !prose.contains("faster"),
                     qPrintable(heading + ' ' + prose));
        }
        QVERIFY(shown("branch,benchmark,time_s,status\nbase,parse,10.5,ok\nbase,sort,20.5,ok\npr,parse,10.4,"
                      "ok\npr,sort,0.001,skipped\n")
                    .prose()
                    .contains("pr lacks sort"));
    }

    void notEveryCodeIsAFailure() {
        for (const char* table :
             {"impl,test,time_ms,error\na,x,10.5,low\nb,x,12.5,high\na,y,5.5,low\nb,y,6.5,low\n",
              "impl,test,time_ms,exit_code\na,x,10.5,10\nb,x,12.5,10\na,y,5.5,20\nb,y,6.5,0\n"}) {
            const QString prose = shown(table).prose();
            QVERIFY2(prose.contains("12.5") && !prose.contains("failed"), qPrintable(prose));
        }
    }

    void unlikeRowsAreNoSamples() {
        QCOMPARE(resultCountOf("branch,benchmark,status,time_s\nbase,parse,cold,10.5\nbase,parse,warm,1."
                               "5\npr,parse,cold,10.4\npr,parse,warm,3.1\n"),
                 2);
        QCOMPARE(resultCountOf("Game,GPU,FPS,Notes\nIron,Green,40,\nIron,Green,85,upscaled\nIron,Red,45,"
                               "\nSky,Green,30,\nSky,Red,33,\n"),
                 3);
    }

    void branchesAreComparedOnEachHost() {
        const QString prose = shown("branch,benchmark,host,time_s\nmain,parse,pi,30.5\nmain,parse,xeon,10."
                                    "5\npr,parse,pi,36.6\npr,parse,xeon,12.6\n")
                                  .prose();
        QVERIFY2(prose.contains("20.0% more time") && prose.contains("with pi"), qPrintable(prose));
    }

    void aRowKeepsItsOwnUnitAndDirection() {
        QCOMPARE(
            resultOf("Test,Old (fps),New (fps)\nIron,60,66\nTurn time (s),30,20\n", 1)["unit"].toString(),
            "s");
        const QByteArray captioned = "Throughput: higher is better.\n\nTest,Before,After\nserve,1200 "
                                     "req/s,1500 req/s\nwait,200 ms,400 ms\n";
        QCOMPARE(resultOf(captioned, 1)["better"].toString(), "lower");
        QCOMPARE(resultOf("Higher is better\n\nTest,Before,After\nvideo,200 min,400 min\n", 0)["better"]
                     .toString(),
                 "higher");
    }

    void aNightIsOneRun() {
        QByteArray table = "timestamp,benchmark,time_s\n";
        for (int day = 10; day < 30; ++day) {
            const QByteArray date = "2026-03-" + QByteArray::number(day);
            table += date + "T02:05:00Z,parse," +
                     (day == 29 ? QByteArray("15") : "10.0" + QByteArray::number(day % 3)) + '\n' + date +
                     "T02:15:00Z,sort,20.0" + QByteArray::number(day % 4) + '\n';
        }
        const ScratchFolder folder({{"t.csv", table}});
        QCOMPARE(ScratchFolder::run("check t.csv --history").status, 1);
    }

    void aSecondRowOfHeadingsMayHoldResolutions() {
        for (const QByteArray cards : {"Game,Green,Green,Red,Red", "Game,Green (fps),,Red (fps),"}) {
            const QByteArray table = cards + "\n,1080p,4K,1080p,4K\nIron,120 fps,40 fps,100 fps,50 fps\n";
            const QJsonValue values = resultOf(table, 0)["values"];
            QCOMPARE(values["Red: 4K"]["value"].toDouble(), 50.0);
            QCOMPARE(values["Red: 4K"]["change"].toDouble(), 0.25); // Against Green at 4K.
        }
    }

    void aFailureIsNoSmallChange() {
        for (const QString filter : {"--hide-little-change", "--hide-unclear"}) {
            const QJsonArray results =
                shown("Test,Unit,Old,New\nsort,s,20,failed\njoin,s,5,5\n", "--format json " + filter)
                    .json()["results"]
                    .toArray();
            QCOMPARE(results.size(), 1);
            QCOMPARE(results[0]["title"].toString(), "sort");
        }
    }

    void statedHoursHold() {
        const QJsonValue values = resultOf("Test,Unit,Old,New\nbuild,h,1:30,1.25\n", 0)["values"];
        QCOMPARE(values["Old"]["value"].toDouble() / values["New"]["value"].toDouble(), 1.2);
    }

    void moreCrashesAreNotBetter() {
        QVERIFY(resultOf("Test,Unit,Old,New\nStability,crashes/h,1,8\n", 0)["better"] != "higher");
    }

    void aTiedScoreIsAResult() {
        QCOMPARE(resultCountOf("Laptop,Cinebench (pts),Boot time (s)\nAlpha,1043,12\nBeta,1043,13\n"), 2);
    }

    void aBareLowIsCompared() {
        const ScratchFolder folder(
            {{"t.csv",
              "GPU,Game,Avg FPS,1% Low\nA,Iron,100,80\nB,Iron,130,40\nA,Sky,200,120\nB,Sky,250,60\n"}});
        QCOMPARE(ScratchFolder::run("show t.csv --format json").json()["results"][1]["role"].toString(),
                 "detail");
    }

    void anAmountOfMoneyIsANumber() {
        const ScratchFolder folder(
            {{"t.csv", "Test,Here,There\nmonthly cost,$1200,$900\nlatency (ms),12,14\n"}});
        const QJsonValue cost = ScratchFolder::run("show t.csv --format json").json()["results"][0];
        QVERIFY(cost["values"]["There"]["value"] == 900 && cost["role"] == "cost");
    }
};

BENCHLOUPE_TEST(TableFiguresTest)

} // namespace benchloupe::testing

#include "table_figures_test.moc"
