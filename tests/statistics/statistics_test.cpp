#include "models/statistics/false_discovery.h"
#include "models/statistics/outliers.h"
#include "models/statistics/samples.h"
#include "models/statistics/student_t.h"
#include "models/statistics/welch.h"
#include "tests/support/testing.h"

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
};

BENCHLOUPE_TEST(StatisticsTest)

} // namespace benchloupe

#include "statistics_test.moc"
