#include "models/statistics/newest_run.h"
#include "models/statistics/steps.h"
#include "tests/support/testing.h"

#include <cmath>
#include <random>

namespace benchloupe {

/// The series are planted, so the right answer is known: logarithms with 1% noise around chosen levels.
class StepsTest : public QObject {
    Q_OBJECT

    static constexpr int trials = 200;
    static constexpr StepRules rules{0.02};
    std::mt19937 m_random; // NOLINT(cert-msc32-c,cert-msc51-cpp): each test seeds it

    QList<double> noisy(QList<double> levels) {
        std::ranges::for_each(
            levels, [this](double& level) { level += std::normal_distribution(0.0, 0.01)(m_random); });
        return levels;
    }
    static QList<double> flat(int runs, double level) { return QList<double>(runs).fill(level); }

private slots:
    void init() { m_random.seed(1); }

    void aStepOfFiveTimesTheNoiseIsFoundInItsRange() {
        int found = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const int at = 15 + trial % 30;
            const QList<Step> steps = findSteps(noisy(flat(at, 0) + flat(60 - at, 0.05)), rules);
            found += steps.size() == 1 && steps[0].first <= at && at <= steps[0].last &&
                             std::abs(steps[0].size - 0.05) < 0.015
                         ? 1
                         : 0;
        }
        QVERIFY2(found >= trials * 0.95, qPrintable(QString::number(found)));
    }

    void noiseAnOutlierAndAChangeWithinTheMarginAreNoSteps() {
        int alarms = 0;
        for (int trial = 0; trial < trials; ++trial) {
            for (const QList<double>& levels :
                 {flat(60, 0), flat(30, 0) + flat(1, 0.5) + flat(29, 0), flat(30, 0) + flat(30, 0.005)}) {
                alarms += findSteps(noisy(levels), rules).isEmpty() ? 0 : 1;
            }
        }
        QVERIFY2(alarms <= 3 * trials / 100, qPrintable(QString::number(alarms)));
    }

    void aStepJoinsAnotherThatLiesInItsRange() {
        const QList<StepGroup> groups = groupSteps({{{10, 9, 11}}, {{11, 10, 12}, {30, 30, 30}}, {}});
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0].steps.size(), 2);
        QCOMPARE(groups[1].run, 30);
    }

    void theGateCatchesLossesAndPassesTheRest_data() {
        QTest::addColumn<QList<double>>("levels");
        QTest::addColumn<bool>("isRegression");
        QTest::newRow("no change") << flat(40, 0) << false;
        QTest::newRow("a gain") << flat(39, 0) + flat(1, -0.2) << false;
        QTest::newRow("an old loss") << flat(20, 0) + flat(20, 0.2) << false;
        QTest::newRow("a large loss") << flat(39, 0) + flat(1, 0.15) << true;
        QTest::newRow("a smaller loss twice") << flat(38, 0) + flat(2, 0.08) << true;
        QTest::newRow("a gain undone") << flat(20, 0) + flat(19, -0.2) + flat(1, 0) << true;
    }
    void theGateCatchesLossesAndPassesTheRest() {
        QFETCH(QList<double>, levels);
        QFETCH(bool, isRegression);
        int right = 0;
        for (int trial = 0; trial < trials; ++trial) {
            right +=
                (judgeNewestRun({noisy(levels)}, rules)[0].verdict == GateVerdict::Regression) == isRegression
                    ? 1
                    : 0;
        }
        QVERIFY2(right >= trials * 0.95, qPrintable(QString::number(right)));
    }
};

BENCHLOUPE_TEST(StepsTest)

} // namespace benchloupe

#include "steps_test.moc"
