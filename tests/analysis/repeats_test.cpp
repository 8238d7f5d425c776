#include "models/combining/other_runs.h"
#include "models/results/repeats.h"
#include "tests/support/made_sets.h"
#include "tests/support/messages.h"
#include "tests/support/testing.h"

#include <random>

namespace benchloupe {

class RepeatsTest : public QObject {
    Q_OBJECT

    /// Unchanged code. A boot moves all results by 3%, a process one result by 2%, and a sample by 0.3%.
    static ResultSet unchanged(std::mt19937& random, const QStringList& runs, int repeats) {
        std::normal_distribution<double> noise;
        ResultSet set = made::set(runs, QList<Result>(12, made::rate("T", {})));
        for (const RunPosition run : set.runs.indexes()) {
            QList<double> boots(repeats);
            std::ranges::generate(boots, [&] { return 0.03 * noise(random); });
            for (Result& result : set.results) {
                QList<Measurement> all;
                for (const double boot : std::as_const(boots)) {
                    const double level = 100 * std::exp(boot + 0.02 * noise(random));
                    all.append(made::samples({level + 0.3 * noise(random), level + 0.3 * noise(random),
                                              level + 0.3 * noise(random)}));
                }
                result.title = QString::number(int(result.id));
                result.measurements.set(run, poolRepeats(all).measurement);
            }
        }
        return set;
    }

    static int alarms(const View& view) {
        return view.verdicts[Verdict::Better] + view.verdicts[Verdict::Worse] > 0 ? 1 : 0;
    }

private slots:
    void eachRepeatIsOneSample() {
        const Measured apart =
            *poolRepeats({made::samples({9, 11}), made::samples({19, 19, 22})}).measurement.measured();
        QCOMPARE(apart.value, 15.0);
        QCOMPARE(apart.count, 2);
        COMPARE_NEAR(*apart.standardError, 5, 1e-12);
        // Repeats that agree by luck keep the error of their own samples, which is 1 each.
        COMPARE_NEAR(*poolRepeats({made::samples({9, 11}), made::samples({11, 9})})
                          .measurement.measured()
                          ->standardError,
                     std::sqrt(2.0) / 2, 1e-12);
    }

    void repeatsAndOtherRunsRaiseFewFalseAlarms() {
        std::mt19937 random(11); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        constexpr int draws = 200;
        int single = 0;
        int repeated = 0;
        int withOthers = 0;
        int meanMisses = 0;
        for (int draw = 0; draw < draws; ++draw) {
            const ResultSet pair = unchanged(random, {"old", "new"}, 1);
            single += alarms(derive(pair));
            withOthers +=
                alarms(derive(withNoiseFrom(pair, unchanged(random, {"1", "2", "3", "4", "5", "6"}, 1))));
            const View view = derive(unchanged(random, {"old", "new"}, 3));
            repeated += alarms(view);
            meanMisses += view.geomean->ratios[1]->interval->contains(1) ? 0 : 1;
        }
        QVERIFY(single > draws * 9 / 10);
        for (const int count : {repeated, withOthers, meanMisses}) {
            QVERIFY2(count <= draws * 8 / 100, qPrintable(QString::number(count)));
        }
    }

    void fewOtherRunsAreRefused() {
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        QVERIFY(
            testing::fileErrorOf([&] {
                withNoiseFrom(unchanged(random, {"a", "b"}, 1), unchanged(random, {"1", "2", "3", "4"}, 1));
            }).contains("4 runs"));
    }

    void aStallHidesNoShift() {
        const QList<double> before = {100.1, 99.9, 100.2, 99.8, 100.3, 99.7, 100, 400};
        const QList<double> after = {120.1, 119.9, 120.2, 119.8, 120.3, 119.7, 120, 120.4};
        const Comparison change =
            *derive(
                 made::set({"old", "new"}, {made::time("T", {made::samples(before), made::samples(after)})}))
                 .comparison(0, 1);
        QCOMPARE(change.verdict, Verdict::Worse);
        COMPARE_NEAR(1 / change.ratio, 1.2, 0.003);
    }
};

BENCHLOUPE_TEST(RepeatsTest)

} // namespace benchloupe

#include "repeats_test.moc"
