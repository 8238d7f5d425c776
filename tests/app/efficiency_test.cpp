#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {

/// Performance per watt from PTS's exports, and summaries that must agree with the rows.
class EfficiencyTest : public QObject {
    Q_OBJECT

    /// PTS's CSV of one run. Each row is "OPTIONS (UNIT)" with its value.
    static QByteArray exported(const QByteArray& run, const QList<std::pair<QByteArray, int>>& rows) {
        QByteArray text = ',' + run + ",\n\n ,,\"" + run + "\"\nOS,,Debian 12\n\n ,,\"" + run + "\"\n";
        for (const auto& [heading, value] : rows) {
            text += "\"x264 - " + heading + "\"," + (heading.contains("Monitor") ? "LIB," : "HIB,") +
                    QByteArray::number(value) + '\n';
        }
        return text;
    }
    static double perWattOf(const QString& arguments, int result, const QString& run) {
        return ScratchFolder::run("show --per-watt --format json " + arguments)
            .json()["per_watt"][result]["values"][run]["value"]
            .toDouble();
    }

    const QByteArray m_cpu = "CPU Power Consumption Monitor (Watts)";

private slots:
    void readingsStayWithTheirResultInAnyOrder() {
        const ScratchFolder folder(
            {{"a.csv",
              exported("A",
                       {{"Input: 4K (FPS)", 100}, {m_cpu, 200}, {"Input: HD (FPS)", 300}, {m_cpu, 100}})},
             {"b.csv",
              exported("B",
                       {{"Input: HD (FPS)", 400}, {m_cpu, 50}, {"Input: 4K (FPS)", 100}, {m_cpu, 400}})}});
        QCOMPARE(perWattOf("a.csv b.csv", 0, "A"), 0.5);
        QCOMPARE(perWattOf("a.csv b.csv", 0, "B"), 0.25);
        QCOMPARE(perWattOf("a.csv b.csv", 1, "A"), 3.0);
        QCOMPARE(perWattOf("a.csv b.csv", 1, "B"), 8.0);
    }

    void theWholeSystemsSensorComesFirst() {
        const ScratchFolder folder(
            {{"a.csv", exported("A", {{"Input: 4K (FPS)", 100},
                                      {m_cpu, 50},
                                      {"System Power Consumption Monitor (Milliwatts)", 200'000}})}});
        QCOMPARE(perWattOf("a.csv", 0, "A"), 0.5);
        QCOMPARE(perWattOf("a.csv --exclude 'System Power'", 0, "A"), 2.0);
    }

    void aCaptureHasARatePerWattAndPerDollarInEachGroup() {
        const auto capture = [](const QByteArray& time, int frames) -> QByteArray {
            return "Application,ProcessID,SwapChainAddress,MsBetweenPresents,GPUPower\n" +
                   QByteArray("g,1,0x1," + time + ",200\n").repeated(frames);
        };
        const ScratchFolder folder({{"c/A/1080p/run1.csv", capture("10", 1000)},
                                    {"c/A/1080p/run2.csv", capture("2", 100)},
                                    {"c/B/1080p/run1.csv", capture("5", 1000)},
                                    {"c/A/4K/run1.csv", capture("20", 1000)},
                                    {"c/B/4K/run1.csv", capture("8", 1000)}});
        // The second capture of A broke off, and does not count.
        QCOMPARE(perWattOf("c --match 1080p", 0, "A"), 0.5);
        QCOMPARE(ScratchFolder::run("show c --group-by resolution --price A=400 --price B=500 --format json")
                     .json()["per_dollar"][0]["values"]["1080p: B"]["value"]
                     .toDouble(),
                 0.4);
    }

    void timesOfDisplayMustAddUp() {
        const auto capture = [](const QByteArray& shown) -> QByteArray {
            return "Application,ProcessID,SwapChainAddress,MsBetweenPresents,MsBetweenDisplayChange\ng,1,0x1,"
                   "10,1844674407370955\n" +
                   QByteArray("g,1,0x1,10," + shown + '\n').repeated(100);
        };
        const ScratchFolder folder({{"good.csv", capture("10")}, {"bad.csv", capture("20")}});
        QCOMPARE(ScratchFolder::run("show good.csv --frames displayed --format json")
                     .json()["results"][0]["values"]["good"]["value"]
                     .toDouble(),
                 100.0);
        QVERIFY(ScratchFolder::run("show bad.csv --frames displayed").err.contains("do not add up"));
        QCOMPARE(ScratchFolder::run("convert good.csv --out saved.benchloupe").status, 0);
        QVERIFY(
            ScratchFolder::run("show saved.benchloupe --frames displayed").err.contains("open the captures"));
    }

    void aStoredResultPerWattIsNotInTheMean() {
        const auto file = [](const QByteArray& run, int rate, int perWatt) {
            return exported(run, {{"Input: 4K (FPS)", rate}, {"Input: 4K (FPS Per Watt)", perWatt}});
        };
        const ScratchFolder folder({{"a.csv", file("A", 100, 4)}, {"b.csv", file("B", 120, 2)}});
        const CommandRun run = ScratchFolder::run("show a.csv b.csv");
        QVERIFY2(run.out.contains("B measured 20.0% ahead"), qPrintable(run.out));
    }

    void winsGoByTheMediansThatAreShown() {
        QByteArray table = "run,test,rep,time_s\n";
        for (int sample = 0; sample < 20; ++sample) {
            const QByteArray rest = ',' + QByteArray::number(sample / 2) + ',';
            const QByteArray test = sample % 2 == 0 ? "Parse" : "Sort";
            table += "A," + test + rest + QByteArray::number(100 + sample * 0.01) + "\nB," + test + rest +
                     QByteArray::number(sample < 2 ? 900 : 90 + sample * 0.01) + '\n';
        }
        const ScratchFolder folder({{"t.csv", table}});
        const CommandRun run = ScratchFolder::run("show t.csv --wins");
        QVERIFY2(run.prose().contains("B 2 0") &&
                     run.prose().contains("By the medians that are shown, B is 11.1% ahead"),
                 qPrintable(run.out));
        const QJsonValue costs = ScratchFolder::run("show t.csv --price A=2 --price B=2 --format json")
                                     .json()["per_dollar"][0]["values"];
        QVERIFY(costs["B"]["value"].toDouble() < costs["A"]["value"].toDouble());
        QCOMPARE(ScratchFolder::run("show t.csv --where B --beats A --format json")
                     .json()["results"]
                     .toArray()
                     .size(),
                 2);
    }

    void theOwnCsvOfACaptureGivesTheSameHeadline() {
        const auto capture = [](const char* stutter) -> QByteArray {
            return "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n" +
                   QByteArray("g,1,0x1,10\n").repeated(99) + "g,1,0x1," + stutter + '\n';
        };
        const ScratchFolder folder({{"old.csv", capture("10")}, {"new.csv", capture("260")}});
        folder.write("both.csv", ScratchFolder::run("show old.csv new.csv --format csv").out.toUtf8());
        for (const QString files : {"old.csv new.csv", "both.csv"}) {
            const CommandRun run = ScratchFolder::run("show " + files);
            QVERIFY2(run.out.contains("new measured 20.0% behind"), qPrintable(run.out));
        }
    }
};

BENCHLOUPE_TEST(EfficiencyTest)

} // namespace benchloupe::testing

#include "efficiency_test.moc"
