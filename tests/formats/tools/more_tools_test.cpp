#include "models/formats/io/json_input.h"
#include "models/formats/loader.h"
#include "models/formats/native/benchloupe_writer.h"
#include "tests/formats/tools/tool_testing.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <QTest>

namespace benchloupe {
namespace {

using namespace testing;

ResultSet toolFixture(const QString& name) {
    return readToolText(contentsOf(fixture("tools/" + name)));
}

QStringList valuesWithUnits(const ResultSet& set) {
    QStringList values;
    for (const Result& result : set.results) {
        for (const Measurement& one : result.measurements) {
            if (one.measured() != nullptr) {
                values.append(QString::number(one.measured()->value) + ' ' + result.metric.unit);
            }
        }
    }
    return values;
}

} // namespace

class MoreToolsTest : public QObject {
    Q_OBJECT

private slots:
    void criterionTextGivesEstimatesWithTheirErrors() {
        const ResultSet set = toolFixture("criterion.txt");
        QCOMPARE(labelsWithUnits(set), (QStringList{"walk (Function: flat - Parameter: 64) ns",
                                                    "a name that is too long for the first column ns",
                                                    "a name that is too long for the first column bytes/s",
                                                    "tree::insert ns/iter"}));
        COMPARE_NEAR(measuredAt(set, 0).value, 2000, 1e-9);
        COMPARE_NEAR(measuredAt(set, 0).standardError.value_or(0), 100, 1e-6);
        COMPARE_NEAR(measuredAt(set, 1).value, 0.5, 1e-9);
        QCOMPARE((QList{measuredAt(set, 0).count, measuredAt(set, 1).count}), (QList{50, 100}));
        COMPARE_NEAR(measuredAt(set, 2).value, 1.1 * 1024 * 1024 * 1024, 1);
        QCOMPARE(measuredAt(set, 3).value, 1250.5);
        QVERIFY(!measuredAt(set, 3).standardError);
    }

    void googlesConsoleAndCsvHoldSamples() {
        const ResultSet set = toolFixture("google-console.txt");
        QCOMPARE(measuredAt(set, 0).samples, (QList{100.0, 120.0}));
        QCOMPARE(measuredAt(set, 2).samples, (QList{2147483648.0, 1073741824.0}));
        QCOMPARE(measuredAt(set, 3).standardError, 0.5);
        QVERIFY(set.results.last().measurements[0].failed() != nullptr);
        const ResultSet csv =
            readToolText("Running "
                         "./bench\nname,iterations,real_time,cpu_time,time_unit,label\n\"BM_Fill/"
                         "8\",9,100,90,ns,\n\"BM_Fill/8\",9,120,110,ns,\n");
        QCOMPARE(csv.results[0], set.results[0]);
    }

    void onlyHyperfinesConsoleKnowsN() {
        const ResultSet set = toolFixture("hyperfine.txt");
        QCOMPARE(set.runNames(), (QStringList{"old-sort list", "new-sort list"}));
        COMPARE_NEAR(measuredAt(set, 0, 0).standardError.value_or(0), 0.01, 1e-12);
        COMPARE_NEAR(measuredAt(set, 0, 1).value, 0.6, 1e-12);
        for (const char* text :
             {"command,mean,stddev,median,user,system,min,max\nsort,0.5,0.25,0.5,0,0,0.1,0.9\n",
              "| Command | Mean [ms] | Min [ms] | Max [ms] | Relative |\n|:--|--:|--:|--:|--:|\n| `sort` | "
              "500.0 ± 250.0 | 100.0 | 900.0 | 1.00 |\n"}) {
            const Measured measured = measuredAt(readToolText(text), 0);
            QVERIFY(measured.value == 0.5 && measured.more->deviation == 0.25 && !measured.standardError);
        }
    }

    void aCsvMayHaveBeenThroughASpreadsheet() {
        const ResultSet set = readToolText(
            "Timings\r\n\r\n MEAN ;Command;Median;Std dev;User;System\r\n1.234,5;sort;1;0,25;1;1\r\n");
        QCOMPARE(set.runNames(), QStringList{"sort"});
        QVERIFY(measuredAt(set, 0).value == 1234.5 && measuredAt(set, 0).more->deviation == 0.25);
        QCOMPARE(measuredAt(readToolText("Method\tMean\tError\tStdDev\nAdd\t1.50 us\t0.01 us\t0.01 us\n"), 0)
                     .value,
                 1500.0);
    }

    void aTableOfOnesOwnIsNoToolsFile() {
        QCOMPARE(
            readToolText("Run,Test,Metric,Value,Unit\nold,sort,cycles,120,count\nnew,sort,cycles,110,count\n")
                .runNames(),
            (QStringList{"old", "new"}));
    }

    void jmhsErrorIsHalfOfAWideInterval() {
        const ResultSet set = toolFixture("jmh.txt");
        QCOMPARE(set.results[0].label(), "Words.split (text: two words - Mode: Throughput)");
        QCOMPARE(measuredAt(set, 0).value, 1200.5);
        // The t table has 8.6103 for 99.9% and four degrees of freedom.
        COMPARE_NEAR(measuredAt(set, 0).standardError.value_or(0), 10, 1e-3);
        QCOMPARE(set.results[1].metric.role, MetricRole::Cost);
        QCOMPARE(set.results[2].label(), "Words.join (Mode: Average time)");
        QVERIFY(!measuredAt(readToolText("# Fork: 1 of 1\n" + contentsOf(fixture("tools/jmh.txt"))), 0)
                     .standardError);
    }

    void llamaBenchMakesOptionsOfWhatVaries() {
        const ResultSet table = toolFixture("llama.md");
        QCOMPARE(table.results[1].label(), "tiny Q4_0 (Test: tg128 - Depth: 4096 - flash_attn: 1)");
        QVERIFY(!measuredAt(table, 0).standardError);
        QCOMPARE(propertyValue(table.runs[0].hardware, "Graphics"), "Example GPU");
        const ResultSet lines = toolFixture("llama.jsonl");
        QCOMPARE(lines.runNames(), (QStringList{"CUDA", "Vulkan"}));
        QCOMPARE(measuredAt(lines, 0, 1).samples, (QList{30.0, 31.0, 32.0}));
        QVERIFY(!toBenchloupe({lines}).contains("someone"));
    }

    void dotnetJobsAreRunsAndLaunchesRepeats() {
        const ResultSet table = toolFixture("dotnet.md");
        QCOMPARE(table.runNames(), (QStringList{".NET 8.0", ".NET 9.0"}));
        QCOMPARE(table.results[0].label(), "Benchmarks (Method: Add all - N: 10)");
        // The t table has 4.140 for 14 degrees of freedom, and 4.140 / √15 is 1.069.
        QCOMPARE(measuredAt(table, 0).count, 15);
        QCOMPARE(
            (QList{measuredAt(table, 0).value, measuredAt(table, 1).value, measuredAt(table, 1, 1).value}),
            (QList{1500.0, 1536.0, 0.0}));
        QVERIFY(table.results[0].measurements[1].failed() != nullptr);
        QCOMPARE(measuredAt(toolFixture("dotnet.json"), 0).samples, (QList{10.0, 20.0}));
    }

    void aClassIsReadFromItsFullestReport() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("Shop.Lists-report-full.json"), contentsOf(fixture("tools/dotnet.json")));
        writeFile(folder.filePath("Shop.Lists-report.csv"),
                  "Method,N,Mean,Error,StdDev\nAdd,10,15.00 ns,1.00 ns,1.00 ns\n");
        writeFile(folder.filePath("Shop.Maps-report.csv"),
                  "Method,N,Mean,Error,StdDev\nAdd,10,25.00 ns,1.00 ns,1.00 ns\n");
        const ResultSet set = loadFiles({folder.path()}).set;
        QCOMPARE((QList{set.runs.size(), set.results.size()}), (QList<qsizetype>{1, 5}));
        QCOMPARE(measuredAt(set, 0).samples, (QList{10.0, 20.0}));
    }

    void pyperfsProcessesAreTheSamples() {
        QCOMPARE(measuredAt(toolFixture("pyperf.json"), 0).samples, (QList{2.0, 4.0}));
    }

    void nothingIsNoJson() {
        for (const QByteArray& text : {QByteArray(), QByteArray(""), QByteArray(" ")}) {
            QCOMPARE(json_input::parse(text).faultLine, 1);
        }
    }

    void fiosParallelJobsAddUp() {
        const ResultSet set = toolFixture("fio.txt");
        QCOMPARE(set.results.size(), 3);
        QCOMPARE((QList{measuredAt(set, 0).value, measuredAt(set, 2).value}), (QList{400.0, 1750.0}));
        QVERIFY(!measuredAt(set, 0).standardError);
    }

    void theActionsHistoryKeepsNoPeople() {
        const ResultSet set = toolFixture("action.js");
        QCOMPARE(set.runNames(), (QStringList{"aaaaaaa", "aaaaaaa (2)", "bbbbbbb"}));
        QCOMPARE(labelsWithUnits(set), (QStringList{"a ops/ms", "b ns/op"}));
        QCOMPARE(set.results[0].metric.direction, Direction::Higher);
        QCOMPARE(set.runs[2].time.day(), "2026-01-03");
        QVERIFY(!toBenchloupe({set}).contains("someone") && !toBenchloupe({set}).contains("secret"));
    }

    void ciJsonInventsNeitherSpreadNorDirection() {
        const ResultSet custom =
            readToolText(R"([{"name": "Load", "unit": "Percent", "value": 50, "range": "5"}])");
        QVERIFY(!custom.results[0].metric.hasDirection() && !measuredAt(custom, 0).standardError);
        QCOMPARE(labelsWithUnits(toolFixture("bencher.json")), (QStringList{"parse ns", "dump score"}));
    }

    void asvsLastParameterVariesFastest() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("results/box/cccccccc-py3.json"), contentsOf(fixture("tools/asv.json")));
        const auto describe = [&](const QByteArray& version) {
            writeFile(
                folder.filePath("results/benchmarks.json"),
                QByteArray(
                    R"({"mod.Suite.time_sort": {"code": "", "unit": "seconds", "param_names": ["kind", "n"], "version": "V"}})")
                    .replace("V", version));
        };
        describe("v1");
        const ResultSet set = loadFiles({folder.path()}).set;
        QCOMPARE(labelsWithUnits(set),
                 (QStringList{"Suite.time_sort (kind: a - n: 1) s", "Suite.time_sort (kind: a - n: 2) s",
                              "Suite.time_sort (kind: b - n: 1) s", "Suite.time_sort (kind: b - n: 2) s"}));
        QVERIFY(set.results[2].measurements[0].failed() != nullptr);
        describe("v2");
        QVERIFY(fileErrorOf([&] {
                    loadFiles({folder.filePath("results/box/cccccccc-py3.json")});
                }).contains("no value of the present version"));
    }

    void aCutNeverInventsAValue() {
        for (const char* name :
             {"criterion.txt", "hyperfine.txt", "jmh.txt", "llama.md", "llama.jsonl", "dotnet.md",
              "dotnet.json", "pyperf.json", "action.js", "bencher.json", "asv.json"}) {
            const QByteArray text = contentsOf(fixture(QString("tools/") + name));
            const QStringList whole = valuesWithUnits(readToolText(text));
            for (qsizetype size = text.size() / 2; size < text.size(); size += 1 + text.size() / 150) {
                QStringList values;
                fileErrorOf([&] { values = valuesWithUnits(readToolText(text.left(size))); });
                for (const QString& value : std::as_const(values)) {
                    QVERIFY2(whole.contains(value),
                             qPrintable(QString("%1 at %2: %3").arg(name).arg(size).arg(value)));
                }
            }
        }
    }
};

BENCHLOUPE_TEST(MoreToolsTest)

} // namespace benchloupe

#include "more_tools_test.moc"
