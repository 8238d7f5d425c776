#include "models/combining/merging.h"
#include "models/results/repeats.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

namespace benchloupe {

static_assert(!std::is_convertible_v<RunPosition, ResultPosition>);
static_assert(!std::is_convertible_v<RunIndex, RunPosition>);
static_assert(!std::is_convertible_v<qsizetype, RowIndex>);

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aValueMayHoldTheDashThatPartsOptions() {
        const Options options({{"expr", "a - b"}, {"n", "1"}});
        QCOMPARE(options.text(), "expr: a - b - n: 1");
        QCOMPARE(options.without(1).items(), (QList<Property>{{"expr", "a - b"}}));
    }

    void optionsOfPtsKeepTheirText() {
        const Options options = Options::fromText("Read - Size: 4KB - Size: 8KB");
        QCOMPARE(options.text(), "Read - Size: 4KB - Size: 8KB");
        QCOMPARE(options.named(), (QList<Property>{{"Option", "Read"}, {"Size", "4KB"}, {"Size 2", "8KB"}}));
    }

    void zonesDecideWhichTimeCameFirst() {
        const Timestamp east = Timestamp::parse("2025-03-01T12:00:00+09:00");
        QCOMPARE(east.text, "2025-03-01 12:00:00");
        QVERIFY(east.moment() < Timestamp::parse("2025-03-01T07:00:00.5-08:00").moment());
        QVERIFY(!Timestamp::parse("last week").moment().isValid());
    }

    void aRunWithoutAValueTakesNoRoom() {
        Measurements measurements;
        measurements.set(900, made::value(2));
        measurements.set(4, made::value(1));
        QCOMPARE(testing::numbers(measurements.runs()), (QList<int>{4, 900}));
        QVERIFY(measurements[5].isMissing());
        measurements.set(4, {});
        QCOMPARE(measurements.runs().size(), 1);
    }

    void pooledRepeatsStayApart() {
        const Measurement twice = poolRepeats({made::samples({1, 3}), made::samples({5, 7})}).measurement;
        const Measurement thrice = poolRepeats({twice, made::samples({9, 11})}).measurement;
        QCOMPARE(thrice.measured()->more->repeats.size(), 3);
        QCOMPARE(thrice.measured()->more->repeats[1].samples, (QList<double>{5, 7}));
    }

    void onlyAVersionHasAPatchNumber() {
        QCOMPARE(profileWithoutPatch("pts/redis-1.1.0"), "pts/redis-1.1");
        QCOMPARE(profileWithoutPatch("local/my-net.tcp"), "local/my-net.tcp");
    }
};

BENCHLOUPE_TEST(ModelTest)

} // namespace benchloupe

#include "model_test.moc"
