#include "tests/formats/tools/tool_testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

class JmhTest : public QObject {
    Q_OBJECT

    static ResultSet example() { return readToolText(contentsOf(fixture("tools/jmh.json"))); }

    static ResultSet withMetric(int forks, int iterations, const QString& metric) {
        return readToolText(QString(R"([{"benchmark": "a.B.c", "mode": "thrpt", "forks": %1,
            "measurementIterations": %2, "primaryMetric": {"score": 2, "scoreUnit": "ops/s", %3}}])")
                                .arg(forks)
                                .arg(iterations)
                                .arg(metric)
                                .toUtf8());
    }

private slots:
    void forksAreTheSamples() {
        const ResultSet set = example();
        QCOMPARE(labelsWithUnits(set)[0], "Maps.get (size: 10 - Threads: 4 - Mode: Average time) ns/op");
        QCOMPARE(set.results[0].metric.direction, Direction::Lower);
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{2, 6}));
        QCOMPARE(*measuredAt(set, 0).standardError, 2.0);
        QCOMPARE(measuredAt(set, 0).more->maximum, 7.0);
        QCOMPARE(propertyValue(set.runs[0].details, "JVM arguments"), "-Xmx1g -server");
    }

    void sampledTimesComeFromHistograms() {
        QCOMPARE(measuredAt(example(), 4).samples, (QList<double>{12.5, 20}));
        QCOMPARE(measuredAt(example(), 4).value, 14.0);
    }

    void secondaryMetricsAreResults() {
        const ResultSet set = example();
        QCOMPARE(set.results.size(), 6);
        QVERIFY(set.results[1].options.text().endsWith("Metric: gc.alloc.rate"));
        QCOMPARE(set.results[1].metric.direction, Direction::Neither);
        QCOMPARE(set.results[2].metric.direction, Direction::Lower);
        QCOMPARE(measuredAt(set, 2).samples, (QList<double>{24, 24}));
        QCOMPARE(measuredAt(set, 3), Measured{12});
        QCOMPARE(labelsWithUnits(set)[5], "Maps.put (Mode: Sampled time - Metric: p0.50) us/op");
    }

    void oneForkGivesNoSpread() {
        const ResultSet set = withMetric(1, 3, R"("scoreError": 18.2, "rawData": [[1, 2, 3]])");
        QCOMPARE(measuredAt(set, 0).count, 1);
        QVERIFY(!measuredAt(set, 0).standardError);
        QVERIFY(hasNoteWith(set, "two forks"));
    }

    void theErrorIsAHalfWidth() {
        // Quantiles at 0.9995 from a printed table of Student's t.
        for (const auto& [forks, iterations, quantile] :
             {std::tuple{2, 1, 636.619}, {2, 3, 6.869}, {5, 5, 3.745}}) {
            const ResultSet set =
                withMetric(forks, iterations, QString(R"("scoreError": %1, "rawData": [])").arg(quantile));
            COMPARE_NEAR(*measuredAt(set, 0).standardError, 1, 2e-4);
            QCOMPARE(measuredAt(set, 0).count, forks * iterations);
            QCOMPARE(measuredAt(set, 0).repeatCount(), 1);
        }
    }
};

BENCHLOUPE_TEST(JmhTest)
#include "jmh_test.moc"
