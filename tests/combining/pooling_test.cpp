#include "models/results/repeats.h"
#include "models/results/result_set_builder.h"
#include "tests/support/testing.h"
using namespace benchloupe;

class PoolingTest : public QObject {
    Q_OBJECT

    static ResultSet withEntries(const QList<Outcome>& outcomes) {
        ResultSetBuilder builder("file");
        const ResultPosition result =
            builder.result({.title = "Test", .metric = {.unit = "MB/s", .direction = Direction::Higher}});
        for (const Outcome& outcome : outcomes) {
            builder.add(result, builder.run("A"), {outcome});
        }
        return builder.finish();
    }

    static Measured pooled(const QList<Outcome>& outcomes) {
        return *withEntries(outcomes).results[0].measurements[0].measured();
    }

private slots:
    void bareValuesBecomeSamples() {
        const QList<Outcome> entries = {Measured{100}, Measured{200}, Measured{300}};
        QCOMPARE(pooled(entries).value, 200.0);
        QCOMPARE(pooled(entries).samples, (QList<double>{100, 200, 300}));
        COMPARE_NEAR(*pooled(entries).standardError, 57.735027, 1e-6);
        QCOMPARE(withEntries(entries).notes.size(), 1);
    }

    void anExactRepeatIsDropped() {
        QCOMPARE(pooled({Measured::fromSamples({1, 3}), Measured{8}, Measured::fromSamples({1, 3})}).samples,
                 (QList<double>{2, 8}));
    }

    void aFailureYields() { QCOMPARE(pooled({Failed{"crash"}, Measured{7}}).value, 7.0); }

    void bareSpreadsJoinWithoutInventedSamples() {
        // The parts summarise 1, 2, 3 and 5, 6, 7, whose six samples have SE 0.966092.
        const double error = 1 / std::sqrt(3);
        const Measured joined = *joinSamples({{Measured{.value = 2, .standardError = error, .count = 3}},
                                              {Measured{.value = 6, .standardError = error, .count = 3}}})
                                     .measurement.measured();
        QCOMPARE(joined.value, 4.0);
        QCOMPARE(joined.count, 6);
        COMPARE_NEAR(*joined.standardError, 0.966092, 1e-6);
        QVERIFY(joined.samples.isEmpty());
    }

    void identicalSamplesHaveNoSpread() {
        QVERIFY(*Measured::fromSamples({78.8, 78.8, 78.8, 78.8, 78.8}).standardError == 0);
    }
};

BENCHLOUPE_TEST(PoolingTest)
#include "pooling_test.moc"
