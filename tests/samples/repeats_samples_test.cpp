#include "models/analysis/summaries/gate.h"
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
    static Gate gateOfDraw(const QJsonObject& results, const QList<int>& order, int each) {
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
            const QList sides = {poolRepeats(repeats.first(each)).measurement,
                                 poolRepeats(repeats.last(each)).measurement};
            all.append(result->toObject()["better"] == "lower" ? made::time(result.key(), sides)
                                                               : made::rate(result.key(), sides));
        }
        return gateOf(derive(made::set({"old", "new"}, all)), {});
    }

private slots:
    void unchangedCodeRaisesFewAlarms() {
        QRandomGenerator random(3);
        struct Tally {
            int draws = 0;
            int singleFails = 0;
            int singleSuspects = 0;
            int repeatedFails = 0;
        };
        QMap<QString, Tally> ofDatasets;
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
                Tally& tally = ofDatasets[group["dataset"].toString()];
                const Gate single = gateOfDraw(results, order, 1);
                ++tally.draws;
                tally.singleFails += single.fails() ? 1 : 0;
                tally.singleSuspects += single.wantsRepeats ? 1 : 0;
                tally.repeatedFails += gateOfDraw(results, order, 3).passes() ? 0 : 1;
            }
        }
        QVERIFY(!ofDatasets.isEmpty());
        for (const auto& [name, tally] : ofDatasets.asKeyValueRange()) {
            qInfo("%s: of %d draws with one run a side, %d exit 1 and %d exit 3; with three repeats, %d do "
                  "not pass",
                  qPrintable(name), tally.draws, tally.singleFails, tally.singleSuspects,
                  tally.repeatedFails);
            QVERIFY(tally.singleFails * 100 <= tally.draws * 28);
            QVERIFY(tally.repeatedFails * 100 < tally.draws * 8);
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
