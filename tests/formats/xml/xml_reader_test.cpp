#include "tests/formats/xml/composite_text.h"
#include "tests/support/same_set.h"
#include "tests/support/testing.h"

#include <cmath>

using namespace benchloupe;
using namespace benchloupe::testing;

class XmlReaderTest : public QObject {
    Q_OBJECT

    static ResultSet read(const QByteArray& xml) { return loadBytes(xml, "in").set; }
    static ResultSet readEntries(const QByteArray& entries) {
        return read(compositeXml(resultXml("T", entries)));
    }
    static Measurement first(const ResultSet& set) { return set.results[0].measurements[0]; }

    /// Results of four lines and 2 KB each, valued 1, 2, ..., so that 600 fill three sections.
    static QByteArray manyResults(const QByteArray& padding) {
        QByteArray results;
        for (int at = 1; at <= 600; ++at) {
            results += resultXml(QByteArray::number(at), entryXml("A", QByteArray::number(at)),
                                 padding.repeated(2000 / padding.size()) + '\n');
        }
        return results;
    }

private slots:
    void keepsTheHeadingAndTheSystems() {
        const ResultSet set = loadFiles({fixture("pts-xml/every-element.xml")}).set;
        QCOMPARE(notesOf(set), "");
        QCOMPARE(set.title, "Café & Kernels");
        QCOMPARE(set.description, "First line.\nSecond line.");
        QCOMPARE(set.referenceId, "2403050-TEST-KERNELS01");
        QCOMPARE(set.metadata.size(), 5);
        QCOMPARE(propertyValue(set.metadata, "PreSetEnvironmentVariables"), "MONITOR=cpu.power");
        QCOMPARE(set.runNames(), QStringList({"Linux: 6.6", "new, \"quoted\""}));
        const Run expected = {
            .name = "Linux: 6.6",
            .hardware = {{"Processor", "Acme A8 @ 4.20GHz (8 Cores)"}, {"Motherboard", "Acme, Inc. B651"}},
            .software = {{"OS", "Debian 12"}, {"Kernel", "6.6.0"}},
            .details = {{"cpu-scaling-governor", "performance"}, {"graphics-compute-cores", "2560"}},
            .notes = "Warm room.",
            .user = "tester",
            .time = {"2024-03-04 09:00:00"},
            .clientVersion = "10.8.4",
            .cost = 499.5};
        QVERIFY(set.runs[0] == expected);
    }

    void keepsEveryKindOfEntry() {
        const ResultSet set = loadFiles({fixture("pts-xml/every-element.xml")}).set;
        QCOMPARE(set.results[0].annotation, "Within <5%.");
        QCOMPARE(set.results[0].metric.direction, Direction::Higher);
        const Measurement good = first(set);
        QCOMPARE(good.measured()->value, 104);
        QCOMPARE(good.measured()->decimals, 2);
        QCOMPARE(good.measured()->count, 4);
        COMPARE_NEAR(*good.measured()->standardError, std::sqrt(2), 1e-12);
        QCOMPARE(good.measured()->more->minimum, 61.5);
        QCOMPARE(good.measured()->more->maximum, 140);
        QVERIFY(good.remarks->build == Build({"CC", "gcc", "-O2 -lm"}));
        QCOMPARE(good.remarks->footnote, "jemalloc");
        QCOMPARE(good.durations, QList<double>({10.5, 11, 12}));
        QCOMPARE(good.remarks->otherJson, R"({"unheard-of":[1,2]})");
        QCOMPARE(set.results[0].measurements[1].failed()->reason, "It quit.");

        QCOMPARE(set.results[1].kind, ResultKind::Series);
        QCOMPARE(set.results[1].parent, set.results[0].id);
        QCOMPARE(set.results[1].measurements[0].series()->points, QList<double>({9.5, 20, 31.25}));
        QVERIFY(set.results[1].measurements[1].isMissing());
        QCOMPARE(set.results[2].kind, ResultKind::PassFail);
        QCOMPARE(set.results[2].measurements[0].text()->text, "PASS,FAIL");
    }

    void readsTheOldLayout() {
        const ResultSet set = loadFiles({fixture("pts-xml/old-layout.xml")}).set;
        QCOMPARE(set.title, "Encoders");
        QCOMPARE(set.runNames(), QStringList({"before", "after"}));
        QCOMPARE(set.runs[1].time.text, "2009-08-05 15:07:00");
        QCOMPARE(propertyValue(set.runs[1].hardware, "System Memory"), "2048MB");
        QCOMPARE(set.results[0].label(), "FLAC Encoding (WAV To FLAC)");
        QCOMPARE(set.results[0].measurements[1].measured()->value, 11.75);
        QCOMPARE(set.results[0].metric.direction, Direction::Lower);
        VERIFY_SAYS(notesOf(set), "inferred from the unit");
    }

    void poolsARunThatIsInAResultThreeTimes() {
        const ResultSet set = readEntries(entryXml("A", "100") + entryXml("A", "200") + entryXml("A", "300"));
        QCOMPARE(first(set).measured()->value, 200);
        QCOMPARE(set.notes.size(), 1);
        QCOMPARE(set.notes[0].line, 4);
    }

    void anEntryWithoutASystemMakesARun() {
        const ResultSet set = readEntries(entryXml("A", "1") + entryXml("B", "2"));
        QCOMPARE(set.runNames(), QStringList({"A", "B"}));
        VERIFY_SAYS(notesOf(set), "does not describe");
    }

    void resultsDifferByTheirArgumentsAlone() {
        const QByteArray one = resultXml("T", entryXml("A", "1"), "<Arguments>-a</Arguments>");
        QCOMPARE(read(compositeXml(one + resultXml("T", entryXml("A", "2"), "<Arguments>-b</Arguments>")))
                     .results.size(),
                 2);
        const ResultSet twice = read(compositeXml(one + one));
        QCOMPARE(twice.results.size(), 1);
        VERIFY_SAYS(notesOf(twice), "twice");
    }

    void whatIsNoNumberIsNeverShownAsOne() {
        for (const char* value : {"NaN", "INF", "1e999", "12 ms", "1,234", "1,2,3", "0x10"}) {
            const ResultSet set = readEntries(entryXml("A", value));
            QVERIFY2(first(set).failed(), value);
            VERIFY_SAYS(notesOf(set), "in:3: ");
        }
        const ResultSet set =
            readEntries(entryXml("A", "2", "<RawString>1:x:3</RawString><JSON>{oops</JSON>"));
        QCOMPARE(first(set).measured()->value, 2);
        QCOMPARE(first(set).measured()->count, 0);
        QCOMPARE(set.notes.size(), 2);
    }

    void readsDecimalCommasWithANote() {
        const ResultSet set = readEntries(entryXml("A", "12,50", "<RawString>12,25:12,75</RawString>"));
        QCOMPARE(first(set).measured()->value, 12.5);
        QCOMPARE(first(set).measured()->samples, QList<double>({12.25, 12.75}));
        VERIFY_SAYS(notesOf(set), "decimal point");
    }

    void timesInsideAnotherKeyStayThere() {
        const Measurement one =
            first(readEntries(entryXml("A", "1", R"(<JSON>{"x":{"test-run-times":"1:2"}}</JSON>)")));
        QCOMPARE(one.durations, {});
        QCOMPARE(one.remarks->otherJson, R"({"x":{"test-run-times":"1:2"}})");
    }

    void aPieChartJoinsNoMean() {
        const ResultSet set = read(
            compositeXml(resultXml("Wins", entryXml("A", "7"), "<DisplayFormat>PIE_CHART</DisplayFormat>")));
        QCOMPARE(set.results[0].metric.direction, Direction::Neither);
        QCOMPARE(first(set).measured()->value, 7);
    }

    void textMayBeWrittenInAnyWay() {
        const auto titleOf = [](const QByteArray& title) {
            return read(compositeXml(resultXml(title, entryXml("A", "1")))).results[0].title;
        };
        QCOMPARE(titleOf("R&D & AT&T"), "R&D & AT&T");
        QCOMPARE(titleOf("\u00a0web\u00a0page"), "web page");
        QCOMPARE(titleOf("<![CDATA[a<b]]>"), "a<b");
        QCOMPARE(titleOf("\n  caf&#xe9;<!-- c --> a<b>u</b> lait\n"), "café au lait");
        QCOMPARE(titleOf("under <5% and < 3 or <= 2"), "under <5% and < 3 or <= 2");
        QCOMPARE(first(readEntries(entryXml("A", "12<!-- c -->.5"))).measured()->value, 12.5);
    }

    void expandsNoEntity() {
        const QByteArray head =
            R"(<!DOCTYPE PhoronixTestSuite [<!ENTITY a "aaaa"><!ENTITY b "<i>&a;&a;</i>">]>)";
        QCOMPARE(read(head + compositeXml(resultXml("&b;", entryXml("A", "1")))).results[0].title, "&b;");
    }

    void aCutFileGivesItsWholeEntries() {
        const QByteArray whole =
            compositeXml(resultXml("T", entryXml("A", "123.5")) + resultXml("U", entryXml("A", "678.5")));
        for (qsizetype length = whole.indexOf("<System"); length < whole.size() - 1; ++length) {
            const QByteArray cut = whole.left(length);
            if (!cut.contains("</Entry>")) {
                VERIFY_SAYS(refusalOfBytes(cut), "cut short");
                continue;
            }
            const FileContents reading = loadBytes(cut, "in");
            QVERIFY(reading.isPartial);
            VERIFY_SAYS(notesOf(reading.set), "cut short");
            QCOMPARE(reading.set.results.size(), cut.count("</Entry>"));
            QCOMPARE(reading.set.results.last().measurements[0].measured()->value,
                     cut.count("</Entry>") == 1 ? 123.5 : 678.5);
        }
    }

    void refusalsNameTheCause() {
        const QByteArray broken =
            compositeXml(resultXml("T", entryXml("A", "1</Oops>") + entryXml("B", "2")));
        VERIFY_SAYS(refusalOfBytes(broken), "in:3: The XML is not valid");
        VERIFY_SAYS(refusalOfBytes(broken.chopped(10)), "in:3: The XML is not valid");
        VERIFY_SAYS(refusalOfBytes(oneValueXml("A", QByteArray("1\0.5", 4))), "in:3: The XML is not valid");
        QCOMPARE(refusalOfBytes(compositeXml("")), "in: It has no results.");
        VERIFY_SAYS(refusalOfBytes("<PhoronixTestSuite><TestProfile/></PhoronixTestSuite>"),
                    "a test profile");
        VERIFY_SAYS(refusalOfBytes("<PhoronixTestSuite><SuiteInformation/></PhoronixTestSuite>"),
                    "a test suite");
        VERIFY_SAYS(refusalOfBytes(oneValueXml("A") + oneValueXml("B")), "in:6: A second result file");
        VERIFY_SAYS(refusalOfBytes(compositeXml(QByteArray("<a>").repeated(100'000) +
                                                QByteArray("</a>").repeated(100'000))),
                    "nested more than 64");
        QByteArray entries;
        for (int run = 0; run <= 20'000; ++run) {
            entries += entryXml(QByteArray::number(run), "1");
        }
        VERIFY_SAYS(refusalOfBytes(compositeXml(resultXml("T", entries))), "more than 20,000 runs");
    }

    void sectionsJoinInOrder() {
        const QByteArray xml = compositeXml(manyResults(" ") + resultXml("Last", entryXml("A", "bad")));
        const ResultSet set = read(xml);
        QCOMPARE(set.results.size(), 601);
        for (ResultPosition at = 0; at < 600; ++at) {
            QCOMPARE(set.results[at].measurements[0].measured()->value, at + 1);
        }
        QCOMPARE(set.notes[0].line, xml.left(xml.indexOf("bad")).count('\n') + 1);
        COMPARE_SETS(read(compositeXml(manyResults("<!--</Result>-->"))),
                     read(compositeXml(manyResults(" "))));
        QCOMPARE(read(xml.left(xml.indexOf("<Value>590<"))).results.size(), 589);
        VERIFY_SAYS(refusalOfBytes(QByteArray(xml).replace("<Value>300<", "<Wrong>300<")), "in:1200: ");
    }
};

BENCHLOUPE_TEST(XmlReaderTest)
#include "xml_reader_test.moc"
