#include "models/combining/merging.h"
#include "tests/formats/tools/tool_testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

class HyperfineTest : public QObject {
    Q_OBJECT

    /// Each entry is a command, or a command and its value of "n". The times are 1, 2, 3, ...
    static ResultSet timed(const QList<QStringList>& entries) {
        QJsonArray results;
        for (const QStringList& entry : entries) {
            QJsonObject row = {{"command", entry[0]}, {"mean", results.size() + 1}};
            if (entry.size() > 1) {
                row["parameters"] = QJsonObject{{"n", entry[1]}};
            }
            results.append(row);
        }
        return readToolText(QJsonDocument(QJsonObject{{"results", results}}).toJson());
    }

    static ResultSet commands(const QStringList& all) {
        QList<QStringList> entries;
        for (const QString& command : all) {
            entries.append(QStringList{command});
        }
        return timed(entries);
    }

private slots:
    // Written by: hyperfine -L n 1,10,2 -L c a,b 'echo v1 10{n} {c}' 'printf {c}{n}1'
    void templatesAreRecovered() {
        const ResultSet set = readToolText(contentsOf(fixture("tools/hyperfine-scan.json")));
        QCOMPARE(set.runNames(), (QStringList{"echo v1 10{n} {c}", "printf {c}{n}1"}));
        // Each set of values has its wall-clock, user and system time.
        QCOMPARE(set.results.size(), 6 * 3);
        QCOMPARE(set.results[3].options.text(), "c: a - n: 10");
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{0.002234703, 0.004886276, 0.006903862}));
        COMPARE_NEAR(*measuredAt(set, 0).standardDeviation(), 0.0023417421722941663, 1e-12);
        QVERIFY(set.notes.isEmpty());
    }

    void templatesSurviveAnyValues() {
        QRandomGenerator random(7);
        for (int round = 0; round < 100; ++round) {
            QString pattern = "run ";
            for (int piece = 0; piece < 6; ++piece) {
                pattern += QStringList{"1", "0", " ", "x", "{n}"}[random.bounded(5)];
            }
            pattern += '.';
            QList<QStringList> entries;
            for (const char* value : {"1", "10", "2"}) {
                entries.append({QString(pattern).replace("{n}", value), value});
            }
            QCOMPARE(timed(entries).runNames(), QStringList{pattern.simplified()});
        }
    }

    void namedCommandsStayRuns() {
        const ResultSet set = timed({{"GCC", "gcc"}, {"Clang", "clang"}});
        QCOMPARE(set.runNames(), (QStringList{"GCC", "Clang"}));
        QCOMPARE(set.results.size(), 1);
    }

    void aRepeatedCommandIsAnotherRun() {
        QCOMPARE(commands({"make", "make"}).runNames(), (QStringList{"make", "make (2)"}));
    }

    void ignoredFailuresAreDisclosed() {
        const ResultSet set = readToolText(
            R"({"results": [{"command": "a", "mean": 2, "stddev": null, "times": [1, 2, 3], "exit_codes": ["0", 1, null]}]})");
        QCOMPARE(set.results[0].measurements[0].remarks->footnote, "2 of 3 executions exited with an error.");
        QCOMPARE(set.notes.size(), 1);
    }

    void filesCompareCommandByCommand() {
        const ResultSet set =
            mergeFiles({{"old.json", commands({"a", "b"})}, {"new.json", commands({"b"})}}, false);
        QCOMPARE(set.runNames(), (QStringList{"old", "new"}));
        QCOMPARE(labelsWithUnits(set), (QStringList{"a s", "b s"}));
        QCOMPARE(measuredAt(set, 1, 0).value, 2.0);
        QCOMPARE(measuredAt(set, 1, 1).value, 1.0);

        const ResultSet more = withRunsAdded(set, mergeFiles({{"third.json", commands({"c", "a"})}}, false));
        QCOMPARE(more.runNames(), (QStringList{"old", "new", "third"}));
        QCOMPARE(measuredAt(more, 0, 2).value, 2.0);
    }

    void filesOfOneTemplateCompareByParameter() {
        const ResultSet set = mergeFiles({{"v0.json", timed({{"v0 1", "1"}, {"v0 2", "2"}})},
                                          {"v1.json", timed({{"v1 2", "2"}, {"v1 1", "1"}})}},
                                         false);
        QCOMPARE(set.runNames(), (QStringList{"v0", "v1"}));
        QCOMPARE(set.results.size(), 2);
        QCOMPARE(measuredAt(set, 0, 1).value, 2.0);
        QCOMPARE(propertyValue(set.runs[1].details, "Command"), "v1 {n}");
    }

    void commandsStayRunsWhenFilesShareNoneOrArePooled() {
        QCOMPARE(
            mergeFiles({{"1.json", commands({"a", "b"})}, {"2.json", commands({"c"})}}, false).runNames(),
            (QStringList{"a", "b", "c"}));
        const ResultSet pooled =
            mergeFiles({{"1.json", commands({"a", "b"})}, {"2.json", commands({"b", "a"})}}, true);
        QCOMPARE(pooled.runNames(), (QStringList{"a", "b"}));
        QCOMPARE(measuredAt(pooled, 0, 1).samples, (QList<double>{2, 1}));
    }
};

BENCHLOUPE_TEST(HyperfineTest)
#include "hyperfine_test.moc"
