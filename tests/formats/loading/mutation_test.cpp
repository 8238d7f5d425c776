#include "models/formats/loader.h"
#include "tests/support/sound_set.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <algorithm>

using namespace benchloupe;

/// Covers every reader, through the fixtures that its own tests keep.
class MutationTest : public QObject {
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, QRandomGenerator& random) {
        static const QByteArrayList insertions = {"<",
                                                  ">",
                                                  "&",
                                                  "\"",
                                                  "\\",
                                                  "{",
                                                  "]",
                                                  ",",
                                                  ":",
                                                  "\n",
                                                  "-",
                                                  ".",
                                                  "\xff",
                                                  "\xe2\x82",
                                                  "1e308",
                                                  "e-999",
                                                  "NaN",
                                                  "null",
                                                  "99999999999999999999",
                                                  "<!--",
                                                  "</Result>",
                                                  QByteArray(1, '\0')};
        const auto place = [&] { return random.bounded(int(bytes.size()) + 1); };
        for (int changes = 1 + random.bounded(3); changes > 0; --changes) {
            const int at = place();
            const int length = 1 + random.bounded(60);
            switch (random.bounded(6)) {
            case 0:
                bytes.truncate(at);
                break;
            case 1:
                bytes.remove(at, length);
                break;
            case 2:
                bytes.insert(at, bytes.mid(place(), length));
                break;
            case 3:
                bytes.replace(at, 1, QByteArray(1, char(random.bounded(256))));
                break;
            default:
                bytes.insert(at, insertions[random.bounded(int(insertions.size()))]);
            }
        }
        return bytes;
    }

private slots:
    void damagedFilesAreReadOrRefused_data() {
        QTest::addColumn<QByteArray>("whole");
        const QDir fixtures(testing::fixture(""));
        for (QDirIterator files(fixtures.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(fixtures.relativeFilePath(path))) << testing::contentsOf(path);
        }
    }

    void damagedFilesAreReadOrRefused() {
        QFETCH(QByteArray, whole);
        QRandomGenerator random(1);
        const qsizetype rounds = std::clamp<qsizetype>(300'000 / (whole.size() + 1), 10, 100) *
                                 std::max(1, qEnvironmentVariableIntValue("BENCHLOUPE_MUTATION_FACTOR"));
        for (qsizetype round = 0; round < rounds; ++round) {
            try {
                const ResultSet set = loadBytes(mutated(whole, random), "damaged").set;
                QCOMPARE(testing::brokenPromiseOf(set), "");
                QVERIFY(!set.results.isEmpty());
                QCOMPARE(set.runNames().removeDuplicates(), 0);
            } catch (const FileError& error) {
                QVERIFY2(error.message().startsWith("damaged"), error.what());
            }
        }
    }
};

BENCHLOUPE_TEST(MutationTest)
#include "mutation_test.moc"
