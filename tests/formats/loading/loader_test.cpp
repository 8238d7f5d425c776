#include "models/formats/pts/xml/saved_results.h"
#include "models/results/limits.h"
#include "tests/formats/xml/composite_text.h"
#include "tests/support/packed.h"
#include "tests/support/testing.h"
#include "tests/support/unix_only.h"

#include <QTemporaryDir>

#include <future>

using namespace benchloupe;
using namespace benchloupe::testing;

class LoaderTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static Files savedResult(const QString& folder) {
        return {{folder + "composite.xml", contentsOf(fixture("pts-xml/every-element.xml"))},
                {folder + "test-1.xml", oneValueXml("Stale copy")},
                {folder + "system-logs/Linux 6.6/cpuinfo", "café\r\n"},
                {folder + "system-logs/Nobody/cpuinfo", "no run"},
                {folder + "test-logs/b408f17f0f67a10ef69249c6cf37949b2db75471/new, quoted.log", "GET"},
                {folder + "installation-logs.zip",
                 packed({{"installation-logs/Linux 6.6/pts_redis-1.1.0.log", "make"}}, "zip")}};
    }

    static void verifySavedResult(const ResultSet& set) {
        const QList<Log> logs = {{RunId(0), {}, "cpuinfo", "café\n"},
                                 {RunId(1), ResultId(0), "Test log", "GET"},
                                 {RunId(0), {}, "Installation of pts_redis-1.1.0", "make"}};
        QCOMPARE(set.runs.size(), 2);
        QCOMPARE(notesOf(set), "");
        QVERIFY(set.logs == logs);
    }

    QString write(const Files& files) {
        const QString folder = m_scratch.filePath(QTest::currentTestFunction());
        for (auto file = files.begin(); file != files.end(); ++file) {
            writeFile(folder + '/' + file.key(), *file);
        }
        return folder;
    }

    QTemporaryDir m_scratch;

private slots:
    void refusesWhatIsNoResult() {
        QCOMPARE(refusalOfBytes(""), "in: It is empty.");
        QCOMPARE(refusalOfBytes("\xef\xbb\xbf \r\n"), "in: It is empty.");
        VERIFY_SAYS(refusalOfBytes(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)), "binary");
        VERIFY_SAYS(refusalOfBytes(QByteArray(9000, '\0')), "binary");
        VERIFY_SAYS(refusalOfBytes("%PDF-1.7\n"), "PDF");
        VERIFY_SAYS(refusalOfBytes("<project><name>x</name></project>"), "not a benchmark result");
        VERIFY_SAYS(refusalOfBytes(packed({{"xl/workbook.xml", "<workbook/>"}}, "zip")), "It has no cells");
        VERIFY_SAYS(refusalOfPath(m_scratch.filePath("absent.xml")), "absent.xml: There is no such file");

        VERIFY_SAYS(refusalOfPath(write({{"a.txt", "Dear diary"}, {"b.txt", ""}})),
                    "holds no file with results");
    }

    void refusesAHugeFileUnread() {
        QFile file(m_scratch.filePath("huge.xml"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(limits::fileBytes + 1));
        VERIFY_SAYS(refusalOfPath(file.fileName()), "larger than 1 GiB");
    }

    void readsAPipeButNoDevice() {
        SKIP_ON_WINDOWS("Windows has no pipes or devices among its files.")
        VERIFY_SAYS(refusalOfPath("/dev/zero"), "device");
        const QByteArray xml = oneValueXml("Piped");
        ResultSet set;
        withStandardInput(xml, [&] { set = loadFiles({"-"}).set; });
        QCOMPARE(set.runNames(), {"Piped"});
        QCOMPARE(set.title, "standard input");

        QVERIFY(makeNamedPipe(m_scratch.filePath("pipe")));
        const auto writer =
            std::async(std::launch::async, [&] { writeFile(m_scratch.filePath("pipe"), xml); });
        QCOMPARE(loadFiles({m_scratch.filePath("pipe")}).set.runNames(), {"Piped"});
    }

    void titlesAnUntitledResultAfterItsFile() {
        const QString folder =
            write({{"-ünï %1 #.xml", oneValueXml("A")}, {"night/composite.xml", oneValueXml("A")}});
        QCOMPARE(loadFiles({folder + "/-ünï %1 #.xml"}).set.title, "-ünï %1 #");
        QCOMPARE(loadFiles({folder + "/night/"}).set.title, "night");
    }

    void readsAResultFolderWithItsLogs() {
        const QString folder = write(savedResult(""));
        QVERIFY(QFile::link(fixture("pts-xml/old-layout.xml"), folder + "/system-logs/Linux 6.6/link"));
        verifySavedResult(loadFiles({folder}).set);
        verifySavedResult(loadFiles({folder + "/composite.xml"}).set);
    }

    void badLogsCostNoResults() {
        const ResultSet set = loadFiles({write({{"composite.xml", oneValueXml("A")},
                                                {"system-logs/A/dmesg", QByteArray(3 << 20, 'x')},
                                                {"test-logs.zip", "PK\x03\x04 cut"}})})
                                  .set;
        QVERIFY(set.logs[0].text.size() < (1 << 20) + 100);
        QVERIFY(set.logs[0].text.endsWith("was read.]\n"));
        VERIFY_SAYS(notesOf(set), "test-logs.zip");
    }

    void mergesAFolderOfSavedResults() {
        const ResultSet set = loadFiles({write({{"run-10/composite.xml", oneValueXml("Ten")},
                                                {"run-9/composite.xml", oneValueXml("Nine")},
                                                {"unfinished/composite.xml", compositeXml("")},
                                                {"loose.xml", oneValueXml("Loose")}})})
                                  .set;
        QCOMPARE(set.runNames(), QStringList({"Nine", "Ten", "Loose"}));
        VERIFY_SAYS(notesOf(set), "unfinished/composite.xml: It has no results.");
    }

    void mergesAFolderOfOtherFiles() {
        const ResultSet set =
            loadFiles({write({{"a.xml", oneValueXml("A")},
                              {"b.xml.gz", packed({{"b", oneValueXml("B")}}, "raw", "gzip")},
                              {".hidden.xml", oneValueXml("Hidden")},
                              {"core", QByteArray(99, '\1')}})})
                .set;
        QCOMPARE(set.runNames(), QStringList({"A", "B"}));
        QCOMPARE(set.notes.size(), 1);
        VERIFY_SAYS(notesOf(set), "core");
    }

    void aFolderWithoutFilesGivesThoseOfItsFolders() {
        const QString folder = write({{"Linux/1.xml", oneValueXml("A")}, {"Linux/2.xml", oneValueXml("B")}});
        QCOMPARE(loadFiles({folder}).set.runNames(), QStringList({"A", "B"}));
    }

    void resultsOfOneProfileWithOtherTitlesStayApart() {
        const QByteArray profile = "<Identifier>local/mine-1.0.0</Identifier>";
        const ResultSet set = loadBytes(compositeXml(resultXml("Read", entryXml("A", "10"), profile) +
                                                     resultXml("Write", entryXml("A", "30"), profile)),
                                        "in")
                                  .set;
        QCOMPARE(set.results.size(), 2);
        QCOMPARE(set.results[1].measurements[0].measured()->value, 30.0);
    }

    void readsArchivesOfAnyCommonKind() {
        Files files = savedResult("home/results/night/");
        files.insert("__MACOSX/night/._composite.xml", "resource fork");
        for (const char* filter : {"gzip", "bzip2", "xz", "zstd", static_cast<const char*>(nullptr)}) {
            verifySavedResult(loadBytes(packed(files, "gnutar", filter), "in").set);
        }
        verifySavedResult(loadBytes(packed(files, "7zip"), "in").set);
        verifySavedResult(loadBytes(packed(savedResult("./"), "zip"), "in").set);
        verifySavedResult(loadBytes(packed({{"a.tgz", packed(files, "pax", "gzip")}}, "zip"), "in").set);
        QCOMPARE(loadBytes(packed({{"composite.xml", oneValueXml("A")}}, "zip"), "night.zip").set.title,
                 "night");
    }

    void refusesDamagedAndBoundlessArchives() {
        const QByteArray whole = packed(savedResult(""), "gnutar", "gzip");
        VERIFY_SAYS(refusalOfBytes(whole.left(600)), "damaged or cut short");
        VERIFY_SAYS(refusalOfBytes(packed({}, "zip")), "in: It holds no");
        QByteArray nested = oneValueXml("A");
        for (int depth = 0; depth < 4; ++depth) {
            nested = packed({{"inner", nested}}, "zip");
        }
        VERIFY_SAYS(refusalOfBytes(nested), "nested more than 3");
        VERIFY_SAYS(refusalOfBytes(packed({{"ones", QByteArray(1 << 20, '\1')}}, "raw", "gzip")), "binary");

        // A tar header that announces 2 GiB: the size is octal, and the checksum sums the header's bytes.
        QByteArray bomb = packed({{"composite.xml", ""}}, "ustar");
        bomb.replace(124, 11, "20000000000");
        bomb.replace(148, 6,
                     QByteArray::number(bomb.mid(148, 6).toInt(nullptr, 8) + 2, 8).rightJustified(6, '0'));
        VERIFY_SAYS(refusalOfBytes(bomb), "unpacks to more than 1 GiB");
    }

    void reportsProgressAndCanBeCancelledAtEveryStep() {
        const QStringList paths = {write(savedResult("")), fixture("pts-xml/old-layout.xml")};
        QList<double> shares;
        loadFiles(paths, {.progress = [&](double done) {
                      shares.append(done);
                      return true;
                  }});
        QVERIFY(std::is_sorted(shares.begin(), shares.end()));
        QCOMPARE(shares.first(), 0);
        QCOMPARE(shares.last(), 1);
        for (qsizetype steps = 0; steps < shares.size(); ++steps) {
            const LoadSettings settings = {.progress = [left = steps](double) mutable { return left-- > 0; }};
            QVERIFY_THROWS_EXCEPTION(LoadCancelled, loadFiles(paths, settings));
        }
    }

    void findsTheResultsThatPtsSaved() {
        const QString home =
            write({{".phoronix-test-suite/user-config.xml",
                    "<PhoronixTestSuite><Options><Testing><ResultsDirectory>~/mine/</ResultsDirectory></"
                    "Testing></Options></PhoronixTestSuite>"},
                   {"mine/dated/composite.xml", contentsOf(fixture("pts-xml/every-element.xml"))},
                   {"mine/untitled/composite.xml", oneValueXml("A")},
                   {"mine/other/notes.txt", "no result"}});
        const QByteArray usualHome = qgetenv("HOME");
        qputenv("HOME", home.toUtf8());
        qputenv("USERPROFILE", home.toUtf8());
        const QString folder = savedResultFolders().first();
        qputenv("HOME", usualHome);
        qputenv("USERPROFILE", usualHome);
        QCOMPARE(folder, home + "/mine");
        const QList<SavedResult> results = savedResults({folder, home + "/absent"});
        QCOMPARE(results.size(), 2);
        QCOMPARE(results[0].title, "untitled");
        QCOMPARE(results[1].title, "Café & Kernels");
        QCOMPARE(results[1].path, folder + "/dated/composite.xml");
        QCOMPARE(results[1].date, QDateTime({2024, 3, 5}, {10, 0}));
    }
};

BENCHLOUPE_TEST(LoaderTest)
#include "loader_test.moc"
