#include "models/files/atomic_file.h"
#include "models/formats/io/source.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/registry.h"
#include "tests/formats/xml/composite_text.h"
#include "tests/support/made_sets.h"
#include "tests/support/same_set.h"
#include "tests/support/saved_file.h"
#include "tests/support/testing.h"
#include "tests/support/unix_only.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

using namespace benchloupe;
using namespace benchloupe::testing;

class SavingTest : public QObject {
    Q_OBJECT

    static QByteArray frozen() { return contentsOf(fixture("benchloupe/version-1.benchloupe")); }

    static ResultSet frozenSet() {
        const Measurement sampled = {Measured{101, 2, {99, 103}, 2, 2, Measured::More{61.5, 140}},
                                     {10.5, 11},
                                     Remarks{{"CC", "gcc", "-O2"}, "jemalloc", R"({"unheard-of":1})"}};
        return {.title = "Every field",
                .description = "Made-up figures.\nThis file is frozen: version 1 must always open.",
                .referenceId = "2403050-TEST-FIELDS001",
                .credit = "Benchloupe tests",
                .metadata = {{"LastModified", "2024-03-05 10:00:00"}},
                .runs = {{RunId(7),
                          "Café",
                          {{"Processor", "Acme A8"}},
                          {{"OS", "Debian 12"}},
                          {{"security", "mds: Not affected"}},
                          {},
                          "Warm room.",
                          "tester",
                          {"2024-03-04 09:00:00"},
                          "",
                          "10.8.4",
                          499.5,
                          3600,
                          "#0072b2"},
                         {RunId(2), "B"}},
                .results = {{ResultId(5),
                             "pts/redis-1.1.0",
                             "Redis",
                             "5.0.5",
                             "",
                             "get",
                             Options({{"Test", "GET"}}),
                             {"", "Requests Per Second", Direction::Higher, true},
                             ResultKind::Bar,
                             "",
                             "Rerun.",
                             {},
                             {sampled, {Measured{.value = 0.00041, .standardError = 0.25, .count = 15}}}},
                            {.id = ResultId(1),
                             .title = "Redis",
                             .metric = {.unit = "Watts", .direction = Direction::Lower},
                             .kind = ResultKind::Series,
                             .displayFormat = "HORIZONTAL_BOX_PLOT",
                             .parent = ResultId(5),
                             .measurements = {{Series{{9.5, 20}}}, {}}},
                            {.id = ResultId(3),
                             .title = "Conformance",
                             .kind = ResultKind::PassFail,
                             .measurements = {{Text{"PASS"}}, {Failed{"It quit."}}}},
                            {.id = ResultId(4),
                             .title = "Screenshot",
                             .kind = ResultKind::Other,
                             .displayFormat = "IMAGE_COMPARISON",
                             .measurements = {{Failed()}, {Text{"iVBORw0KGgo="}}}},
                            {.id = ResultId(9),
                             .title = "Pause",
                             .metric = {.unit = "Seconds"},
                             .measurements = {{Measured{-3, 0}}, {}}}},
                .logs = {{RunId(7), {}, "cpuinfo", "cores: 8\n"},
                         {RunId(2), ResultId(5), "Test log", "GET: done\n"}},
                .notes = {{NoteKind::Other, "A run was renamed.", {}, "old.xml", 12}}};
    }

    QTemporaryDir m_scratch;

private slots:
    void version1StillOpens() {
        const FileContents reading = loadBytes(frozen(), "in");
        COMPARE_SETS(reading.set, frozenSet());
        QCOMPARE(reading.viewOptions, QVariantMap({{"geomean", true}, {"margin", 2.5}}));
        QCOMPARE(reading.exportSettings, QVariantMap({{"theme", "dark"}}));
        QCOMPARE(toBenchloupe(reading), frozen().replace("\"version\": 1", "\"version\": 2"));
    }

    void survivesAnotherProgramsLayout() {
        COMPARE_SETS(loadBytes(QJsonDocument::fromJson(frozen()).toJson(), "in").set, frozenSet());
    }

    void refusesANewerOrDamagedFile() {
        const auto refusalWith = [](const char* before, const char* after) {
            return refusalOfBytes(frozen().replace(before, after));
        };
        VERIFY_SAYS(refusalWith("\"version\": 1", "\"version\": 3"), "newer Benchloupe, in version 3");
        VERIFY_SAYS(refusalWith("\"value\":101", "\"value\":\"many\""), "In result 1, ");
        VERIFY_SAYS(refusalWith("\"value\":101", "\"value\":NaN"), "must be a number");
        VERIFY_SAYS(refusalWith("[99,103]", "[99,null]"), "only numbers");
        VERIFY_SAYS(refusalWith("\"se\":0.25", "\"se\":-1"), "negative");
        VERIFY_SAYS(refusalWith("\"build\":0", "\"build\":1"), "below 1");
        VERIFY_SAYS(refusalWith("{\"text\":\"PASS\"},", ""), "one item for each run");
        VERIFY_SAYS(refusalWith("\"id\":2,", "\"id\":7,"), "In run 2, ");
        VERIFY_SAYS(refusalWith("\"lower\"", "\"less\""), "less");
        VERIFY_SAYS(refusalWith("\"credit\":", "credit:"), "in:7: ");
    }

    void aCutFileGivesItsWholeResults() {
        const FileContents reading = loadBytes(frozen().left(frozen().indexOf("9.5,20") + 5), "in");
        QVERIFY(reading.isPartial);
        QVERIFY(reading.set.results == frozenSet().results.mid(0, 1));
        VERIFY_SAYS(notesOf(reading.set), "cut short");
    }

    void xmlHasNoMadeUpSamples() {
        const QString xml = QString::fromUtf8(toPtsXml(frozenSet())).simplified();
        VERIFY_SAYS(
            xml,
            R"(<Value>0.00041</Value> <RawString></RawString> <JSON>{"standard-error":0.25,"sample-count":15)");
        VERIFY_SAYS(xml, "<Value>101.00</Value> <RawString>99:103</RawString>");
        VERIFY_SAYS(xml, "<Parent>b408f17f0f67a10ef69249c6cf37949b2db75471</Parent>");
    }

    void xmlGivesLookalikeResultsKeysOfTheirOwn() {
        ResultSet set = frozenSet();
        set.results.append(set.results.first());
        set.results.last().id = ResultId(10);
        QVERIFY(toPtsXml(set).contains("<Arguments>get #2</Arguments>"));
        COMPARE_SETS(loadBytes(toPtsXml(set), "in").set, asInComposite(set));
    }

    void aLaterEditOfTheXmlWins() {
        ResultSet set = frozenSet();
        set.title = " padded ";
        QCOMPARE(loadBytes(toPtsXml(set).replace("<Title>padded<", "<Title>Edited<"), "in").set.title,
                 "Edited");
    }

    void neverOverwritesASource() {
        const QString source = writeFile(m_scratch.filePath("saved/night/composite.xml"), oneValueXml("A"));
        const QString misnamed = writeFile(m_scratch.filePath("xml.benchloupe"), oneValueXml("A"));
        std::filesystem::create_hard_link(QFileInfo(source).filesystemFilePath(),
                                          QFileInfo(m_scratch.filePath("hard.xml")).filesystemFilePath());
        const auto refusal = [](const QString& path, const QString& from) {
            return failureOf([&] { saveFile(path, loadFiles({from})); });
        };
        for (const char* name : {"saved/../saved/night/composite.xml", "hard.xml"}) {
            VERIFY_SAYS(refusal(m_scratch.filePath(name), source), "never overwritten");
        }
        VERIFY_SAYS(refusal(source, m_scratch.filePath("saved")), "never overwritten");
        VERIFY_SAYS(refusal(misnamed, misnamed), "never overwritten");
        VERIFY_SAYS(refusal(m_scratch.filePath("out.csv"), source), ".benchloupe or .xml");
        QCOMPARE(contentsOf(source), oneValueXml("A"));

        const QString own = writeFile(m_scratch.filePath("work.benchloupe"), frozen());
        saveFile(own, loadFiles({source}));
        QCOMPARE(loadFiles({own}).set.runNames(), {"A"});

        SKIP_ON_WINDOWS("The rest needs a symbolic link, which takes an administrator on Windows.")
        QVERIFY(QFile::link(source, m_scratch.filePath("soft.benchloupe")));
        VERIFY_SAYS(refusal(m_scratch.filePath("soft.benchloupe"), source), "never overwritten");
    }

    void aFullDiskLeavesTheEarlierFileWhole() {
        SKIP_ON_WINDOWS("Windows cannot limit the size of a program's files.")
        const QString path = writeFile(m_scratch.filePath("full/earlier.xml"), "earlier");
        // Small contents fail only when they are flushed, and large ones at once.
        for (const int size : {200, 200'000}) {
            QString message;
            withFullDisk([&] { message = failureOf([&] { writeAtomically(path, QByteArray(size, 'x')); }); });
            VERIFY_SAYS(message, "earlier.xml: It cannot be written: file too large.");
            QCOMPARE(contentsOf(path), "earlier");
            QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden), {"earlier.xml"});
        }
    }

    void saysWhyAPlaceCannotBeWritten() {
        const auto refusal = [](const QString& path) {
            return failureOf([&] { writeAtomically(path, "x"); });
        };
        VERIFY_SAYS(refusal(m_scratch.filePath("absent/a.xml")), "its folder does not exist");
        VERIFY_SAYS(refusal(m_scratch.path()), "a folder has that name");
    }

    void aFileThatAnotherProgramHoldsOpenIsReplacedOrLeftWhole() {
        const QString path = writeFile(m_scratch.filePath("held/a.csv"), "earlier");
        QFile held(path);
        QVERIFY(held.open(QIODevice::ReadOnly));
        const QString message = failureOf([&] { writeAtomically(path, "later"); });
        const bool isWindows = QSysInfo::productType() == u"windows";
        QCOMPARE(message.contains("Close it in any program that has it open"), isWindows);
        QCOMPARE(contentsOf(path), isWindows ? "earlier" : "later");
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden), {"a.csv"});
    }

    void xmlKeepsToWhatPtsAccepts() {
        const ResultSet set = made::set({"sort <in >out", QString(200, 'r')},
                                        {made::rate(QString(80, 't'), made::values({1, 2}))});
        const QString xml = QString::fromUtf8(toPtsXml(set));
        const auto textsOf = [&](const QString& element) {
            QStringList texts;
            for (const auto& match : QRegularExpression('<' + element + ">([^<]*)<").globalMatch(xml)) {
                texts.append(match.captured(1));
            }
            return texts;
        };
        // The two systems, the result, and its two entries.
        const QStringList names = textsOf("Identifier");
        QCOMPARE(names[0], "sort ‹in &gt;out");
        QCOMPARE(names.mid(3), names.mid(0, 2));
        QVERIFY(names[1].size() <= 128 && textsOf("Title")[1].size() <= 50);
        QVERIFY(QDateTime::fromString(textsOf("TimeStamp")[0], "yyyy-MM-dd hh:mm:ss").isValid());
        COMPARE_SETS(readSource({"composite.xml", xml.toUtf8()}).set, set);
    }
};

BENCHLOUPE_TEST(SavingTest)
#include "saving_test.moc"
