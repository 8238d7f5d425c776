#include "tests/formats/tables/table_testing.h"
#include "tests/formats/tables/table_writers.h"
#include "tests/support/testing.h"

#include <cmath>

using namespace benchloupe;
using namespace benchloupe::table_testing;

class TablePropertiesTest : public QObject {
    Q_OBJECT

    /// One line per value, with as much of its result as the format keeps.
    static QStringList factsOf(const ResultSet& set, const Writer& writer) {
        QStringList facts;
        for (const Result& result : set.results) {
            for (const RunPosition run : set.runs.indexes()) {
                if (const Measured* measured = result.measurements[run].measured()) {
                    facts.append(QStringList{result.title, writer.keepsVersion ? result.version : QString(),
                                             result.options.text(),
                                             writer.keepsUnit ? result.metric.unit : QString(),
                                             QString::number(int(result.metric.direction)),
                                             set.runs[run].name, QString::number(measured->value, 'f', 5)}
                                     .join('|'));
                }
            }
        }
        return facts;
    }

    static std::optional<FileContents> readOrRefuse(const QByteArray& text) {
        try {
            return readText(text);
        } catch (const FileError&) {
            return std::nullopt;
        }
    }

private slots:
    void generatedSetsReadBack() {
        QRandomGenerator random(1);
        for (int round = 0; round < 70; ++round) {
            const ResultSet set = generatedSet(random);
            for (const Writer& writer : writers()) {
                const QByteArray text = writer.write(set, dialects()[round % dialects().size()]);
                const std::optional<FileContents> reading = readOrRefuse(text);
                QVERIFY2(reading && !reading->isPartial &&
                             factsOf(reading->set, writer) == factsOf(set, writer),
                         (writer.name + ('\n' + text) + outlineOf(text).toUtf8()).constData());
            }
        }
    }

    void cutExportsGiveOnlyTrueValues() {
        QRandomGenerator random(2);
        int partial = 0;
        for (int round = 0; round < 21; ++round) {
            const ResultSet set = generatedSet(random);
            for (const Writer& writer : writers()) {
                const QByteArray whole = writer.write(set, dialects()[round % dialects().size()]);
                const QStringList truths = factsOf(set, writer);
                for (int cut = 0; cut < 12; ++cut) {
                    const QByteArray text =
                        QString::fromUtf8(whole.left(random.bounded(int(whole.size())))).toUtf8();
                    const std::optional<FileContents> reading = readOrRefuse(text);
                    if (!reading || !writer.isExport) {
                        continue;
                    }
                    partial += reading->isPartial ? 1 : 0;
                    for (const QString& fact : factsOf(reading->set, writer)) {
                        QVERIFY2(truths.contains(fact),
                                 (writer.name + ('\n' + text) + '\n' + fact.toUtf8()).constData());
                    }
                    QVERIFY(!reading->isPartial || notesOf(text).contains("cut short"));
                }
            }
        }
        QVERIFY(partial > 100);
    }

    void mutatedInputIsReadSoundlyOrRefused() {
        QRandomGenerator random(3);
        const QByteArray alphabet = ",;\t\"\n .|=:-()09e[]{}";
        for (int round = 0; round < 100; ++round) {
            const ResultSet set = generatedSet(random);
            for (const Writer& writer : writers()) {
                QByteArray text = writer.write(set, dialects()[round % dialects().size()]);
                for (int count = random.bounded(1, 12); count > 0 && !text.isEmpty(); --count) {
                    text.replace(
                        random.bounded(int(text.size())), random.bounded(2) * random.bounded(20),
                        QByteArray(random.bounded(3), alphabet[random.bounded(int(alphabet.size()))]));
                }
                const ResultSet read =
                    readOrRefuse(QString::fromUtf8(text).toUtf8()).value_or(FileContents()).set;
                for (const Result& result : read.results) {
                    QVERIFY(result.measurements.runs().value(0) < read.runs.size());
                    for (const Measurement& measurement : result.measurements) {
                        QVERIFY(measurement.measured() == nullptr ||
                                std::isfinite(measurement.measured()->value));
                    }
                }
            }
        }
    }
};

BENCHLOUPE_TEST(TablePropertiesTest)
#include "table_properties_test.moc"
