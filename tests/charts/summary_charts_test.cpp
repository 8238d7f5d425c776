#include "charts/kinds/overview.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

class SummaryChartsTest : public QObject {
    Q_OBJECT

    static ResultSet setOfValues(const QStringList& runs, const QList<QList<double>>& results) {
        ResultSet set = made::set(runs);
        for (const QList<double>& values : results) {
            QList<Measurement> measurements;
            for (const double value : values) {
                measurements.append(value > 0 ? made::steady(value) : Measurement());
            }
            addResult(set, "Test " + QString::number(set.results.size()), {}, measurements);
        }
        return set;
    }

private slots:
    void aMeanOfChosenOutcomesSaysSo() {
        const View view = derive(made::set({"old", "new"}, {made::rate("A", made::values({100, 144})),
                                                            made::rate("B", made::values({100, 100}))}),
                                 {.hideLittleChange = true});
        const QString footer = buildChart(view, {.kind = &chart_kind::geomean}).footnotes.join(' ');
        QVERIFY2(footer.contains("biases the mean") && footer.contains("new is 20.0% ahead"),
                 qPrintable(footer));
    }

    void theGalleryPutsSummariesFirstAndKeepsItsKeys() {
        const ResultSet set = setOfValues({"a", "b"}, {{1, 2}, {3, 4}});
        const View view = derive(set, {.geomean = true, .wins = true, .confidenceCharts = true});
        QList<const ChartKind*> kinds;
        for (const ChartRef& ref : galleryCharts(view)) {
            kinds.append(ref.kind);
        }
        QCOMPARE(kinds, QList<const ChartKind*>({&chart_kind::geomean, &chart_kind::wins, &chart_kind::losses,
                                                 &chart_kind::result, &chart_kind::confidence,
                                                 &chart_kind::result, &chart_kind::confidence}));
        const View filtered = derive(set, {.match = "Test 1"});
        QCOMPARE(chartId(filtered, galleryCharts(filtered)[0]), chartId(view, galleryCharts(view)[5]));
    }

    void leadsAreTheWinnersAndSmallOnesAreDisclosed() {
        const ChartSpec spec = chartOfKind(
            derive(setOfValues({"old", "new"}, {{100, 125}, {100, 50}, {100, 101}})), &chart_kind::leads);
        const QList<DeltaBar> bars = std::get<DeltaPlot>(spec.plot).bars;
        QCOMPARE(bars.size(), 2);
        QCOMPARE(bars[0].lead, -1.0);
        QCOMPARE(bars[1].lead, 0.25);
        QVERIFY(bars[0].whisker->contains(-1));
        QVERIFY(spec.footer.join(' ').contains("1 difference under 2% not drawn."));
        QVERIFY2(altText(spec).endsWith("The largest lead is 100.0%, by old in Test 1."),
                 qPrintable(altText(spec)));
        QCOMPARE(chartData(spec)[1][2], "old");
    }

    void aLargeNoisyDropIsDrawnAndDoesNotFlattenTheAxis() {
        ResultSet set = made::set({"old", "new"});
        addResult(set, "Noisy", {}, {made::samples({60, 140}), made::samples({48, 108})});
        const ChartSpec spec = chartOfKind(derive(set), &chart_kind::leads);
        const auto& plot = std::get<DeltaPlot>(spec.plot);
        QCOMPARE(plot.bars[0].lead, 1 - 100.0 / 78);
        QCOMPARE(plot.bars[0].verdict, Verdict::Unclear);
        QVERIFY(plot.span.low > -0.5 && plot.bars[0].whisker->low < -5);
        QVERIFY(spec.footer.join(' ').contains("runs off the axis"));
    }

    void theRankingIsSortedAndTheGalleryKeepsTheOrderOfRuns() {
        const View view = derive(setOfValues({"a", "b", "c"}, {{10, 5, 20}, {10, 5, 80}}), {.geomean = true});
        const QList<Bar> ranked = std::get<BarPlot>(chartOfKind(view, &chart_kind::ranking).plot).bars;
        QCOMPARE(ranked[0].label + ranked[1].label + ranked[2].label, "cab");
        QCOMPARE(ranked[0].valueText, "4.00× faster");
        // From zero, so that the winner has the longest bar.
        QCOMPARE(ranked[0].value.value_or(0), 4.0);
        QCOMPARE(ranked[2].value.value_or(0), 0.5);
        const QList<Bar> means = std::get<BarPlot>(chartOfKind(view, &chart_kind::geomean).plot).bars;
        QCOMPARE(means[0].valueText + u' ' + means[1].valueText + u' ' + means[2].valueText,
                 "1.000 0.500 4.000");
    }

    void aRunThatLacksATestStillHasAnOverview() {
        const View view = derive(setOfValues({"a", "b", "c"}, {{10, 20, 30}, {10, 20, 30}, {10, 5, 0}}));
        QVERIFY(chartOfKind(view, &chart_kind::ranking).footer.join(' ').contains("2 of 3 results"));
        const auto grid = std::get<GridPlot>(chartOfKind(view, &chart_kind::testByTest).plot);
        QCOMPARE(grid.rows[2].cells[0].text, "−50.0% ✗");
        QVERIFY(grid.rows[2].cells[0].tone < 0 && grid.rows[2].cells[0].isStrong);
        QVERIFY(grid.rows[2].cells[1].text.isEmpty());
    }

    void equalRunsGiveAPlainOverview() {
        const View view = derive(setOfValues({"a", "b", "c"}, QList<QList<double>>(3, {5, 5, 5})));
        const auto grid = std::get<GridPlot>(chartOfKind(view, &chart_kind::testByTest).plot);
        QCOMPARE(grid.rows.size(), 3);
        for (const GridRow& row : grid.rows) {
            QCOMPARE(row.cells[1].text, "0.0%");
            QCOMPARE(row.cells[1].tone, 0.0);
        }
        QVERIFY(std::get<Message>(chartOfKind(view, &chart_kind::leads).plot)
                    .text.startsWith("No result that can be drawn differs by 2%"));
    }

    void eachGroupHasItsOwnEffect() {
        const View view = derive(
            setOfValues({"XFS: stock", "XFS: KPTI", "EXT4: stock", "EXT4: KPTI"}, {{100, 90, 10, 12}}));
        const QList<Bar> bars = std::get<BarPlot>(chartOfKind(view, &chart_kind::groupEffect).plot).bars;
        QCOMPARE(bars.size(), 2);
        QCOMPARE(bars[0].label + bars[0].valueText, "XFS10.0% behind");
        QCOMPARE(bars[1].label + bars[1].valueText, "EXT420.0% ahead");
    }

    void aCleanSweepAndTiesAreShown() {
        QList<QList<double>> results(37, {1, 2});
        const ChartSpec sweep =
            chartOfKind(derive(setOfValues({"a", "b"}, results), {.wins = true}), &chart_kind::wins);
        QCOMPARE(chartData(sweep).mid(1), QList<QStringList>({{"b", "37"}, {"a", "0"}}));
        results.append({5, 5});
        const ChartSpec tied =
            chartOfKind(derive(setOfValues({"a", "b"}, results), {.wins = true}), &chart_kind::losses);
        QCOMPARE(chartData(tied).mid(1), QList<QStringList>({{"a", "37"}, {"b", "0"}, {"Tied", "1"}}));
    }

    void sensorsAreNotCountedAmongContestedResults() {
        const QList<Measurement> figures = made::values({1, 2, 3, 4});
        const ResultSet set =
            made::set({"X: a", "X: b", "Y: a", "Y: b"},
                      {made::rate("Kept", figures), made::watts("Kept", {{1}, {2}, {3}, {4}}),
                       made::rate("Other", figures), made::rate("Another", figures)});
        const QString footer =
            chartOfKind(derive(set, {.match = "Kept", .wins = true}), &chart_kind::wins).footer.join(' ');
        QVERIFY2(footer.contains("From 1 of 3 results"), qPrintable(footer));
    }

    void aHarmonicMeanCarriesItsCaveat() {
        const View view = derive(setOfValues({"a", "b"}, {{30, 10}, {60, 10}}), {.harmonicMeans = true});
        const ChartSpec spec = chartOfKind(view, &chart_kind::harmonicMean);
        QCOMPARE(*std::get<BarPlot>(spec.plot).bars[0].value, 40.0);
        QVERIFY(spec.footnotes[0].contains("equal amounts of work"));
    }

    void notableResultsNameTheRunAhead() {
        const View view =
            derive(setOfValues({"a", "b", "c"}, {{10, 11, 12}, {30, 20, 10}}), {.notable = true});
        const Bar bar = std::get<BarPlot>(chartOfKind(view, &chart_kind::notable).plot).bars[0];
        QCOMPARE(bar.valueText + u' ' + bar.note, "3.00× faster a over c");
    }

    void theRunAheadIsFoundWithoutOutliersToo() {
        const ResultSet set =
            made::set({"a", "b"}, {made::rate("T", {made::samples({100, 100, 1000}), made::steady(200)})});
        const View view = derive(set, {.notable = true, .removeOutliers = true});
        const Bar bar = std::get<BarPlot>(chartOfKind(view, &chart_kind::notable).plot).bars[0];
        QCOMPARE(bar.valueText + u' ' + bar.note, "100.0% ahead b");
    }

    void aNotableResultThatCouldBeNoiseIsPale() {
        ResultSet set = made::set({"old", "new"});
        addResult(set, "Close", {}, {published(100, 2.9, 3), published(104, 2.9, 3)});
        const ChartSpec spec = chartOfKind(derive(set, {.notable = true}), &chart_kind::notable);
        QVERIFY(std::get<BarPlot>(spec.plot).bars[0].isPale);
        QVERIFY(spec.footer.join(' ').contains("not shown to be a clear difference"));
    }

    void eachRunIsNamedOnItsOwnSideOfZero() {
        ChartRenderer renderer;
        for (const double value : {50.0, 200.0}) {
            const ChartSpec spec = chartOfKind(
                derive(setOfValues({"old kernel", "new kernel"}, {{100, value}})), &chart_kind::leads);
            QHash<QString, QRectF> places;
            for (const PlacedLabel& label : renderer.layOut(spec, 800, ChartTheme::light()).labels()) {
                places.insert(label.text, label.rect);
            }
            const double zero = places.value("0%").center().x();
            QVERIFY(places.contains("◀ old kernel ahead") &&
                    places.value("◀ old kernel ahead").right() < zero);
            QVERIFY(places.value("new kernel ahead ▶").left() > zero);
        }
    }

    void theOverviewDrawsItsFewLeadsAsTheWholeChartDoes() {
        const View view = derive(setOfValues({"a", "b"}, {{100, 150}, {100, 130}, {100, 80}, {100, 105}}));
        const ChartRef leads{.kind = &chart_kind::leads};
        ChartSpec whole = buildChart(view, leads);
        const ChartSpec few = chartInOverview(view, leads, 2);
        whole.title = few.title;
        whole.subtitle = few.subtitle;
        ChartRenderer renderer;
        QCOMPARE(drawnText(renderer, cappedChart(few, 2)), drawnText(renderer, cappedChart(whole, 2)));
        QVERIFY(drawnText(renderer, cappedChart(few, 2)).contains("The first 2 of 4 rows"));
    }

    void twentyRunsByFourteenResultsAreOneTable() {
        QStringList runs;
        QList<double> values;
        for (int run = 0; run < 20; ++run) {
            runs.append("build-with-a-flag-" + QString::number(run + 10));
            values.append(100 + run);
        }
        ChartRenderer renderer;
        const QString text =
            drawnText(renderer, chartOfKind(derive(setOfValues(runs, QList<QList<double>>(14, values))),
                                            &chart_kind::testByTest));
        QCOMPARE(text.count("build-with-a-flag-29"), 1);
        QCOMPARE(text.count("+19.0"), 14);
        QVERIFY(text.contains("In percent"));
    }

    void aSmallUntestedChangeIsNotColoured() {
        ResultSet set = made::set({"a", "b", "c"});
        addResult(set, "Bare", {}, {made::value(382.38), made::value(383.71), made::value(500)});
        const auto grid = std::get<GridPlot>(chartOfKind(derive(set), &chart_kind::testByTest).plot);
        QCOMPARE(grid.rows[0].cells[0].tone, 0.0);
        QVERIFY(grid.rows[0].cells[1].tone > 0 && !grid.rows[0].cells[1].isStrong);
    }

    void aSummaryThatCannotBeDrawnSaysWhy() {
        const View view = derive(
            setOfValues({"a", "b"}, {{1, 0}, {0, 2}}),
            {.geomean = true, .suiteGeomeans = true, .harmonicMeans = true, .wins = true, .notable = true});
        int summaries = 0;
        for (const ChartRef& ref : galleryCharts(view) + overviewCharts(view)) {
            if (isSummary(ref)) {
                QVERIFY(std::get<Message>(buildChart(view, ref).plot).text.endsWith(u'.'));
                ++summaries;
            }
        }
        QCOMPARE(summaries, 7);
    }
};

BENCHLOUPE_TEST(SummaryChartsTest)
#include "summary_charts_test.moc"
