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
        QCOMPARE(resultCountOf(tests + "Sum,72,69\nMedian,20,20\n"), 3);
        QCOMPARE(resultCountOf(tests + "Min,12,11\nMax,40,38\nAverage,24,23\n"), 5);
    }

    void aDeviationIsThatOfTheMean() {
        const QJsonValue mean = resultOf("Test,Run,Mean (ms),Median (ms),StdDev "
                                         "(ms),N\nparse,old,10,9.9,0.5,25\nparse,new,15,9.8,0.5,25\n",
                                         0);
        QVERIFY(mean["values"]["old"]["value"] == 10 && mean["values"]["old"]["se"] == 0.1);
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
