#include "models/formats/loader.h"
#include "models/wording/history_words.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/command_run.h"
#include "tests/support/made_history.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace benchloupe {
namespace {

using namespace testing;

CommandRun runOnTable(const QStringList& arguments, const QByteArray& table) {
    const QTemporaryDir folder;
    return runProgram(arguments + QStringList{writeFile(folder.filePath("nights.csv"), table)});
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void aStepIsFoundWithItsCommit() {
        const QJsonDocument json = runOnTable({"history", "--format", "json"}, tableWithAStep()).json();
        QCOMPARE(json["runs"][20]["commit"].toString(), "c20");
        QCOMPARE(json["results"][0]["steps"].toArray().size(), 1);
        const QJsonValue step = json["results"][0]["steps"][0];
        QCOMPARE(step["run"].toInt(), 20);
        QVERIFY(step["first"].toInt() >= 19 && step["last"].toInt() <= 21);
        COMPARE_NEAR(step["change"].toDouble(), -0.2, 1e-6);
        QVERIFY(json["results"][1]["steps"].toArray().isEmpty());
        QCOMPARE(json["events"].toArray().size(), 1);
        QVERIFY(runOnTable({"history"}, tableWithAStep())
                    .out.startsWith("Parse is worse than at its best: 25% more time\nThe newest run passes. "
                                    "Most of what was lost came around 21 Jan 2026, c20."));
    }

    void theGateFailsOnlyForWhatIsClear() {
        const auto lastNights = [](int count, double level) {
            return nightlyTable(30, [=](int night) { return night < 30 - count ? 8 : level; });
        };
        // The noise is 0.7%: 4% is between 3.5 and 7 times that.
        const CommandRun suspect = runOnTable({"check", "--history"}, lastNights(1, 8.3));
        QVERIFY2(suspect.status == 0 && suspect.out.contains("run it again"), qPrintable(suspect.out));
        QCOMPARE(runOnTable({"check", "--history", "--fail-on", "unclear"}, lastNights(1, 8.3)).status, 1);
        QCOMPARE(runOnTable({"check", "--history"}, lastNights(2, 8.3)).status, 1);
        QCOMPARE(runOnTable({"check", "--history"}, lastNights(1, 10)).status, 1);
        QCOMPARE(runOnTable({"check", "--history", "--threshold", "time=30"}, lastNights(1, 10)).status, 0);
        QCOMPARE(runOnTable({"check", "--history"}, lastNights(1, 4)).status, 0);
        QCOMPARE(runOnTable({"check", "--history", "--format", "json"}, lastNights(1, 10))
                     .json()["passed"]
                     .toBool(true),
                 false);
        for (const int nights : {3, 11}) {
            const CommandRun few =
                runOnTable({"check", "--history"}, nightlyTable(nights, [](int) { return 8; }));
            QVERIFY2(few.status == 2 && few.err.contains("it takes 12 runs"), qPrintable(few.err));
        }
    }

    void datesMayBeSpelledAndSortedInAnyWay() {
        for (const QString form : {"yyyy-MM-dd", "dd.MM.yyyy", "M/d/yyyy", "d/M/yyyy", "d MMM yyyy"}) {
            QByteArray text = "Date;Parse (s);Render (s)\n";
            for (int night = 39; night >= 0; --night) {
                text += QLocale::c().toString(QDate(2026, 1, 1).addDays(night), form).toUtf8() +
                        (night < 20 ? ";8;5\n" : ";10;5\n");
            }
            const CommandRun history = runOnTable({"history"}, text);
            QVERIFY2(history.out.contains("21 Jan 2026: ✗ 1 result, 25% more time"),
                     qPrintable(form + history.out + history.err));
        }
    }

    void aFolderOfDatedFilesIsAHistory() {
        const QTemporaryDir folder;
        for (int night = 0; night < 24; ++night) {
            writeFile(folder.filePath(QDate(2026, 1, 1).addDays(night).toString("'go-'yyyyMMdd'.txt'")),
                      "goos: linux\nBenchmarkA 10 " + QByteArray::number((night < 12 ? 1000 : 500) + night) +
                          " ns/op\n");
        }
        QVERIFY(runProgram({"history", folder.path()}).out.startsWith("A has improved"));
        QVERIFY(runProgram({"export", folder.path(), "--out", folder.filePath("report.html")}).status == 0);
        QVERIFY(contentsOf(folder.filePath("report.html")).contains("What changed"));
    }

    void aBudgetNamesItsRunByTheDayInItsFileName() {
        const QTemporaryDir folder;
        for (int night = 0; night < 24; ++night) {
            writeFile(folder.filePath(QDate(2026, 6, 1).addDays(night).toString("yyyy-MM-dd'T02-00-00.txt'")),
                      "BenchmarkA 10 " + QByteArray::number((night < 12 ? 1000 : 1200) + night % 3) +
                          " ns/op\n");
        }
        const CommandRun run = runProgram({"check", folder.path(), "--history", "--against", "2026-06-05"});
        QVERIFY2(run.status == 1 && run.out.startsWith("Over budget: A, 20% more time"),
                 qPrintable(run.out + run.err));
    }

    void eachSuiteHasItsOwnGateAndItsOwnTable() {
        QByteArrayList suites;
        for (const QByteArray suite : {"Fast", "Slow"}) {
            QByteArrayList entries;
            for (int night = 10; night < 30; ++night) {
                const int time = (suite == "Slow" && night == 29 ? 1500 : 1000) + night % 3;
                entries.append(
                    QString(R"({"commit": {"id": "%1abcdef"}, "date": %2, "tool": "go", "benches": [)"
                            R"({"name": "In%3", "unit": "ns/op", "value": %4}]})")
                        .arg(night)
                        .arg(1'700'000'000'000 + night * 86'400'000LL)
                        .arg(QString(suite))
                        .arg(time)
                        .toUtf8());
            }
            suites.append('"' + suite + "\": [" + entries.join(',') + ']');
        }
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("data.js"),
                                       R"(window.BENCHMARK_DATA = {"entries": {)" + suites.join(',') + "}}");
        const CommandRun check = runProgram({"check", path, "--history"});
        QVERIFY2(check.status == 1 && check.out.count("Regression: InSlow") == 1 &&
                     check.out.count("No regression") == 1,
                 qPrintable(check.out + check.err));
        const QString table = runProgram({"show", path}).out;
        QVERIFY2(table.contains("\nInSlow ") &&
                     !table.contains(QRegularExpression(R"(\nInFast .*\nInSlow )")),
                 qPrintable(table));
        QCOMPARE(runProgram({"convert", path, "--out", folder.filePath("a.benchloupe")}).status, 0);
        QVERIFY(!contentsOf(folder.filePath("a.benchloupe")).contains("null"));
        QCOMPARE(runProgram({"show", folder.filePath("a.benchloupe")}).out, table);
    }

    void machinesAreNeverMixed() {
        ResultSet set =
            loadBytes(nightlyTable(40, [](int night) { return night < 20 ? 8 : 10; }), "nights.csv").set;
        for (const RunPosition run : set.runs.indexes()) {
            set.runs[run].details = {{"host_name", run < 20 ? "old" : "new"}};
        }
        const View view = derive(set);
        QCOMPARE(view.history->timeline.machines, (QStringList{"new", "old"}));
        QVERIFY(eventsOf(view).isEmpty());
        QCOMPARE(runInHistory(derive(set, {.machine = "old"}), 19).commit, "c19");
        for (const RunPosition run : set.runs.indexes()) {
            set.runs[run].details.clear();
            set.runs[run].hardware = {{"Processor", QString("Model %1").arg(int(run))}};
        }
        QVERIFY(!derive(set).history);
    }

    void otherHardwareIsInTheHeadline() {
        ResultSet set = loadBytes(tableWithAStep(), "nights.csv").set;
        for (const RunPosition run : set.runs.indexes()) {
            set.runs[run].hardware = {
                {"Processor", QString("%1 CPUs @ %2 MHz").arg(run < 20 ? 4 : 2).arg(2000 + run)}};
        }
        QVERIFY(historyHeadlineOf(derive(set)).title.endsWith("but the hardware changed too"));
        QCOMPARE(eventsOf(derive(set)).first().alsoChanged, QStringList{"Processor: 4 CPUs → 2 CPUs"});
    }

    void versionsPutRunsInOrder() {
        const QStringList kernels = {"6.10", "6.9.1", "6.9", "6.10-rc2", "5.19", "6.10-rc10"};
        ResultSet set =
            made::set({"a", "b", "c", "d", "e", "f"}, {made::time("T", made::values({1, 2, 3, 4, 5, 6}))});
        QVERIFY(!derive(set).history);
        for (const RunPosition run : set.runs.indexes()) {
            set.runs[run].software = {{"Kernel", kernels[run]}};
        }
        const View view = derive(set);
        QCOMPARE(numbers(view.history->timeline.runs), (QList{4, 2, 1, 3, 5, 0}));
        QVERIFY(!view.history->timeline.isPlain);
    }

    void marksAndLeftOutRunsShowInTheChart() {
        const View view =
            derive(loadBytes(tableWithAStep(), "nights.csv").set, {.hiddenRuns = {"c3"},
                                                                   .addedSteps = {"c30=Parse"},
                                                                   .dismissedSteps = {"c20=*"},
                                                                   .stepNotes = {"c30=new parser"}});
        const ChartSpec spec = chartOfKind(view, &chart_kind::history);
        ChartRenderer renderer;
        const QString text = drawnText(renderer, spec);
        for (const char* words : {"1 left out", "1 step was dismissed", "c30 (added)", "c30: new parser"}) {
            QVERIFY2(text.contains(words), words);
        }
        QCOMPARE(std::get<HistoryPlot>(spec.plot).bands.size(), 1);
    }

    void normalizeAndGeomeanRelateToTheFirstLevel() {
        const View view =
            derive(loadBytes(tableWithAStep(), "nights.csv").set, {.normalize = true, .geomean = true});
        const auto lastLevel = [&](const ChartKind* kind) {
            return std::get<HistoryPlot>(chartOfKind(view, kind).plot).levels.last().value;
        };
        COMPARE_NEAR(lastLevel(&chart_kind::history), 0.8, 1e-6);
        COMPARE_NEAR(lastLevel(&chart_kind::meanHistory), std::sqrt(0.8), 1e-6);
    }
};

BENCHLOUPE_TEST(HistoryTest)

} // namespace benchloupe

#include "history_test.moc"
