#include "tests/charts/chart_testing.h"
#include "tests/support/testing.h"

#include <cmath>

using namespace benchloupe;
using namespace benchloupe::testing;

class ResultChartsTest : public QObject {
    Q_OBJECT

    ChartRenderer m_renderer;

    static ChartSpec chartOf(const QStringList& runs, const QList<Measurement>& measurements,
                             const ViewOptions& options = {}, const ChartKind* kind = &chart_kind::result) {
        ResultSet set = made::set(runs);
        addResult(set, "Dbench", "Clients: 12", measurements).version = "4.0";
        return chartOfKind(derive(set, options), kind);
    }
    static BarPlot barsOf(const ChartSpec& spec) { return std::get<BarPlot>(spec.plot); }
    static QStringList labelsOf(const ChartSpec& spec) {
        QStringList labels;
        for (const Bar& bar : barsOf(spec).bars) {
            labels.append(bar.label);
        }
        return labels;
    }

private slots:
    void aBarCarriesItsValueChangeAndSpread() {
        const ChartSpec spec =
            chartOf({"old", "new"}, {published(745.64, 1.1, 3), published(704.84, 4.2, 3)});
        const Bar bar = barsOf(spec).bars[1];
        QCOMPARE(*bar.value, 704.84);
        QCOMPARE(bar.whisker->low, 700.64);
        QCOMPARE(bar.whisker->high, 709.04);
        const QString text = drawnText(m_renderer, spec);
        for (const char* wanted :
             {"Dbench 4.0", "Clients: 12", "MB/s · higher is better", "704.84 ✗ −5.5% SE ± 4.20, n = 3",
              "Whiskers: ± standard error.", "Change against old."}) {
            QVERIFY2(text.contains(wanted), qPrintable(wanted + (" is not in " + text)));
        }
        QCOMPARE(altText(spec), "Bar chart of Dbench 4.0, Clients: 12 (MB/s, higher is better). old: 745.64; "
                                "new: 704.84 (−5.5%, a clear difference).");
        QCOMPARE(chartData(spec)[2].mid(0, 4), QStringList({"new", "704.84", "4.2", "3"}));
    }

    void noiseIsNotEmphasised() {
        const QString text =
            drawnText(m_renderer, chartOf({"a", "b"}, {published(382.38, 3, 3), published(383.71, 3, 3)}));
        QVERIFY(text.contains("+0.3%"));
        QVERIFY(!text.contains(u'✓'));
    }

    void theWhiskerKindIsDrawnAndNamed() {
        const QList<Measurement> measurements{made::samples({9, 10, 14})};
        const ChartSpec range = chartOf({"a"}, measurements, {.whiskers = Whiskers::Range});
        QCOMPARE(barsOf(range).bars[0].whisker->high, 14.0);
        const ChartSpec deviation = chartOf({"a"}, measurements, {.whiskers = Whiskers::StandardDeviation});
        QCOMPARE(barsOf(deviation).bars[0].whisker->high, 11 + std::sqrt(7.0));
        QVERIFY(deviation.footer.join(' ').contains("standard deviation"));
    }

    void aLogarithmicAxisSaysSoOrWhyNot() {
        const ChartSpec wide = chartOf({"a", "b"}, {made::value(2), made::value(10'000)}, {.logAxis = true});
        QVERIFY(drawnText(m_renderer, wide).contains("1 10 100 1,000 10K"));
        QVERIFY(wide.footer.join(' ').contains("Logarithmic axis."));
        const ChartSpec zero = chartOf({"a", "b"}, {made::value(0), made::value(5)}, {.logAxis = true});
        QVERIFY(!barsOf(zero).isLogarithmic);
        QVERIFY(zero.footer.join(' ').contains("Linear axis"));
    }

    void extremeValuesKeepTheirDigits() {
        const QString small =
            drawnText(m_renderer, chartOf({"a", "b"}, {made::value(0.00041), made::value(0.00043)}));
        QVERIFY2(small.contains("0.00041") && small.contains("0.00043") && small.contains("0.0001 0.0002"),
                 qPrintable(small));
        const QString large = drawnText(m_renderer, chartOf({"a"}, {made::value(13'699'098'738)}));
        QVERIFY2(large.contains("13,699,098,738") && large.contains("10B"), qPrintable(large));
    }

    void failedAndMissingRunsAreNamed() {
        const ChartSpec spec =
            chartOf({"a", "b", "c"}, {made::value(5), {.outcome = Failed{"out of memory"}}, {}});
        QCOMPARE(labelsOf(spec), QStringList({"a", "b"}));
        QVERIFY(drawnText(m_renderer, spec).contains("b Failed: out of memory"));
        QVERIFY(spec.footer.join(' ').contains("No value for c."));
    }

    void sharedFlagsAreAFootnoteAndOwnFlagsAreOnTheBar() {
        QList<Measurement> measurements{made::value(5), made::value(6)};
        measurements[0].remarks.edit().build = {"CC", "gcc", "-O2 -lm"};
        measurements[1].remarks.edit().build = {"CC", "gcc", "-O3 -lm"};
        measurements[1].remarks.edit().footnote = "Python 3.11";
        std::get<Measured>(measurements[1].outcome).more.edit().minimum = 4;
        const ChartSpec spec = chartOf({"a", "b"}, measurements);
        QCOMPARE(spec.footnotes, QStringList({"gcc options in common: -lm", "b: Python 3.11"}));
        QCOMPARE(barsOf(spec).bars[0].note, "-O2");
        QCOMPARE(barsOf(spec).bars[1].note, "min 4 · -O3");
    }

    void removedOutliersAreCounted() {
        const Bar bar =
            barsOf(chartOf({"a"}, {made::samples({100, 100, 1000})}, {.removeOutliers = true})).bars[0];
        QCOMPARE(*bar.value, 100.0);
        QCOMPARE(bar.note, "1 outlier removed");
    }

    void groupedBarsCompareWithinTheirGroup() {
        const ChartSpec spec =
            chartOf({"XFS: stock", "XFS: KPTI", "EXT4: stock", "EXT4: KPTI"},
                    {made::value(200), made::value(100), made::value(50), made::value(60)});
        QCOMPARE(spec.legend.size(), 2);
        QCOMPARE(barsOf(spec).bars[3].group, "EXT4");
        QCOMPARE(barsOf(spec).bars[1].changeText, "−50.0%");
        QCOMPARE(barsOf(spec).bars[3].changeText, "+20.0%");
    }

    void aRunKeepsItsColourThroughSortingAndHiding() {
        const QStringList runs{"a", "b", "c"};
        const QList<Measurement> measurements{made::value(1), made::value(2), made::value(3)};
        const ChartSpec sorted =
            chartOf(runs, measurements, {.hiddenRuns = {"a"}, .runOrder = RunOrder::Performance});
        QCOMPARE(labelsOf(sorted), QStringList({"c", "b"}));
        QCOMPARE(barsOf(sorted).bars[0].ink.slot, barsOf(chartOf(runs, measurements)).bars[2].ink.slot);
    }

    void boxQuantilesInterpolate() {
        const ChartSpec spec = chartOf({"a", "b"}, {made::samples({4, 1, 3, 2}), published(100, 1, 3)},
                                       {.confidenceCharts = true}, &chart_kind::confidence);
        const QList<Bar> bars = barsOf(spec).bars;
        QCOMPARE(bars[0].box->lowerQuartile, 1.75);
        QCOMPARE(bars[0].box->median, 2.5);
        QCOMPARE(bars[0].box->upperQuartile, 3.25);
        QCOMPARE(bars[0].samples, QList<double>({4, 1, 3, 2}));
        // Student's t for two degrees of freedom is 4.303; samples are never invented.
        QVERIFY(bars[1].samples.isEmpty() && !bars[1].box);
        COMPARE_NEAR(bars[1].whisker->high, 104.3, 0.11);
    }

    void aSensorNamesTheResultThatItBelongsTo() {
        ResultSet set = made::set({"a"});
        addResult(set, "x264", "Input: 4K", {made::value(5)});
        addResult(set, "x264", "Power Monitor", {made::series({1, 2})});
        const View view = derive(set);
        QCOMPARE(buildChart(view, galleryCharts(view)[1]).subtitle, "Input: 4K · Power Monitor");
    }

    void aVastLossIsNotAHundredPercent() {
        QCOMPARE(barsOf(chartOf({"a", "b"}, {made::value(10'000), made::value(2)})).bars[1].changeText,
                 "−99.98%");
    }

    void constantSeriesKeepBothRuns() {
        const QList<Measurement> measurements{made::series({5, 5, 5}), made::series({7, 7, 7})};
        const QList<Bar> bars = barsOf(chartOf({"A", "B"}, measurements, {.scalar = true})).bars;
        QCOMPARE(*bars[0].value, 5.0);
        QCOMPARE(*bars[1].value, 7.0);
        QCOMPARE(std::get<LinePlot>(chartOf({"A", "B"}, measurements).plot).lines.size(), 2);
    }

    void aSeriesThatLostItsPointsKeepsItsRange() {
        const Measurement exported{Measured{.value = 3, .more = Measured::More{1, 6}}};
        const Bar bar = barsOf(chartOf({"a", "b"}, {exported, made::series({2, 4})})).bars[0];
        QVERIFY(bar.whisker);
        QCOMPARE(bar.whisker->low, 1.0);
        QCOMPARE(bar.whisker->high, 6.0);
    }

    void forcedLinesLeaveASeriesIntact() {
        const Line line =
            std::get<LinePlot>(chartOf({"A"}, {made::series({1, 2, 3, 4, 10})}, {.lineGraphs = true}).plot)
                .lines[0];
        QCOMPARE(line.values, QList<double>({1, 2, 3, 4, 10}));
        QCOMPARE(line.figures, QStringList({"1", "4", "10"}));
    }

    void manySeriesBecomeBoxPlots() {
        const ChartSpec spec = chartOf(QString("a b c d e f g h").split(u' '),
                                       QList<Measurement>(8, made::series({1, 2, 3, 10})));
        QCOMPARE(barsOf(spec).bars[7].box->median, 2.5);
        QCOMPARE(*barsOf(spec).bars[7].value, 4.0);
    }

    void passAndFailFormAGrid() {
        ResultSet set = made::set({"a", "b"});
        Result& result = addResult(set, "Conformance", {},
                                   {{.outcome = Text{"PASS,FAIL"}}, {.outcome = Text{"PASS,PASS"}}});
        result.kind = ResultKind::PassFail;
        result.metric.unit = "open,rename";
        const ChartSpec spec = chartOfKind(derive(set), &chart_kind::result);
        QCOMPARE(
            chartData(spec),
            QList<QStringList>({{"Run", "open", "rename"}, {"a", "PASS", "FAIL"}, {"b", "PASS", "PASS"}}));
        QVERIFY(std::get<GridPlot>(spec.plot).rows[0].cells[1].tone < 0);
    }

    void everyWordOfFortyTwoLongNamesIsDrawn() {
        QStringList runs;
        for (int run = 0; run < 42; ++run) {
            runs.append(
                QString("Threadripper PRO 7995WX with eight channels of DDR5-5200 and profile number %1")
                    .arg(run));
        }
        for (const bool vertical : {false, true}) {
            const QString text =
                drawnText(m_renderer,
                          chartOf(runs, QList<Measurement>(42, made::value(7)), {.vertical = vertical}), 400);
            for (const QString& run : std::as_const(runs)) {
                QVERIFY2(text.contains(run), qPrintable(run));
            }
        }
    }
};

BENCHLOUPE_TEST(ResultChartsTest)
#include "result_charts_test.moc"
