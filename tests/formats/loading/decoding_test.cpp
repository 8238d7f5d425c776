#include "models/formats/io/decoding.h"
#include "tests/formats/xml/composite_text.h"
#include "tests/support/command_run.h"
#include "tests/support/same_set.h"
#include "tests/support/testing.h"
#include "tests/support/unix_only.h"

#include <QDirIterator>
#include <QStringEncoder>

using namespace benchloupe;
using namespace benchloupe::testing;

class DecodingTest : public QObject {
    Q_OBJECT

    static QString decoded(const QByteArray& bytes, const QString& encoding = {}) {
        return QString::fromUtf8(loading::decodeText(bytes, encoding).utf8);
    }

private slots:
    void aMarkOutranksTheNamedEncoding() {
        const QString text = "Run 1: café, 5 µs, 𝄞\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE}) {
            const QByteArray marked = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
            QCOMPARE(loading::decodeText(marked).utf8, text.toUtf8());
            QCOMPARE(decoded(marked, "windows-1252"), text);
        }
    }

    void aLegacyEncodingIsReadOnlyWhenNamed() {
        const QTemporaryDir folder;
        const QString table =
            writeFile(folder.filePath("t.csv"), "Test,Unit,Caf\xe9,\x80uro\nParse,\xb5s,1,2\n");
        QVERIFY(runProgram({"show", table}).err.contains("t.csv:1: Some bytes are not UTF-8 text"));
        const CommandRun named = runProgram({"show", table, "--encoding", "windows-1252", "--format", "csv"});
        QVERIFY(named.out.contains("Café") && named.out.contains("€uro") && named.out.contains("µs"));
        QVERIFY(!named.err.contains("--encoding"));
        QVERIFY(runProgram({"show", table, "--encoding", "klingon"}).err.contains("--encoding takes"));

        const QString wide =
            writeFile(folder.filePath("w.csv"),
                      QStringEncoder(QStringEncoder::Utf16LE).encode(u"Test,Unit,A,B\nParse,µs,1,2\n"));
        QVERIFY(runProgram({"show", wide}).err.contains("--encoding UTF-16LE"));
        QVERIFY(runProgram({"show", wide, "--encoding", "UTF-16LE"}).out.contains("µs"));
    }

    void aStrayByteSpoilsNoOtherLineAndNoCheckPassesOnIt() {
        const QTemporaryDir folder;
        const auto report = [&](const char* name, const QByteArray& time) {
            return writeFile(folder.filePath(name), "warning: \xff\nparse    time:   [" + time + ".0 µs " +
                                                        time + ".1 µs " + time + ".2 µs]\n");
        };
        QCOMPARE(loadFiles({report("old.txt", "10")}).set.results.size(), 1);
        const auto go = [&](const char* name, const QByteArray& time) {
            return writeFile(
                folder.filePath(name),
                "caf\xe9\n" +
                    ("BenchmarkA 1 " + time + "0 ns/op\nBenchmarkA 1 " + time + "1 ns/op\n").repeated(3));
        };
        QCOMPARE(runProgram({"check", go("old.txt", "10"), go("new.txt", "20")}).status, 1);
        QCOMPARE(runProgram({"check", go("old.txt", "10"), go("new.txt", "10")}).status, 2);
        QCOMPARE(
            runProgram({"check", go("old.txt", "10"), go("new.txt", "10"), "--encoding", "latin1"}).status,
            0);
    }

    void markupNamesItsOwnEncoding() {
        SKIP_ON_WINDOWS("Qt's parsers know ISO-8859-2 only through ICU, which it lacks on Windows.")

        const QByteArray name = "\xa3\xf3"
                                "d\xbc.";
        for (const QByteArray head :
             {R"(<?xml version="1.0" encoding="ISO-8859-2"?>)", R"(<html><meta charset="ISO-8859-2">)"}) {
            QCOMPARE(decoded(head + name), head + QString("Łódź."));
            QCOMPARE(decoded(head + "Łódź."), head + QString("Łódź."));
        }
    }

    void unifiesLineEnds() { QCOMPARE(decoded("a\r\nb\rc\r\r\nd\r\re\n"), "a\nb\nc\nd\n\ne\n"); }

    void dropsWhatACrashLeavesAtTheEnd() {
        QCOMPARE(decoded(QByteArray("text\0\0\0", 7)), "text");
        QCOMPARE(decoded("caf\xc3\xa9 \xe2\x82"), "café ");
    }

    void everyFixtureReadsTheSameHoweverItIsSaved() {
        int compared = 0;
        for (QDirIterator files(fixture(""), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QByteArray text = loading::decodeText(contentsOf(files.next())).utf8;
            if (text.size() > 20'000 || refusalOfBytes(text).startsWith("in")) {
                continue;
            }
            const auto withoutLines = [](const QByteArray& bytes) {
                ResultSet set = loadBytes(bytes, "in").set;
                for (Note& note : set.notes) {
                    note.line = 0;
                }
                return set;
            };
            const ResultSet expected = withoutLines(text);
            const QString windows = QString::fromUtf8(text).replace('\n', "\r\n");
            for (const QByteArray& saved :
                 QByteArrayList{"\xef\xbb\xbf\n \n\n" + text + "\n\n",
                                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                    .encode(windows)}) {
                const QString difference = differenceOf(withoutLines(saved), expected);
                QVERIFY2(difference.isEmpty(), qUtf8Printable(files.filePath() + difference));
            }
            ++compared;
        }
        QVERIFY(compared >= 3);
    }
};

BENCHLOUPE_TEST(DecodingTest)
#include "decoding_test.moc"
