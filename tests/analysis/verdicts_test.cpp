#include "models/analysis/summaries/summaries.h"
#include "models/statistics/student_t.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <random>

namespace benchloupe {

class VerdictsTest : public QObject {
    Q_OBJECT

    static Comparison compared(const Result& result, const ViewOptions& options = {}) {
        return *derive(made::set({"old", "new"}, {result}), options).comparison(0, 1);
    }

    /// Forty results of three samples a side, whose noise differs from result to result.
    static ResultSet simulated(std::mt19937& random, double trueRatio) {
        std::normal_distribution<double> normal;
        QList<Result> results;
        for (int index = 0; index < 40; ++index) {
            const double noise = 0.002 + 0.001 * index;
            const auto draw = [&](double centre) {
                QList<double> samples(3);
                std::generate(samples.begin(), samples.end(),
                              [&] { return centre * (1 + noise * normal(random)); });
                return made::samples(samples);
            };
            results.append(made::rate(QString::number(index), {draw(100), draw(100 * trueRatio)}));
        }
        return made::set({"old", "new"}, results);
    }

private slots:
    // The expected figures in this file come from SciPy.
    void criticalValues() {
        for (const auto& [degrees, expected] : {std::pair{1.0, 12.706204736},
                                                {1.5, 6.016663108},
                                                {2, 4.302652730},
                                                {3.7, 2.867520707},
                                                {30, 2.042272456},
                                                {1000, 1.962339081},
                                                {1e30, 1.959963985}}) {
            COMPARE_NEAR(criticalT(degrees), expected, 2e-8);
        }
    }

    void welchWithAdjustment() {
        const View view = derive(
            made::set({"old", "new"},
                      {made::rate("A", {made::samples({100, 102, 98}), made::samples({110, 113, 109, 112})}),
                       made::time("B", {made::samples({20, 21, 19.5}), made::samples({18, 18.4, 17.9})}),
                       made::rate("C", {made::samples({50, 55, 45}), made::samples({52, 57, 49})})}));
        const QList<QList<double>> expected = {
            {1.11, 1.066634745, 1.155128319, 0.002044535, 0.006133605},
            {1.114180479, 1.026577693, 1.209258829, 0.026395949, 0.039593924},
            {1.053333333, 0.855948645, 1.296235607, 0.517160731, 0.517160731}};
        for (RowIndex row = 0; row < 3; ++row) {
            const Comparison one = *view.comparison(row, 1);
            const QList<double> actual = {one.ratio, one.interval->low, one.interval->high, *one.p, *one.q};
            for (int index = 0; index < actual.size(); ++index) {
                COMPARE_NEAR(actual[index], expected[row][index], 1e-8);
            }
            QCOMPARE(one.verdict, row < 2 ? Verdict::Better : Verdict::Unclear);
        }
        // A filter never changes q.
        COMPARE_NEAR(*derive(*view.set, {.match = "B"}).comparison(0, 1)->q, 0.039593924, 1e-8);
    }

    void withinNoiseNobodyWins() {
        QVERIFY(!compared(made::rate("A", {made::bare(382.38, 2.1, 3, 2), made::bare(383.71, 1.7, 3, 2)}))
                     .isReal());
        QCOMPARE(compared(made::rate("A", {made::bare(100, 2.9, 3), made::bare(104, 2.9, 3)})).verdict,
                 Verdict::Unclear);
    }

    void aLargeDifferenceIsRealDespiteNoise() {
        QCOMPARE(compared(made::rate("A", {made::steady(100), made::samples({270, 300, 330})})).verdict,
                 Verdict::Better);
    }

    void aLargeNoisyDropIsUnclearAndNotSame() {
        const Comparison drop =
            compared(made::rate("A", {made::samples({70, 100, 130}), made::samples({50, 78, 106})}));
        COMPARE_NEAR(drop.change(), -0.22, 1e-12);
        QCOMPARE(drop.verdict, Verdict::Unclear);
    }

    void identicalSamples() {
        const Comparison oneSide = compared(made::time(
            "A", {made::samples({115, 114, 115, 115, 115}), made::samples(QList<double>(5, 78.8))}));
        QCOMPARE(oneSide.verdict, Verdict::Better);
        QVERIFY(*oneSide.p < 1e-6 && std::isfinite(oneSide.interval->high));
        const Comparison both =
            compared(made::time("A", {made::samples({4, 4, 4}), made::samples({5, 5, 5})}));
        QCOMPARE(both.verdict, Verdict::Worse);
        QCOMPARE(*both.p, 0.0);
        QCOMPARE(both.interval->low, 0.8);
        const Comparison equal =
            compared(made::time("A", {made::samples({4, 4, 4}), made::samples({4, 4, 4})}));
        QCOMPARE(equal.verdict, Verdict::Same);
        QCOMPARE(*equal.p, 1.0);
    }

    void aPrintedErrorOfZeroIsNotCertainty() {
        QCOMPARE(compared(made::rate("A", {made::bare(9, 0, 3, 0), made::bare(10, 0, 3, 0)})).verdict,
                 Verdict::Unclear);
    }

    void withoutSpreadItIsUntested() {
        for (const Measurement& other : {made::value(200), made::samples({200}), made::bare(200, 1, 1)}) {
            const Comparison one = compared(made::rate("A", {made::steady(100), other}));
            QCOMPARE(one.verdict, Verdict::Untested);
            QVERIFY(!one.interval && !one.p);
        }
    }

    void theMarginDecidesWhatIsTheSame() {
        const Result result = made::rate("A", {made::steady(100), made::steady(101)});
        QCOMPARE(compared(result).verdict, Verdict::Same);
        QCOMPARE(compared(result, {.marginPercent = 0.5}).verdict, Verdict::Unclear);
    }

    void singleRunsMustDifferByMoreThanRunsDo() {
        const auto verdict = [](const Measurement& before, const Measurement& after,
                                const QString& unit = "MB/s") {
            return compared(made::rate("A", {before, after}, {}, unit), {.marginPercent = 0.5}).verdict;
        };
        // Steady samples count as 1% a side, and exp(2 * sqrt(2) * 0.01) is 1.0287.
        QCOMPARE(verdict(made::steady(100), made::steady(102.8)), Verdict::Unclear);
        QCOMPARE(verdict(made::steady(100), made::steady(102.9)), Verdict::Better);
        // Samples that vary by 10% count as 5%, and exp(2 * sqrt(2) * 0.05) is 1.152.
        QCOMPARE(verdict(made::bare(100, 0.1, 10'000), made::bare(115, 0.115, 10'000)), Verdict::Unclear);
        QCOMPARE(verdict(made::bare(100, 0.1, 10'000), made::bare(116, 0.116, 10'000)), Verdict::Better);
        const auto repeated = [](double value) {
            return Measurement{Measured::fromRepeats({{value - 0.1}, {value}, {value + 0.1}})};
        };
        QCOMPARE(verdict(repeated(100), repeated(101)), Verdict::Better);
        QCOMPARE(verdict(repeated(100), made::steady(101)), Verdict::Unclear);
        QCOMPARE(verdict(made::samples({100, 100}), made::samples({101, 101}), "hits"), Verdict::Better);
        QCOMPARE(verdict(made::samples({100, 100}), made::samples({101, 101}), "FPS"), Verdict::Unclear);
    }

    void aRateThatFallsToZeroIsWorse() {
        for (const Measurement& zero : {made::value(0), made::samples({0, 0, 0})}) {
            QCOMPARE(derive(made::set({"old", "new"}, {made::rate("A", {made::steady(100), zero})}))
                         .verdicts[Verdict::Worse],
                     1);
        }
    }

    void zeroFailedAndUndirectedHaveNoRatio() {
        Result undirected = made::rate("D", made::values({1, 2}));
        undirected.metric.direction = Direction::Unstated;
        const View view =
            derive(made::set({"old", "new"}, {made::time("Skipped", made::values({5, 0})),
                                              made::rate("F", {made::value(1), made::failed()}), undirected,
                                              made::time("Tiny", made::values({0.00041, 0.00043}))}));
        QVERIFY(!view.comparison(0, 1) && !view.comparison(1, 1) && !view.comparison(2, 1));
        QCOMPARE(testing::numbers(view.geomean->positions), QList<int>{3});
        QCOMPARE(view.notes.size(), 3);
        QVERIFY(view.notes[1].sentence().contains("zero or less") &&
                view.notes[1].sentence().contains("Skipped"));
        QCOMPARE(cellText(shownResult(view, 3), 1), "0.00043");
    }

    void outliersChangeTheValueButNotTheVerdict() {
        const Result result = made::rate("A", {made::steady(50), made::samples({100, 100, 1000})});
        const Comparison trimmed = compared(result, {.removeOutliers = true});
        COMPARE_NEAR(trimmed.ratio, 2, 1e-12);
        QVERIFY(trimmed.isTrimmed && !trimmed.interval);
        QCOMPARE(trimmed.p, compared(result).p);
        QCOMPARE(trimmed.verdict, Verdict::Unclear);
    }

    void falseAlarmsAreRare() {
        std::mt19937 random(20200512);
        constexpr int files = 400;
        int alarms = 0;
        for (int file = 0; file < files; ++file) {
            const VerdictCounts counts = derive(simulated(random, 1)).verdicts;
            alarms += counts[Verdict::Better] + counts[Verdict::Worse] > 0 ? 1 : 0;
        }
        QVERIFY2(alarms <= files / 20 + 4, qPrintable(QString::number(alarms)));
    }

    void intervalsCoverTheTrueRatio() {
        std::mt19937 random(7);
        constexpr int files = 200;
        int covered = 0;
        int meansCovered = 0;
        for (int file = 0; file < files; ++file) {
            const View view = derive(simulated(random, 1.1));
            for (const RowIndex row : view.rows.indexes()) {
                covered += view.comparison(row, 1)->interval->contains(1.1) ? 1 : 0;
            }
            // These runs differ only by their samples, so the 2.8% that allows for whole runs is taken off
            // again.
            const Ratio mean = *view.geomean->ratios[1];
            const double reach =
                std::sqrt(std::pow(std::log(mean.interval->high / mean.ratio), 2) - 0.028 * 0.028);
            meansCovered += std::abs(std::log(mean.ratio / 1.1)) <= reach ? 1 : 0;
        }
        // Welch's test is a little cautious with three samples a side.
        COMPARE_NEAR(covered / (40.0 * files), 0.96, 0.015);
        COMPARE_NEAR(meansCovered / double(files), 0.95, 0.04);
    }

    void swappingTheBaselineMirrorsEveryVerdict() {
        std::mt19937 random(3);
        VerdictCounts seen;
        for (const double trueRatio : {0.9, 1.0, 1.02, 1.2}) {
            const View forward = derive(simulated(random, trueRatio));
            const View backward = derive(forward.set, {.baseline = "new"}, &forward);
            for (RowIndex row = 0; row < forward.rows.size(); ++row) {
                const Comparison one = *forward.comparison(row, 1);
                const Comparison other = *backward.comparison(row, 0);
                QCOMPARE(other.verdict, !one.isReal()                    ? one.verdict
                                        : one.verdict == Verdict::Better ? Verdict::Worse
                                                                         : Verdict::Better);
                COMPARE_NEAR(one.interval->low * other.interval->high, 1, 1e-12);
                ++seen[one.verdict];
            }
        }
        QVERIFY(seen[Verdict::Better] > 0 && seen[Verdict::Worse] > 0 && seen[Verdict::Same] > 0 &&
                seen[Verdict::Unclear] > 0);
    }
};

BENCHLOUPE_TEST(VerdictsTest)

} // namespace benchloupe

#include "verdicts_test.moc"
