#include "models/formats/io/source.h"
#include "models/formats/registry.h"
#include "tests/formats/tables/table_testing.h"
#include "tests/support/testing.h"
using namespace benchloupe;
using namespace benchloupe::table_testing;

class PtsExportsTest : public QObject {
    Q_OBJECT

    static QByteArray textExport() {
        return "Two Kernels\nAcme X1 testing with a board.\n\n\n"
               "Old: \n\n\tProcessor: Acme X1 (4 Cores), Memory: 8GB\n\n\tOS: Debian 12, System Layer: Xen "
               "HVM domU\n\n"
               "Very Old: \n\n\tProcessor: Acme X1 (4 Cores), Memory: 4GB\n\n\tOS: Debian 11, System Layer: "
               "Xen HVM domU\n\n\n"
               "Dota 2\nResolution: 800 x 600\nFrames Per Second > Higher Is Better\n"
               "Old ...... 100.10 |==========\nVery Old . 50.00  |=====\n\n\n"
               "Dota 2\nCPU Power Consumption Monitor\nWatts < Lower Is Better\n"
               "Old ...... MIN: 1.0  AVG: 3.0  MAX: 6.0  . |--#X#-|  .\nVery Old . MIN: 1.0 / AVG: 4.0 / "
               "MAX: 7.0\n\n\n"
               "Broken 1.0\n\nSeconds < Lower Is Better\n\n\n"
               "Appleseed 2.0 Beta\n\nSeconds < Lower Is Better\nVery Old . 7 |==========\n\n\n"
               "Geometric Mean Of All Test Results\nResult Composite - Two Kernels\nGeometric Mean > Higher "
               "Is Better\n"
               "Old ...... 2 |==========\nVery Old . 1 |=====\n\n";
    }

private slots:
    void textKeepsItsMeaningHoweverItIsBroken_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("as exported") << textExport();
        QTest::newRow("coloured") << textExport().replace("Old ..", "\x1b[1;32m    Old\x1b[0m ..");
        QTest::newRow("double spaced") << textExport().replace("\n", "\n\n");
        QTest::newRow("no empty lines") << textExport().replace("\n\n\n", "\n").replace("\n\n", "\n");
        QTest::newRow("one line") << textExport().simplified();
        QTest::newRow("quoted in a mail")
            << "> " + textExport().replace("0 |", "0 \n|").replace("\n", "\n> ") + "\n";
        QByteArray wrapped = textExport().simplified();
        for (qsizetype at = wrapped.indexOf(' ', 70); at > 0; at = wrapped.indexOf(' ', at + 70)) {
            wrapped[at] = '\n';
        }
        QTest::newRow("wrapped") << wrapped;
    }

    void textKeepsItsMeaningHoweverItIsBroken() {
        QFETCH(QByteArray, text);
        QCOMPARE(outlineOf(text),
                 "Dota 2 (Resolution: 800 x 600) [Frames Per Second] higher: Old=100.1 Very Old=50\n"
                 "Dota 2 (CPU Power Consumption Monitor) [Watts] lower: Old=3 Very Old=4\n"
                 "Broken v1.0 [Seconds] lower: Old=- Very Old=-\n"
                 "Appleseed v2.0 Beta [Seconds] lower: Old=- Very Old=7");
        const FileContents reading = readText(text);
        QVERIFY(!reading.isPartial);
        QCOMPARE(reading.set.title, "Two Kernels");
        QCOMPARE(propertyValue(reading.set.runs[1].hardware, "Memory"), "4GB");
        QCOMPARE(propertyValue(reading.set.runs[1].software, "System Layer"), "Xen HVM domU");
        QCOMPARE(reading.set.results[0].measurements[0].measured()->decimals, 2);
        QCOMPARE(reading.set.results[1].kind, ResultKind::Series);
        QCOMPARE(reading.set.results[1].measurements[1].measured()->more->maximum, 7.0);
        QVERIFY(notesOf(text).contains("Geometric Mean Of All Test Results"));
    }

    void textThatStopsInABarIsCutShort() {
        const QByteArray text =
            "Foo 1.2\nSize: 4\nMB/s > Higher Is Better\nA . 10 |====================\nB . 5  |";
        QVERIFY(readText(text + "===").isPartial);
        QVERIFY(!readText(text + "==========").isPartial);
    }

    void olderTextIsRead() {
        const QByteArray systems =
            "T\nD\n\n\nA: \n\n\tProcessor: X\n\n\tOS: Y\n\nB: \n\n\tProcessor: X\n\n\tOS: Y\n\n";
        QCOMPARE(outlineOf(systems + "Foo 1.2\nThreads: 4\n\n\tA: 1.5\n\tB: 2.5\n\n"),
                 "Foo v1.2 (Threads: 4): A=1.5 B=2.5");
        const QByteArray undirected = systems +
                                      "Foo 1.2\nSize: 4\n    MB/s\n    A . 1.5 |==\n    B . 2.5 |===\n\n"
                                      "Bar 3\n    Seconds\n    A . 3 |==\n    B . 4 |===\n\n";
        const QString expected =
            "Foo v1.2 (Size: 4) [MB/s] higher: A=1.5 B=2.5\nBar v3 [Seconds] lower: A=3 B=4";
        QCOMPARE(outlineOf(undirected), expected);
        QCOMPARE(outlineOf(undirected.simplified()), expected);
        QCOMPARE(outlineOf(systems + "Foo\nCodec\nResult\nA . PASS\nB . FAIL\n\n"),
                 "Foo (Codec) [Result]: A=PASS B=FAIL");
    }

    void textWithoutEvenSpacesForItsBreaksIsRead() {
        QByteArray text =
            "T\n\nA: \n\tProcessor: X\n\tOS: Y, Screen Resolution: 80x60\nB: \n\tProcessor: X\n\tOS: Y, "
            "Screen Resolution: 80x60\n"
            "Redis 4.0.8\nTest: GET\nRequests Per Second > Higher Is Better\nA . 1 |=\nB . 2 |==\n"
            "Go Benchmarks\nTest: http\nSeconds < Lower Is Better\nA . 3 |=\nB . 4 |==\n";
        QCOMPARE(outlineOf(text.replace("\n", "")),
                 "Redis v4.0.8 (Test: GET) [Requests Per Second] higher: A=1 B=2\n"
                 "Go Benchmarks (Test: http) [Seconds] lower: A=3 B=4");
    }

    void consoleLogSaysWhatToOpen() {
        const QString message = refusalOf("Foo 1.0:\n    Test 1 of 1\n    Estimated Trial Run Count:    3\n  "
                                          "      Started Run 1 @ 10:00:00\n");
        QVERIFY2(message.contains("console log") && message.contains("composite.xml"), qPrintable(message));
    }

    void csvLayoutsAreRead() {
        const QByteArray present =
            ",My title,\n\n ,,\"Old\",\"new, \"quoted\"\"\nProcessor,,Mac11,3,Mac11,3\nOS,,Linux,\n\n"
            " ,,\"Old\",\"new, \"quoted\"\"\n"
            "\"HammerDB - MariaDB - Users: 8 (Ops (k)/s)\",HIB,1.250,50\n"
            "\"Other -  (sec)\",LIB,,3.5\n\"Other -  (sec)\",LIB,1,2\n"
            "\"Codecs - All (a,b)\",,0,0\n"
            "\"Geometric Mean Of All Test Results - Result Composite (Geometric Mean)\",HIB,1,2\n\n";
        QCOMPARE(outlineOf(present),
                 "HammerDB - MariaDB (Users: 8) [Ops (k)/s] higher: Old=1.25 new, \"quoted\"=50\n"
                 "Other [sec] lower: Old=- new, \"quoted\"=3.5\n"
                 "Other [sec] lower: Old=1 new, \"quoted\"=2");
        QCOMPARE(readText(present).set.title, "My title");
        QCOMPARE(propertyValue(readText(present).set.runs[1].hardware, "Processor"), "Mac11,3");
        QCOMPARE(outlineOf("T\n\n ,\"A\",\"B\"\nOS,x,y\n\n ,\"A\",\"B\"\n\"pts/foo-1.0.0 - -n "
                           "(2)\",HIB,1,2\n\"pts/bar-1.0.0 - \",LIB,3,4\n\n"),
                 "foo (-n (2)) higher: A=1 B=2\nbar lower: A=3 B=4");
        QCOMPARE(outlineOf("T;;;\n;;;\n ;;A;B\nOS;;x;y\n;;;\n ;;A;B\nFoo - Bar (ms);LIB;1,234;2,345"),
                 "Foo (Bar) [ms] lower: A=1.234 B=2.345");
    }

    void oldCsvDoesNotShiftValuesToAnotherRun() {
        const QByteArray text =
            "T\n\n ,\"A\",\"B\"\nOS,x,y\n\n ,\"A\",\"B\"\n\"Foo - x\",1,2\n\"Bar - y\",3\n\n";
        QCOMPARE(outlineOf(text), "Foo (x): A=1 B=2");
        QVERIFY(notesOf(text).contains("input:8: Bar (y) was left out"));
    }

    void sampleCsvIsRead() {
        const QByteArray text =
            "T,\n\n\"Redis5.0.5 - Test: GET\",\nHigher Results Are Better\n\n\"A\",1.0,3.0\n\"B - x\",\n\n"
            "\"Foo 1.0 - \",\n\n\"A\",\n\"B - x\",4,6\n\n\"Once 1 - y\",\nLower Results Are "
            "Better\n\n\"A\",\n\n";
        QCOMPARE(outlineOf(text),
                 "Redis v5.0.5 (Test: GET) higher: A=2±1/n2 B - x=-\nFoo v1.0: A=- B - x=5±1/n2");
        QVERIFY(notesOf(text).contains("Once (y)"));
    }

    void jsonFormsAreRead() {
        const QByteArray present =
            R"({"title":"T","last_modified":"2024","systems":[{"identifier":"0","data":{"security":"x"}}],
            "results":{"k":{"identifier":"pts/a-1.0.0","title":"A","scale":"ms","proportion":"LIB","display_format":"BAR_GRAPH",
              "results":[{"value":2,"raw_values":[1,3],"min_result":["0.5"]},[],{"details":{"error":"no"}}]},
            "l":{"title":"A","description":"Monitor","display_format":"LINE_GRAPH","parent":"k","results":[{"value":"1,2"}]}}})";
        QCOMPARE(outlineOf(present),
                 "A [ms] lower: 0=2±1/n2 1=failed() 2=failed(no)\nA (Monitor): 0=series 1=- 2=-");
        const ResultSet set = readText(present).set;
        QCOMPARE(propertyValue(set.runs[0].details, "security"), "x");
        QCOMPARE(set.results[0].measurements[0].measured()->more->minimum, 0.5);
        QVERIFY(set.results[1].parent == set.results[0].id);
        const QByteArray result =
            R"("arguments":"Test: GET","units":"ms","results":{"A":{"value":"2.0","all_results":"1:3"}})";
        const QString expected = "redis (Test: GET) [ms] lower: A=2±1/n2";
        QCOMPARE(outlineOf(R"({"title":"T","results":{"pts/redis-1.1.0":{)" + result + "}}}"), expected);
        QCOMPARE(outlineOf(R"({"title":"T","results":[{"test":"pts/redis-1.1.0",)" + result + "}]}"),
                 expected);
    }

    void joinedExportsLineUp_data() {
        QTest::addColumn<QByteArray>("text");
        const auto twice = [](const QString& one) {
            return (one.arg("one", "10") + one.arg("two", "20")).toUtf8();
        };
        QTest::newRow("text") << twice(
            "Title\n\n%1:\n\n  Processor: Acme A8\n\n  OS: Linux\n\n\n  Packer 1.1\n  Level: 9\n"
            "  MB/s > Higher Is Better\n  %1 . %2 |=====\n\n\n");
        QTest::newRow("CSV") << twice("Title\n\n ,,\"%1\",\nProcessor,,Acme A8,\nOS,,Linux,\n\n ,,\"%1\",\n"
                                      "\"Packer - Level: 9 (MB/s)\",HIB,%2,\n\n");
    }

    void joinedExportsLineUp() {
        QFETCH(QByteArray, text);
        const ResultSet set = readSource({"joined", text}).set;
        QCOMPARE(set.runNames(), (QStringList{"one", "two"}));
        QCOMPARE(set.results.size(), 1);
        QCOMPARE(set.results[0].measurements[1].measured()->value, 20.0);
        QCOMPARE(propertyValue(set.runs[1].hardware, "Processor"), "Acme A8");
        QVERIFY(set.notes.isEmpty());
    }
};

BENCHLOUPE_TEST(PtsExportsTest)
#include "pts_exports_test.moc"
