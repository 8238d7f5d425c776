#include "models/analysis/summaries/efficiency.h"
#include "models/analysis/summaries/summaries.h"
#include "models/statistics/samples.h"
#include "models/wording/headline.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

namespace benchloupe {

/// Cases in which the result viewer of PTS 10.8.6 gives a wrong or weak answer.
class ViewerFaultsTest : public QObject {
    Q_OBJECT

    static double meanRatio(const QList<Result>& results, const ViewOptions& options = {}) {
        return derive(made::set({"A", "B"}, results), options).geomean->ratios[1]->ratio;
    }

    static double withoutOutliersOf(const Measurement& measurement) {
        return made::shown(shownResult(derive(made::set({"A"}, {made::rate("T", {measurement})}),
                                              {.removeOutliers = true}),
                                       0))
            .first();
    }

private slots:
    void mediansInterpolate() {
        QCOMPARE(median({1, 2, 3, 10}), 2.5);
        QList<double> unsorted = {4, 1, 3, 2};
        QCOMPARE(selectQuantile(unsorted, 0.25), 1.75);
    }

    void aTestWithManyOptionsCanHaveOneVote() {
        QList<Result> results = {made::rate("Other", made::values({2, 1}))};
        for (const QString options : {"a", "b", "c", "d"}) {
            results.append(made::rate("Many", made::values({1, 2}), options));
        }
        COMPARE_NEAR(meanRatio(results), 1.516, 0.0005);
        COMPARE_NEAR(meanRatio(results, {.weight = Weight::Test}), 1, 1e-12);
    }

    void meansAreNotRoundedBeforeComparing() {
        COMPARE_NEAR(meanRatio({made::time("X", made::values({200000, 100000})),
                                made::time("Y", made::values({200000, 100000}))}),
                     2, 1e-12);
        COMPARE_NEAR(meanRatio({made::time("X", made::values({9400, 8980}))}), 1.047, 0.0005);
    }

    void testMeansUseSharedResults() {
        const View view =
            derive(made::set({"A", "B"}, {made::rate("T", made::values({100, 200}), "x"),
                                          made::rate("T", {made::value(10000), made::failed()}, "y")}));
        COMPARE_NEAR(testGeomeans(view).first().geomean.ratios[1]->ratio, 2, 1e-12);
    }

    void theHarmonicMeanFollowsTheSmallestRate() {
        const View view = derive(made::set({"A", "B"}, {made::rate("W", made::values({1000, 2000})),
                                                        made::rate("X", made::values({1000, 2000})),
                                                        made::rate("Y", made::values({1000, 2000})),
                                                        made::rate("Z", made::values({1, 0.5}))}));
        COMPARE_NEAR(harmonicMeans(view).first().values[0], 3.988, 0.0005);
        COMPARE_NEAR(harmonicMeans(view).first().values[1], 1.999, 0.0005);
        COMPARE_NEAR(view.geomean->ratios[1]->ratio, 1.414, 0.0005);
    }

    void zerosAreLeftOutAndNamed() {
        const View view = derive(made::set({"A", "B"}, {made::rate("Zero", made::values({0, 5})),
                                                        made::rate("Fine", made::values({2, 4}))}),
                                 {.normalize = true});
        QCOMPARE(harmonicMeans(view).first().results, 1);
        QVERIFY(view.notes.first().sentence().contains("Zero"));
        QVERIFY(!shownResult(view, 0).isNormalized);
        QVERIFY(shownResult(view, 0).remarks.first().startsWith("Not normalized"));
    }

    void tiesAndWalkoversAreNoWins() {
        const Finishes counts = finishes(
            derive(made::set({"A", "B"}, {made::rate("Tie", made::values({5, 5})),
                                          made::rate("Walkover", {made::value(5), made::failed()})})));
        QCOMPARE(counts.contests, 1);
        QCOMPARE(counts.tiedWins, 1);
        QCOMPARE(counts.walkovers, 1);
        QCOMPARE(counts.competitors[0].wins + counts.competitors[0].losses, 0);
    }

    void aCleanSweepShows() {
        const Finishes counts =
            finishes(derive(made::set({"A", "B"}, {made::rate("X", made::values({5, 6})),
                                                   made::time("Y", {made::steady(6), made::steady(5)})})));
        QCOMPARE(counts.competitors[0].wins, 0);
        QCOMPARE(counts.competitors[0].losses, 2);
        QCOMPARE(counts.competitors[1].wins, 2);
        QCOMPARE(counts.competitors[1].realWins, 1);
    }

    void littleChangeKeepsLargeChanges() {
        const ResultSet set = made::set({"A", "B", "C", "D", "E"},
                                        {made::rate("X", made::values({100, 150, 150, 200}) << Measurement()),
                                         made::rate("Y", made::values({100, 100, 101, 101, 200}))});
        QCOMPARE(derive(set, {.hideLittleChange = true}).rows.size(), 2);
    }

    void filtersIgnoreHiddenRuns() {
        const ResultSet set =
            made::set({"A", "B", "C"}, {made::rate("X", made::values({100, 101, 300})),
                                        made::rate("Y", made::values({100, 200}) << Measurement())});
        QCOMPARE(made::titles(
                     derive(set, {.hiddenRuns = {"C"}, .hideIncomplete = true, .hideLittleChange = true})),
                 QStringList{"Y"});
    }

    void outliersGoByTheMedian() {
        QCOMPARE(withoutOutliersOf(made::samples({100, 100, 1000})), 100.0);
        QCOMPARE(withoutOutliersOf(made::samples({100, 100, 100, 100, 101})), 100.2);
    }

    void anUntrimmedValueIsKept() {
        Measured bestOfThree = Measured::fromSamples({10, 11, 12});
        bestOfThree.value = 12;
        QCOMPARE(withoutOutliersOf({bestOfThree}), 12.0);
    }

    void meansFollowOutlierRemoval() {
        const QList<Result> results = {
            made::rate("X", made::values({1, 400})),
            made::rate("Y", {made::value(1), made::samples({100, 100, 100, 100, 1000})}),
            made::rate("Z", made::values({1, 101.2}))};
        COMPARE_NEAR(meanRatio(results, {.removeOutliers = true}), 159.37, 0.005);
    }

    void spreadsSortAsNumbers() {
        const ResultSet set = made::set({"A", "B"}, {made::rate("9.5", made::values({2, 19})),
                                                     made::rate("2", made::values({2, 1})),
                                                     made::time("12", made::values({1, 12}))});
        QCOMPARE(made::titles(derive(set, {.resultOrder = ResultOrder::Spread})),
                 QStringList({"12", "9.5", "2"}));
    }

    void runNamesMatchWhole() {
        const ResultSet set = made::set({"GCC 10 LTO", "GCC 10", "New GCC", "GCC"},
                                        {made::rate("X", made::values({1, 2, 3, 4}))});
        QCOMPARE(derive(set, {.baseline = "GCC 10"}).baselineName(), "GCC 10");
        QCOMPARE(made::runNames(derive(set, {.hiddenRuns = {"New GCC"}, .invertHiding = true})),
                 QStringList{"New GCC"});
    }

    void oneIsTheSameRunWithAndWithoutGroups() {
        const ResultSet set =
            made::set({"X: a", "X: b", "Y: a", "Y: b"}, {made::rate("T", made::values({10, 20, 80, 40}))});
        QCOMPARE(made::shown(shownResult(derive(set, {.normalize = true}), 0)),
                 QList<double>({1, 2, 1, 0.5}));
        QCOMPARE(
            made::shown(shownResult(derive(set, {.normalize = true, .normalizeTo = NormalizeTo::Worst}), 0)),
            QList<double>({1, 2, 2, 1}));
        QCOMPARE(made::shown(shownResult(derive(set, {.grouping = Grouping::Off, .normalize = true}), 0)),
                 QList<double>({1, 2, 8, 4}));
        QVERIFY(derive(set, {.highlightedRuns = {"X: a"}}).runs[0].isHighlighted);
    }

    void aColonAloneMakesNoGroups() {
        QCOMPARE(made::shown(
                     shownResult(derive(made::set({"a:b", "c:d"}, {made::rate("T", made::values({10, 20}))}),
                                        {.normalize = true}),
                                 0)),
                 QList<double>({1, 2}));
    }

    void theBestRunIsExactlyOne() {
        const View view = derive(made::set({"A", "B"}, {made::rate("T", made::values({1000, 1234.56}))}),
                                 {.normalize = true, .normalizeTo = NormalizeTo::Best});
        QCOMPARE(cellText(shownResult(view, 0), 1), "1.000");
    }

    void sharedExecutionsCountOnce() {
        Measurement timed = made::value(1);
        timed.durations = {60};
        QCOMPARE(derive(made::set({"A"}, {made::rate("T", {timed}), made::rate("T", {timed}, {}, "IOPS")}))
                     .runs[0]
                     .duration,
                 std::optional(60.0));
    }

    void anHourlyPriceCountsTheTimeOnce() {
        // An hour at $1 costs less than half an hour at $3.
        Result render = made::rate("T", made::values({3600, 1800}), {}, "Seconds");
        render.metric.direction = Direction::Lower;
        const View view = derive(made::set({"A", "B"}, {render}),
                                 {.prices = {{"A", 1}, {"B", 3}}, .pricesAreHourly = true});
        COMPARE_NEAR(made::shown(perDollar(view, 0))[0], 1, 1e-9);
        COMPARE_NEAR(made::shown(perDollar(view, 0))[1], 1.5, 1e-9);
    }

    void seriesKeepTheirOwnMeans() {
        const ShownResult result = shownResult(
            derive(made::set({"A", "B", "C"}, {made::watts("T", {{5, 5, 5}, {7, 7, 7}, {1, 2, 3, 4, 10}})})),
            0);
        QCOMPARE(QStringList({cellText(result, 0), cellText(result, 1), cellText(result, 2)}),
                 QStringList({"5", "7", "4"}));
    }

    void equalRunsHaveNoWinner() {
        const QList<Measurement> fives = made::values({5, 5, 5});
        QCOMPARE(headlineOf(derive(made::set({"A", "B", "C"}, {made::rate("X", fives), made::rate("Y", fives),
                                                               made::rate("Z", fives)})))
                     .title,
                 "Every run measured within 2% of A");
    }

    void emptyTermsAreIgnored() {
        const ResultSet set =
            made::set({"A"}, {made::rate("Foo", made::values({1})), made::rate("Bar", made::values({1}))});
        QCOMPARE(made::titles(derive(set, {.match = " , ", .exclude = "foo,"})), QStringList{"Bar"});
    }

    void theNewestSuiteVersionCounts() {
        // DuckDB and ClickHouse are not in version 1.3.7, which sorts last as text.
        const View view = derive(made::set(
            {"A"}, {made::rate("DuckDB", made::values({1})), made::rate("ClickHouse", made::values({1}))}));
        QVERIFY(std::any_of(view.suites.begin(), view.suites.end(), [](const SuiteCount& suite) {
            return suite.title == "Database Test Suite" && suite.tests == 2;
        }));
    }
};

BENCHLOUPE_TEST(ViewerFaultsTest)

} // namespace benchloupe

#include "viewer_faults_test.moc"
