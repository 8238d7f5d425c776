#include "models/formats/io/decoding.h"
#include "tests/formats/xml/composite_text.h"
#include "tests/support/same_set.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QStringEncoder>

using namespace benchloupe;
using namespace benchloupe::testing;

class DecodingTest : public QObject {
    Q_OBJECT

    static QString decoded(const QByteArray& bytes) { return QString::fromUtf8(loading::decodeText(bytes)); }

private slots:
    void readsUnicodeWithAndWithoutAMark() {
        const QString text = "Run 1: café, 5 µs, 𝄞\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(decoded(QStringEncoder(encoding).encode(text)), text);
            QCOMPARE(
                loading::decodeText(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text)),
                text.toUtf8());
        }
        QCOMPARE(
            decoded(QStringEncoder(QStringEncoder::Utf32LE, QStringEncoder::Flag::WriteBom).encode(text)),
            text);
    }

    void readsWesternCodePages() {
        QCOMPARE(decoded("\x93"
                         "caf\xe9\x94 \x80"
                         "5 \x96 \x9f"),
                 "“café” €5 – Ÿ");
        QCOMPARE(decoded("caf\xe9"), "café");
    }

    void followsADeclarationUnlessTheTextIsUtf8() {
        const QByteArray head = R"(<?xml version="1.0" encoding="ISO-8859-2"?>)";
        QCOMPARE(decoded(head + "\xa3\xf3"
                                "d\xbc."),
                 head + QString("Łódź."));
        QCOMPARE(decoded(head + "Łódź."), head + QString("Łódź."));
    }

    void unifiesLineEnds() { QCOMPARE(decoded("a\r\nb\rc\r\r\nd\r\re\n"), "a\nb\nc\nd\n\ne\n"); }

    void dropsWhatACrashLeavesAtTheEnd() {
        QCOMPARE(decoded(QByteArray("text\0\0\0", 7)), "text");
        QCOMPARE(decoded("caf\xc3\xa9 \xe2\x82"), "café ");
    }

    void everyFixtureReadsTheSameHoweverItIsSaved() {
        int compared = 0;
        for (QDirIterator files(fixture(""), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QByteArray text = loading::decodeText(contentsOf(files.next()));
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
                                QStringEncoder(QStringEncoder::Utf16LE).encode(windows)}) {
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
