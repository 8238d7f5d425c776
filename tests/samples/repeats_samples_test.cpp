#include "models/files/file_error.h"
#include "models/formats/loader.h"
#include "models/results/repeats.h"
#include "models/units/unit.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace benchloupe {

class RepeatsSamplesTest : public QObject {
    Q_OBJECT

    /// The first `each` repeats of the order against the next.
    static bool raisesAlarm(const QJsonObject& results, const QList<int>& order, int each) {
        QList<Result> all;
        for (auto result = results.begin(); result != results.end(); ++result) {
            QList<Measurement> repeats;
            for (const int repeat : order.first(2 * qsizetype(each))) {
                QList<double> samples;
                for (const QJsonValue sample : result->toObject()["repeats"].toArray().at(repeat).toArray()) {
                    samples.append(sample.toDouble());
                }
                repeats.append(samples.isEmpty() ? Measurement() : made::samples(samples));
            }
            all.append(made::rate(result.key(), {poolRepeats(repeats.first(each)).measurement,
                                                 poolRepeats(repeats.last(each)).measurement}));
        }
        const VerdictCounts counts = derive(made::set({"old", "new"}, all)).verdicts;
        return counts[Verdict::Better] + counts[Verdict::Worse] > 0;
    }

private slots:
    void unchangedCodeRaisesFewAlarms() {
        QRandomGenerator random(3);
        QMap<QString, std::array<int, 3>> ofDatasets; // Draws, alarms with one run, and with three.
        for (const QJsonValue group : QJsonDocument::fromJson(testing::contentsOf(testing::sharedFile(
                                                                  "expected/history/repeats.json")))
                                          .array()) {
            const QJsonObject results = group["results"].toObject();
            qsizetype count = 0;
            for (const QJsonValue result : results) {
                count = std::max(count, result["repeats"].toArray().size());
            }
            QList<int> order(count);
            std::iota(order.begin(), order.end(), 0);
            for (int draw = 0; count >= 6 && draw < 100; ++draw) {
                std::shuffle(order.begin(), order.end(), random);
                std::array<int, 3>& tally = ofDatasets[group["dataset"].toString()];
                tally = {tally[0] + 1, tally[1] + (raisesAlarm(results, order, 1) ? 1 : 0),
                         tally[2] + (raisesAlarm(results, order, 3) ? 1 : 0)};
            }
        }
        QVERIFY(!ofDatasets.isEmpty());
        for (auto tally = ofDatasets.cbegin(); tally != ofDatasets.cend(); ++tally) {
            qInfo("%s: of %d draws, %d with one run a side and %d with three repeats",
                  qPrintable(tally.key()), (*tally)[0], (*tally)[1], (*tally)[2]);
            QVERIFY((*tally)[2] * 100 <= (*tally)[0] * 8);
        }
    }

    void noUnitImpliesTheOppositeOfWhatItsFileStates() {
        int checked = 0;
        for (QDirIterator files(testing::sharedFile("samples/pts-xml"), QDir::Files); files.hasNext();) {
            try {
                for (const Result& result : loadFiles({files.next()}).set.results) {
                    if (const Direction implied = Unit::of(result.metric.unit).direction;
                        result.metric.hasDirection() && isDirected(implied) &&
                        result.kind == ResultKind::Bar) {
                        QVERIFY2(implied == result.metric.direction, qPrintable(result.metric.unit));
                        ++checked;
                    }
                }
            } catch (const FileError&) {
                continue; // Some samples hold no results.
            }
        }
        QVERIFY(checked > 100);
    }
};

BENCHLOUPE_TEST(RepeatsSamplesTest)

} // namespace benchloupe

#include "repeats_samples_test.moc"
