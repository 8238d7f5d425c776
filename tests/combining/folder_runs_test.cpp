#include "models/combining/folder_runs.h"
#include "tests/support/made_reports.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe {

class FolderRunsTest : public QObject {
    Q_OBJECT

    /// A line for each result: "A (File: gcc): old 100, new 200 in 2 repeats".
    static QStringList shown(const QString& arguments) {
        const QJsonDocument json = testing::ScratchFolder::run("show --format json " + arguments).json();
        QStringList lines;
        for (const QJsonValue result : json["results"].toArray()) {
            QStringList values;
            for (const QJsonValue run : json["runs"].toArray()) {
                if (const QJsonValue value = result["values"][run["name"].toString()];
                    value.isObject() && result["role"] == "performance") {
                    values.append(
                        run["name"].toString() + ' ' + QString::number(value["value"].toDouble(), 'g', 4) +
                        (value["repeats"].toInt() > 1 ? QString(" in %1").arg(value["repeats"].toInt())
                                                      : ""));
                }
            }
            const QString options = result["description"].toString();
            lines += values.isEmpty() ? QStringList()
                                      : QStringList{result["title"].toString() +
                                                    (options.isEmpty() ? "" : " (" + options + ')') + ": " +
                                                    values.join(", ")};
        }
        return lines;
    }

    static QByteArray a(double time) { return made::goText({{"A", time}}); }

private slots:
    void onlyDatesTimesAndCountersAreLeftOutOfAName() {
        for (const char* repeat :
             {"1.json", "run2.json", "Rep_03.txt", "trial-4/composite.xml", "2026-01-05.txt",
              "20260105T093000Z.json", "05.01.2026.csv", "09-30-00.txt", "1767225600.json", "7/run1.txt"}) {
            QCOMPARE(nameWithoutCounters(repeat), "");
        }
        for (const QString own : {"gcc-12", "threads-8", "v1.2", "overrun2", "linux/gcc-O2", "size-100000"}) {
            QCOMPARE(nameWithoutCounters(own + ".json"), own);
        }
        QCOMPARE(nameWithoutCounters("run2/net-2026-01-05T02-00-00.txt"), "net");
    }

    void filesArePartsOrRepeats() {
        const testing::ScratchFolder folder({{"old/net-run1.txt", a(100)},
                                             {"old/net-run2.txt", a(104)},
                                             {"old/codec.txt", made::goText({{"B", 10}})},
                                             {"new/new-1.txt", a(200)},
                                             {"new/new-2.txt", a(210)},
                                             {"new/renamed.txt", made::goText({{"B", 11}})},
                                             {"one.txt", a(300)}});
        QCOMPARE(shown("old new"), (QStringList{"B: old 10, new 11", "A: old 102 in 2, new 205 in 2"}));
        QCOMPARE(shown("old one.txt").last(), "A: old 102 in 2, one 300");
        QCOMPARE(shown("old --folders runs").last(), "A: old 102 in 2");
        for (const QString flags : {"--folders files", "--along order", "--pattern {side}/{name}"}) {
            QCOMPARE(folder.run("show old new --format json " + flags).json()["runs"].toArray().size(), 6);
        }
    }

    void likeNamedFilesMeet() {
        const testing::ScratchFolder folder({{"old/gcc-12.txt", a(100)},
                                             {"old/gcc-13.txt", a(110)},
                                             {"new/gcc-12.txt", a(101)},
                                             {"new/gcc-13.txt", a(220)}});
        QCOMPARE(shown("old new"),
                 (QStringList{"A (File: gcc-12): old 100, new 101", "A (File: gcc-13): old 110, new 220"}));
        QCOMPARE(shown("old new --pool"), QStringList{"A: old 105 in 2, new 160.5 in 2"});
        QVERIFY(QFile::rename("new/gcc-13.txt", "new/gcc-14.txt"));
        const testing::CommandRun checked = folder.run("check old new");
        QCOMPARE(checked.status, 2);
        QVERIFY(checked.err.contains("old (File: gcc-13) and new (File: gcc-14)"));
    }

    void otherHardwareIsNoRepeat() {
        const auto on = [](int processors, double time) {
            return made::googleJson({{"A", time}}, "ns", processors);
        };
        const testing::ScratchFolder folder({{"old/1.json", on(4, 100)},
                                             {"old/2.json", on(8, 50)},
                                             {"new/1.json", on(8, 51)},
                                             {"new/2.json", on(4, 101)}});
        QCOMPARE(shown("old new"), (QStringList{"A (Processor: 4 CPUs): old 100, new 101",
                                                "A (Processor: 8 CPUs): old 50, new 51"}));
    }

    void unitsAreConvertedAndReportsCountOnce() {
        const testing::ScratchFolder folder({{"old/1.json", made::googleJson({{"A", 900}})},
                                             {"old/2.json", made::googleJson({{"A", 1.1}}, "us")},
                                             {"new/out.json", made::googleJson({{"A", 2000}})},
                                             {"new/console.log", made::googleConsole({{"A", 2001}})}});
        QCOMPARE(shown("old new"), QStringList{"A: old 1000 in 2, new 2000"});
    }

    void namesakesOfTwoPackagesStayApart() {
        const testing::ScratchFolder folder;
        for (const auto& [side, time] : {std::pair{QString("old"), 50}, {QString("new"), 100}}) {
            folder.write(side + "/BenchmarkDotNet.Artifacts/results/Xml.Reader-report-full.json",
                         made::dotnetJson("Xml", "Reader", time));
            folder.write(side + "/BenchmarkDotNet.Artifacts/results/Csv.Reader-report-full.json",
                         made::dotnetJson("Csv", "Reader", 900));
            folder.write(side + "/BenchmarkDotNet.Artifacts/Csv.Reader-20260105-093000.log",
                         "| Method | Mean | Error |\n|-|-|-|\n| Run | 7 ns | 1 ns |\n");
        }
        QCOMPARE(shown("old/BenchmarkDotNet.Artifacts new/BenchmarkDotNet.Artifacts"),
                 (QStringList{"Reader (Method: Run - Namespace: Csv): old 900, new 900",
                              "Reader (Method: Run - Namespace: Xml): old 50, new 100"}));
    }

    void runsOfOneNameWithOtherResultsAreOne() {
        const testing::ScratchFolder folder(
            {{"all/a.csv", "Test,base,tuned\nA (s),1,2\n"}, {"all/b.csv", "Test,base,tuned\nB (s),3,4\n"}});
        QCOMPARE(shown("all"), (QStringList{"A: base 1, tuned 2", "B: base 3, tuned 4"}));
    }

    void aRenamedTestJoinsItsPast() {
        const testing::ScratchFolder folder(
            {{"old.txt", made::goText({{"Parse/n=1", 100}, {"Emit", 5}})},
             {"new.txt", made::goText({{"Json/n=1", 150}, {"Json/n=2", 9}, {"Emit", 5}})}});
        for (const QString names : {"Parse=Json", "benchmarkparse=BenchmarkJson", "Parse/n=1=Json/n=1"}) {
            QVERIFY2(
                shown("old.txt new.txt --rename-test " + names).contains("Json (n: 1): old 100, new 150"),
                qPrintable(names));
        }
        QVERIFY(shown("old.txt new.txt --rename-test Emit=Write").contains("Write: old 5, new 5"));
        QVERIFY(folder.run("show old.txt new.txt --rename-test Nothing=Json")
                    .err.contains("No test is named “Nothing”"));
        QVERIFY(
            folder.run("show old.txt new.txt --rename-test Emit=Json/n=1").err.contains("“new” has both"));
    }
};

BENCHLOUPE_TEST(FolderRunsTest)

} // namespace benchloupe

#include "folder_runs_test.moc"
