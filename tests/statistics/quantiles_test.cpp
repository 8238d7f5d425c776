#include "models/analysis/view/view.h"
#include "models/statistics/quantiles.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <numeric>
#include <random>

namespace benchloupe::testing {

class QuantilesTest : public QObject {
    Q_OBJECT

private slots:
    /// The ranks are those of the usual table for the sign test: 2 and 9 of 10, 6 and 15 of 20, and 40 and 61
    /// of 100.
    void theMediansIntervalIsThatOfTheTables() {
        for (const auto& [count, low, high] : {std::tuple{6, 1, 6}, {10, 2, 9}, {20, 6, 15}, {100, 40, 61}}) {
            QList<double> samples(count);
            std::iota(samples.rbegin(), samples.rend(), 1);
            const Quantile median = quantileOf(samples, 0.5);
            QCOMPARE(median.value, (count + 1) / 2.0);
            QCOMPARE(median.interval, (Interval{double(low), double(high)}));
        }
        QVERIFY(!quantileOf({1, 2, 3, 4, 5}, 0.5).interval);
        QVERIFY(!quantileOf(QList<double>(367, 1), 0.99).interval &&
                quantileOf(QList<double>(368, 1), 0.99).interval);
        QVERIFY(!quantileOf(QList<double>(1000, 1), 0).interval);
    }

    void intervalsCoverTheTruth_data() {
        QTest::addColumn<QString>("statistic");
        QTest::addColumn<double>("normalQuantile");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("spread");
        for (const double spread : {0.05, 1.0}) {
            QTest::addRow("median of 9, %g", spread) << "median" << 0.0 << 9 << spread;
            QTest::addRow("median of 40, %g", spread) << "median" << 0.0 << 40 << spread;
            QTest::addRow("p90 of 100, %g", spread) << "p90" << 1.281552 << 100 << spread;
            QTest::addRow("p99 of 700, %g", spread) << "p99" << 2.326348 << 700 << spread;
        }
    }
    /// Of log-normal samples, which are very skewed at a spread of 1. The second run takes 1.2 times as long.
    void intervalsCoverTheTruth() {
        QFETCH(QString, statistic);
        QFETCH(double, normalQuantile);
        QFETCH(int, count);
        QFETCH(double, spread);
        constexpr int trials = 400;
        std::mt19937 random(7);
        std::lognormal_distribution noise(0.0, spread);
        const auto drawn = [&](double factor) {
            QList<double> samples(count);
            std::ranges::generate(samples, [&] { return factor * noise(random); });
            return made::samples(samples);
        };
        QList<Result> results;
        for (int trial = 0; trial < trials; ++trial) {
            results.append(made::time(QString::number(trial), {drawn(1), drawn(1.2)}));
        }
        const View view = derive(made::set({"a", "b"}, results), {.statistic = statistic});
        int values = 0;
        int ratios = 0;
        for (const RowIndex row : view.rows.indexes()) {
            const Measured& measured = *view.measurement(row, 0).measured();
            values += quantileOf(measured.samples, *measured.more->quantile)
                              .interval->contains(std::exp(normalQuantile * spread))
                          ? 1
                          : 0;
            ratios += view.comparison(row, 1)->interval->contains(1 / 1.2) ? 1 : 0;
        }
        qInfo("values %.1f%%, ratios %.1f%%", 100.0 * values / trials, 100.0 * ratios / trials);
        QVERIFY(std::min(values, ratios) >= trials * 0.92 && std::max(values, ratios) <= trials * 0.995);
    }
};

BENCHLOUPE_TEST(QuantilesTest)

} // namespace benchloupe::testing

#include "quantiles_test.moc"
