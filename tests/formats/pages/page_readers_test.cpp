#include "models/formats/io/source.h"
#include "models/formats/registry.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace benchloupe;
using namespace benchloupe::testing;

namespace {

FileContents readPageFixture(const QString& name) {
    return readSource({name, contentsOf(fixture("pages/" + name))});
}

QString notesOfPage(const ResultSet& set) {
    QStringList texts;
    for (const Note& note : set.notes) {
        texts.append(note.sentence());
    }
    return texts.join('\n');
}

QString refusalOfPage(const QByteArray& text) {
    try {
        readSource({"page.txt", text});
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

/// One chart under its headings, as in an export.
ResultSet readHeadedChart(const QString& description, const QString& rest, const QString& table = {}) {
    const QString text = (table.isEmpty() ? table : table + "OpenBenchmarking.org\n") + "Solver\n" +
                         description + "\nOpenBenchmarking.orgSeconds, Fewer Is BetterSolver 1.2" +
                         description + rest + '\n';
    return readSource({"page", text.toUtf8()}).set;
}

/// A chart of the runs a, b and c, whose boxes have the means 5, 15 and 25.
ResultSet readBoxPlot(const QString& options, int boxes, const QString& after = {}) {
    const auto text = [](int x, int y, const QString& anchor, const QString& words) {
        return QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)").arg(x).arg(y).arg(anchor, words);
    };
    QString chart = text(585, 59, "end", "Phoronix Test Suite 10.8.4") +
                    text(190, 59, "start", "Seconds, Fewer Is Better") + text(6, 19, "start", "Packer 1.0") +
                    text(6, 36, "start", options);
    for (int run = 0; run < 3; ++run) {
        chart += text(170, 85 + 46 * run, "end", QChar('a' + run));
    }
    for (int tick = 1; tick <= 3; ++tick) {
        chart += text(200 + 60 * tick, 240, "middle", QString::number(10 * tick));
    }
    for (int box = 0; box < boxes; ++box) {
        chart += text(170, 104 + 46 * box, "end", QString("Min: 1 / Avg: %1 / Max: 30").arg(5 + 10 * box));
    }
    return readSource({"page",
                       ("<html><body><h1>Page</h1><p><svg>" + chart + "</svg></p>" + after + "</body></html>")
                           .toUtf8()})
        .set;
}

Measured barOf(const ResultSet& set, ResultPosition result, int run) {
    const Measured* measured = set.results.at(result).measurements[RunPosition(run)].measured();
    return measured != nullptr ? *measured : Measured();
}

} // namespace

class PageReadersTest : public QObject {
    Q_OBJECT

private slots:
    void anExportGivesItsFigures() {
        const FileContents reading = readPageFixture("export.txt");
        const ResultSet& set = reading.set;
        QVERIFY(!reading.isPartial);
        QCOMPARE(set.title, "Scheduler Trial");
        QCOMPARE(set.description, "Made-up figures for the tests.");
        QCOMPARE(set.referenceId, "2203045-NE-SCHEDULER12");
        QCOMPARE(set.runNames(), (QStringList{"Default", "Low Latency"}));
        QCOMPARE(set.results.size(), 5);
        QCOMPARE(barOf(set, 0, 0),
                 (Measured{.value = 995, .decimals = 0, .standardError = 3.25, .count = 25}));
        QCOMPARE(barOf(set, 0, 1).value, 1120);
        QCOMPARE(set.results[0].measurements[1].remarks->build, (Build{"CXX", "g++", "-O3 -pthread"}));
        QCOMPARE(barOf(set, 1, 0).value, 12.3456);
        QCOMPARE(barOf(set, 1, 0).decimals, 4);
        QCOMPARE(barOf(set, 1, 1).more->maximum, 13.51);
        QCOMPARE(set.results[1].measurements[1].remarks->footnote, "Encoder build 77");
    }

    void otherKindsOfChartAreReadOrNamed() {
        const ResultSet set = readPageFixture("export.txt").set;
        QCOMPARE(set.results[2].kind, ResultKind::Series);
        QCOMPARE(barOf(set, 2, 1).value, 70.2);
        QCOMPARE(barOf(set, 3, 1), (Measured{.value = 70.5, .decimals = 1}));
        QVERIFY(notesOfPage(set).contains("kept without it: Encoder (Preset: Fast)"));
        QCOMPARE(set.results[4].metric.unit, "usec");
        QCOMPARE(barOf(set, 4, 0).value, 250);
        QCOMPARE(set.results[4].measurements[1].outcome,
                 Outcome(Failed{"The test quit with a non-zero exit status."}));
        QVERIFY(notesOfPage(set).contains("from its other results: Geometric Mean"));
    }

    void anExportGivesItsSystems() {
        const Run run = readPageFixture("export.txt").set.runs.at(1);
        QCOMPARE(run.hardware,
                 (QList<Property>{{"Processor", "AMD Ryzen 5 3600 6-Core @ 3.60GHz (6 Cores / 12 Threads)"},
                                  {"Motherboard", "MSI B450M (1.20 BIOS)"},
                                  {"Memory", "16GB"},
                                  {"Disk", "500GB Acme SSD 7"}}));
        QCOMPARE(run.software, (QList<Property>{{"OS", "Ubuntu 21.10"},
                                                {"Kernel", "5.13.0-19-lowlatency (x86_64)"},
                                                {"File-System", "ext4"}}));
        QCOMPARE(run.details, (QList<Property>{{"kernel-extra-details", "Transparent Huge Pages: madvise"},
                                               {"environment-variables", "CFLAGS=-O2"},
                                               {"cpu-scaling-governor", "acpi-cpufreq performance"},
                                               {"cpu-microcode", "0x87"}}));
    }

    void theSitesPageListsItsRuns() {
        const ResultSet set = readPageFixture("site.txt").set;
        QCOMPARE(notesOfPage(set), "");
        QCOMPARE(set.runNames(), (QStringList{"1", "2", "3"}));
        QCOMPARE(set.runs[0].time.text, "2021-06-01 09:30");
        QCOMPARE(set.runs[2].statedDuration, 86'460);
        QCOMPARE(propertyValue(set.runs[0].hardware, "Memory"), "16GB");
        QCOMPARE(propertyValue(set.runs[0].details, "cpu-thermald"), "2.4.3");
        QCOMPARE(set.results.size(), 1);
        QCOMPARE(set.results[0].version, "1.2b");
        QCOMPARE(set.results[0].options.text(), "Mesh Size: 32");
        QCOMPARE(barOf(set, 0, 2),
                 (Measured{.value = 4.31, .decimals = 2, .standardError = 0.03, .count = 15}));
    }

    void aChartAloneIsRead() {
        const ResultSet set =
            readSource({"pasted", "OpenBenchmarking.orgSeconds, Fewer Is BetterSolver 1.2Mesh: Fine"
                                  "Stock KernelPatched Kernel3691215SE +/- 0.01, N = 3"
                                  "SE +/- 0.02, N = 312.1011.52"})
                .set;
        QCOMPARE(set.results.at(0).label(), "Solver (Mesh: Fine)");
        QCOMPARE(set.runNames(), (QStringList{"Stock Kernel", "Patched Kernel"}));
        QCOMPARE(barOf(set, 0, 0).value, 12.1);
        QVERIFY(notesOfPage(set).contains("inferred"));
    }

    void namesWithNoMarkBetweenThemAreNumbered() {
        const ResultSet set =
            readSource({"page", "Solver\nMesh: Fine\nOpenBenchmarking.orgSeconds, Fewer Is BetterSolver 1.2"
                                "Mesh: Fineredgreen369121512.1011.52\n"})
                .set;
        QCOMPARE(set.runNames(), (QStringList{"Run 1", "Run 2"}));
        QVERIFY(notesOfPage(set).contains("redgreen"));
    }

    void namesAreToldByTheirLook_data() {
        QTest::addColumn<QStringList>("names");
        for (const QStringList& names : QList<QStringList>{{"baseline", "patched"},
                                                           {"c6g.large", "m7i.large"},
                                                           {"KPTI On", "No KPTI"},
                                                           {"r1", "r2"},
                                                           {"Tumbleweed", "openSUSE Leap"}}) {
            QTest::newRow(qPrintable(names.first())) << names;
        }
    }

    void namesAreToldByTheirLook() {
        QFETCH(const QStringList, names);
        const ResultSet set = readHeadedChart("Mesh: Fine", names.join("") + "369121512.1011.52");
        QCOMPARE(set.runNames(), names);
        QVERIFY(notesOfPage(set).contains("inferred"));
    }

    void runsNamedByNumbersAreNoAxis() {
        const ResultSet set = readHeadedChart("Mesh: Fine", "12345K10K15K20K25K19466.717420.321071.817966.7");
        QCOMPARE(set.runNames(), (QStringList{"1", "2", "3", "4"}));
        QCOMPARE(barOf(set, 0, 0).value, 19466.7);
    }

    void aDescriptionMayNameTheSuite() {
        const ResultSet set = readHeadedChart("Phoronix Test Suite v5.2.1", "OldNew369121512.1011.52");
        QCOMPARE(set.results.at(0).options.text(), "Phoronix Test Suite v5.2.1");
        QCOMPARE(barOf(set, 0, 1).value, 11.52);
    }

    void aRowWithoutAChartAddsNoDecimals() {
        const auto oldValue = [](const QString& table) {
            return barOf(readHeadedChart("Mesh: Fine", "OldNew369121512.1011.52", table), 0, 0).value;
        };
        QCOMPARE(oldValue("solver: FineOldNew12.1047111.52313"), 12.10471);
        QCOMPARE(oldValue("solver: Finesolver: CoarseOldNew12.1047111.52313"), 12.1);
    }

    void theLastCountIsNoBarOfAGroupedChart() {
        // The 5 of "N = 25" can also be found in the table, in 129035.13.
        const ResultSet set =
            readSource({"page",
                        "a: Fineb: Copyc: PackOldNew X Y X Y"
                        "59.5219453.045859.32129035.138092.767159.48OpenBenchmarking.org\n"
                        "A\nFine\nOldNewOpenBenchmarking.orgSeconds, Fewer Is BetterA 1.0FineXY"
                        "132639526559.5259.3259.48\n"
                        "B\nCopy\nOldNewOpenBenchmarking.orgMB/s, More Is BetterB 1.0CopyXY"
                        "30K60K90K120K150K19453.04129035.1392.76\n"
                        "C\nPack\nOldNewOpenBenchmarking.orgSeconds, Fewer Is BetterC 1.0PackXY"
                        "20406080100SE +/- 0.47, N = 3SE +/- 0.34, N = 13SE +/- 0.03, N = 25588071\n"})
                .set;
        QCOMPARE(barOf(set, 2, 1).value, 80);
        QCOMPARE(barOf(set, 2, 2).count, 25);
    }

    void lostAndAddedLineBreaksChangeNothing() {
        for (const char* name : {"pages/export.txt", "pages/site.txt"}) {
            const QByteArray text = contentsOf(fixture(name));
            const ResultSet expected = readSource({"page", text}).set;
            const QByteArray wrapped =
                QString::fromUtf8(text).replace(QRegularExpression("(?=.{73})(.{1,72}) "), "\\1\n").toUtf8();
            for (const QByteArray& changed : {text.simplified(), wrapped}) {
                const ResultSet set = readSource({"page", changed}).set;
                QCOMPARE(set.title, expected.title);
                QCOMPARE(set.runNames(), expected.runNames());
                QCOMPARE(set.runs.last().hardware, expected.runs.last().hardware);
                QCOMPARE(set.results.size(), expected.results.size());
                QCOMPARE(set.results.first(), expected.results.first());
            }
        }
    }

    void aCutPageSaysSo() {
        for (const char* name : {"pages/export.txt", "pages/export.html"}) {
            const QByteArray text = contentsOf(fixture(name));
            const qsizetype cut = std::max(text.indexOf("11.96MIN") + 4, text.indexOf("<hr>"));
            const FileContents reading = readSource({"page", text.left(cut)});
            QVERIFY(reading.isPartial);
            QCOMPARE(reading.set.results.size(), 1);
            QVERIFY(notesOfPage(reading.set).contains("cut short"));
        }
    }

    void htmlPlacesEachFigureByItsPosition() {
        const ResultSet set = readPageFixture("export.html").set;
        QCOMPARE(notesOfPage(set), "");
        QCOMPARE(set.title, "Old & New");
        QCOMPARE(set.runNames(), (QStringList{"Old", "New", "Next"}));
        QCOMPARE(set.runs[2].hardware, (QList<Property>{{"Processor", "Acme A8"}}));
        QCOMPARE(set.runs[2].software, (QList<Property>{{"Kernel", "6.2"}}));
        QCOMPARE(propertyValue(set.runs[1].details, "security"), "meltdown: Not affected");
        QVERIFY(set.runs[2].details.isEmpty());
        const Result& result = set.results.at(0);
        QCOMPARE((QStringList{result.identifier, result.title, result.version}),
                 (QStringList{"pts/demo-1.2.0", "Demo 2", "1.4"}));
        QCOMPARE(barOf(set, 0, 0), (Measured{.value = 14.677, .decimals = 3}));
        QCOMPARE(barOf(set, 0, 1), (Measured{13.911, 3, {}, 0.16, 4, Measured::More{9, 20.5}}));
        QCOMPARE(result.measurements[1].remarks->build.flags, "-O2 -flto");
        QCOMPARE(result.measurements[2].outcome, Outcome(Failed{"The test run did not produce a result."}));
    }

    void pagesWithoutResultsAreRefused() {
        const QByteArray ranking =
            "Demo - OpenBenchmarking.org\nComponent\nPercentile Rank\n# Compatible Public Results\n";
        QVERIFY(refusalOfPage(ranking).contains("page of one test"));
        QVERIFY(refusalOfPage("<html><body>" + ranking).contains("composite.xml"));
        QVERIFY(refusalOfPage("<html><h1>Demo</h1><img src='1.svg'>Phoronix Test Suite</html>")
                    .contains("no chart"));
    }

    void aBoxPlotOfSamplesIsAResult() {
        const ResultSet set = readBoxPlot("Level: 9", 3);
        QCOMPARE(set.results.at(0).kind, ResultKind::Bar);
        QCOMPARE(barOf(set, 0, 2).value, 25.0);
        QCOMPARE(readBoxPlot("CPU Power Monitor", 3).results.at(0).kind, ResultKind::Series);
    }

    void aMissingBoxIsSaid() {
        QVERIFY(notesOfPage(readBoxPlot("Level: 9", 2)).contains("may be wrong"));
        const ResultSet told = readBoxPlot("Level: 9", 2, "<p>b: The test run did not produce a result.</p>");
        QCOMPARE(notesOfPage(told), "");
        QCOMPARE(told.runNames(), (QStringList{"a", "c"}));
        QCOMPARE(barOf(told, 0, 1).value, 15.0);
    }
};

BENCHLOUPE_TEST(PageReadersTest)
#include "page_readers_test.moc"
