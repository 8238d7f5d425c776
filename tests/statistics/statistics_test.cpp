#include "models/statistics/drift.h"
#include "models/statistics/false_discovery.h"
#include "models/statistics/outliers.h"
#include "models/statistics/ranks.h"
#include "models/statistics/sample_size.h"
#include "models/statistics/samples.h"
#include "models/statistics/student_t.h"
#include "models/statistics/welch.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace benchloupe {

// Expected values are SciPy's.
class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void criticalValuesHoldForAnyDegreesOfFreedom() {
        COMPARE_NEAR(criticalT(1), 12.706204736, 1e-6);
        COMPARE_NEAR(criticalT(2.5), 3.574654842, 1e-6);
        COMPARE_NEAR(criticalT(7), 2.364624251, 1e-6);
        COMPARE_NEAR(criticalT(1000), 1.962339081, 1e-6);
        COMPARE_NEAR(twoSidedP(2.2, 9), 0.0553405728, 1e-9);
    }

    void welchTakesUnequalSides() {
        // The samples 10, 11, 12, 13 and 12, 15, 14, 17, 16.
        const Uncertainty uncertainty = uncertaintyOfDifference({5.0 / 3 / 4, 4}, {3.7 / 5, 5});
        COMPARE_NEAR(uncertainty.p(14.8 - 11.5), 0.0185385778, 1e-9);
    }

    void manyTestsRaiseEachProbability() {
        const std::vector<double> adjusted = adjustedForManyTests({0.04, 0.001, 0.03, 0.5});
        COMPARE_NEAR(adjusted[1], 0.004, 1e-12);
        COMPARE_NEAR(adjusted[2], 0.04 * 4 / 3, 1e-12);
        COMPARE_NEAR(adjusted[3], 0.5, 1e-12);
    }

    void onlyAFarSampleIsAnOutlier() {
        QVERIFY(!outlierFences({100, 100, 100, 103}));
        QVERIFY(!outlierFences({100, 101, 99, 150})->contains(150));
    }

    void ranksIgnoreHowFarASampleLies() {
        // Two of the 924 orders of six and six are as extreme.
        COMPARE_NEAR(mannWhitneyP({1, 2, 3, 4, 5, 6}, {7, 8, 9, 10, 11, 900}), 2.0 / 924, 1e-12);
        // With ties: U = 2.5 and a variance of 16 / 12 × (9 − 30 / 56).
        COMPARE_NEAR(mannWhitneyP({1, 2, 2, 4}, {2, 4, 5, 6}),
                     std::erfc(5 / std::sqrt(2 * 16.0 / 12 * (9 - 30.0 / 56))), 1e-12);
    }

    void theMedianShiftIsThatOfAllDifferences() {
        QRandomGenerator random(7);
        QList<double> one(9);
        QList<double> other(12);
        std::ranges::generate(one, [&] { return random.generateDouble(); });
        std::ranges::generate(other, [&] { return random.generateDouble(); });
        QList<double> differences;
        for (const double value : std::as_const(one)) {
            for (const double reference : std::as_const(other)) {
                differences.append(value - reference);
            }
        }
        std::ranges::sort(differences);
        const Shift shift = medianShift(one, other);
        QCOMPARE(shift.estimate, median(differences));
        // The tables give 26 as the critical U of nine and twelve.
        QVERIFY(shift.interval.low <= differences[26] && shift.interval.low >= differences[25]);
    }

    void aWarmUpDriftsAndAStallDoesNot() {
        QVERIFY(driftOf({150, 140, 128, 120, 113, 108, 104, 102, 101, 100}));
        QVERIFY(!driftOf({400, 101, 99, 100, 102, 98, 100, 101, 99, 100}));
    }

    void theSamplesNeededAreTheFewestThatSuffice() {
        const auto reach = [](int count, double second) {
            return (tQuantile(0.9975, 2 * count - 2) + tQuantile(second, 2 * count - 2)) *
                   std::sqrt(0.0018 / count);
        };
        const SamplesNeeded needed =
            samplesNeeded({.difference = 0.05, .margin = 0.02, .variance = 0.0018, .count = 3, .tests = 10});
        QVERIFY(reach(*needed.enough, 0.975) <= 0.02 && reach(*needed.enough - 1, 0.975) > 0.02);
        QVERIFY(reach(*needed.likely, 0.8) <= 0.05 && reach(*needed.likely - 1, 0.8) > 0.05);
        QVERIFY(!samplesNeeded({.difference = 0.02, .margin = 0.02, .variance = 1, .count = 3}).likely);
    }
};

BENCHLOUPE_TEST(StatisticsTest)

} // namespace benchloupe

#include "statistics_test.moc"
