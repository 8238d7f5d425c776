#include "models/analysis/options/option_table.h"
#include "models/analysis/summaries/efficiency.h"
#include "models/analysis/summaries/summaries.h"
#include "models/results/edits.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

namespace benchloupe {

class ViewTest : public QObject {
    Q_OBJECT

    static ResultSet runsNamed(const QStringList& names) {
        return made::set(names, {made::rate("T", QList<Measurement>(names.size(), made::value(1)))});
    }

private slots:
    void defaultBaseline_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("baseline");
        QTest::newRow("whole name") << QStringList{"no-lto", "new", "STOCK", "old"} << "STOCK";
        QTest::newRow("only word") << QStringList{"Patched", "No FSGSBASE"} << "No FSGSBASE";
        QTest::newRow("word after a dash") << QStringList{"svt-fwrapv", "svt-base"} << "svt-base";
        QTest::newRow("two words") << QStringList{"x", "no a", "without b"} << "x";
        QTest::newRow("part of a word") << QStringList{"x", "database", "nova"} << "x";
    }
    void defaultBaseline() {
        QFETCH(QStringList, names);
        QTEST(derive(runsNamed(names)).baselineName(), "baseline");
    }

    void withoutAMeanTheRunWithTheLargestLeadsIsCompared() {
        const View view = derive(made::set(
            {"base", "broken", "near", "far"},
            {made::rate("T", {made::value(100), made::failed(), made::value(101), made::value(90)})}));
        QVERIFY(!view.geomean);
        QCOMPARE(view.runs[view.comparedRun].name, "far");
    }

    void aRunWithoutValuesIsNoBaseline() {
        QCOMPARE(derive(made::set({"base", "x"}, {made::rate("T", {made::failed(), made::value(1)})}))
                     .baselineName(),
                 "x");
    }

    void groupsGoWithHardwareThenCountThenOrder() {
        ResultSet set = runsNamed({"a: P", "a: Q", "b: P", "b: Q"});
        QCOMPARE(derive(set).groups, QStringList({"a", "b"}));
        QCOMPARE(derive(set, {.grouping = Grouping::Suffix}).groups, QStringList({"P", "Q"}));
        for (Run& run : set.runs) {
            run.hardware = {{"Processor", run.name.right(1)}};
        }
        QCOMPARE(made::runNames(derive(set)), QStringList({"a: P", "b: P", "a: Q", "b: Q"}));
        QCOMPARE(derive(runsNamed({"a: P", "a: Q", "a: R", "b: P", "b: Q", "b: R"})).groups,
                 QStringList({"P", "Q", "R"}));
        QVERIFY(!derive(runsNamed({"a: P", "b: Q"})).isGrouped());
        QVERIFY(!derive(runsNamed({"a: P", "a: Q", "b: P", "b: Q", "plain"})).isGrouped());
    }

    void eachGroupHasItsOwnBaseline() {
        const ResultSet set = made::set({"X: new", "X: old", "Y: new", "Y: old", "Z: new"},
                                        {made::rate("T", made::values({11, 10, 18, 20, 7}))});
        const View view = derive(set, {.normalize = true});
        COMPARE_NEAR(view.comparison(0, 0)->ratio, 1.1, 1e-12);
        COMPARE_NEAR(view.comparison(0, 2)->ratio, 0.9, 1e-12);
        QVERIFY(!view.comparison(0, 4) && !view.geomean->ratios[4]);
        QCOMPARE(shownResult(view, 0).cells[4].withheld, "no baseline value");
        QCOMPARE(derive(set, {.baseline = "Y: new"}).baselineName(), "new");
        QCOMPARE(derive(set, {.baseline = "new"}).baselineName(), "new");
    }

    void normalizingKeepsTheWinnerAndScalesWhiskers() {
        const View view =
            derive(made::set({"A", "B"}, {made::time("T", {made::bare(20, 1, 3), made::bare(10, 1, 3)})}),
                   {.normalize = true});
        const ShownResult result = shownResult(view, 0);
        QCOMPARE(made::shown(result), QList<double>({1, 2}));
        QCOMPARE(result.metric.direction, Direction::Higher);
        QCOMPARE(result.cells[1].measurement.measured()->standardError, std::optional(0.2));
    }

    void coloursAndBaselineSurviveHidingSortingAndEdits() {
        const ResultSet set = runsNamed({"c", "b", "a", "d"});
        const auto slotOf = [](const View& view, const QString& name) {
            return view.runs[view.runNamed(name)].colourSlot;
        };
        const int slot = slotOf(derive(set), "a");
        QCOMPARE(slotOf(derive(set, {.baseline = "a", .hiddenRuns = {"b"}, .runOrder = RunOrder::Name}), "a"),
                 slot);
        const View dragged = derive(withRuns(set, {RunId(2), RunId(3), RunId(0)}));
        QCOMPARE(slotOf(dragged, "a"), slot);
        QCOMPARE(dragged.baselineName(), "c");
    }

    void noiseNeedsThreeSamplesAndEnoughRuns() {
        const Measurement noisy = made::samples({90, 100, 110});
        const auto isHidden = [](const QList<Measurement>& measurements) {
            const QStringList names = QString("a b c d e f").split(' ').mid(0, measurements.size());
            return derive(made::set(names, {made::rate("T", measurements)}), {.hideNoisy = true})
                .rows.isEmpty();
        };
        QVERIFY(isHidden({noisy}));
        QVERIFY(!isHidden({made::samples({50, 150})}));
        QVERIFY(!isHidden({made::samples({94, 100, 106})}));
        QVERIFY(isHidden({made::bare(100, 4, 3)}));
        QVERIFY(isHidden(made::values({1, 1, 1, 1}) << noisy));
        QVERIFY(!isHidden(made::values({1, 1, 1, 1}) << noisy << noisy));
        QVERIFY(isHidden(made::values({1, 1, 1}) << noisy << noisy << noisy));
    }

    void littleChangeIsUnderThreePercentWithinGroups() {
        const ResultSet set = made::set({"X: a", "X: b", "Y: a", "Y: b"},
                                        {made::rate("Exactly", made::values({1.1, 1.133, 5, 5})),
                                         made::rate("Under", made::values({100, 102.9, 500, 501}))});
        QCOMPARE(made::titles(derive(set, {.hideLittleChange = true})), QStringList{"Exactly"});
        QCOMPARE(derive(set).filterCounts["hide-little-change"], 1);
        QCOMPARE(derive(set, {.grouping = Grouping::Off}).filterCounts["hide-little-change"], 0);
    }

    void aSeriesFollowsItsResult() {
        const ResultSet set = made::set(
            {"A", "B"}, {made::rate("Z", made::values({100, 200})), made::watts("Z", {{10, 30}, {50, 50}}),
                         made::rate("Y", made::values({1, 1})), made::watts("Y", {{1}, {9}})});
        QCOMPARE(testing::numbers(derive(set, {.hideLittleChange = true}).rows), QList<int>({0, 1}));
        QCOMPARE(testing::numbers(derive(set, {.resultOrder = ResultOrder::Title}).rows),
                 QList<int>({2, 3, 0, 1}));
        QCOMPARE(testing::numbers(derive(set, {.exclude = "monitor"}).rows), QList<int>({0, 2}));
        QCOMPARE(made::shown(perWatt(derive(set, {.perWatt = true}), 0)), QList<double>({5, 4}));
    }

    void aTimeBecomesEnergy() {
        const ResultSet set =
            made::set({"A"}, {made::time("T", made::values({10})), made::watts("T", {{40, 60}})});
        QCOMPARE(made::shown(perWatt(derive(set, {.perWatt = true}), 0)), QList<double>{500});
    }

    void onlyRegressionsGivesOneCount() {
        const ResultSet set =
            made::set({"old", "new"}, {made::rate("Up", {made::steady(1), made::steady(2)}),
                                       made::rate("Down", {made::steady(2), made::steady(1)}),
                                       made::watts("Down", {{1}, {2}}),
                                       made::time("Slow", {made::steady(1), made::steady(2)})});
        const View view = derive(set, {.onlyVerdict = VerdictFilter::Worse});
        QCOMPARE(made::titles(view), QStringList({"Down", "Slow"}));
        QCOMPARE(view.verdicts[Verdict::Worse], 2);
        QCOMPARE(view.verdicts[Verdict::Better], 1);
        QCOMPARE(leadsOf(view, 1).drawn.size(), 2);
        QCOMPARE(view.geomean->positions.size(), 2);
        QCOMPARE(made::titles(derive(set, {.winner = "new", .loser = "old"})), QStringList{"Up"});
    }

    void blanksSortLastBothWays() {
        const ResultSet set = made::set({"A", "B"}, {made::rate("Blank", {made::value(1), made::failed()}),
                                                     made::rate("9", made::values({1, 9})),
                                                     made::rate("10", made::values({100, 10}))});
        QCOMPARE(made::titles(derive(set, {.resultOrder = ResultOrder::Value, .sortRun = "B"})),
                 QStringList({"10", "9", "Blank"}));
        QCOMPARE(made::titles(derive(
                     set, {.resultOrder = ResultOrder::Value, .sortRun = "B", .reverseResults = true})),
                 QStringList({"9", "10", "Blank"}));
        QCOMPARE(made::titles(derive(set, {.resultOrder = ResultOrder::Change})),
                 QStringList({"9", "10", "Blank"}));
    }

    void runsSortAndKeepTheirBaseline() {
        ResultSet set = made::set({"run10", "run9", "run1"}, {made::time("T", made::values({2, 3, 1}))});
        set.runs[0].time.text = "2020-05-11 08:00:00";
        set.runs[1].time.text = "2020-05-10 09:00:00";
        QCOMPARE(made::runNames(derive(set, {.runOrder = RunOrder::Name})),
                 QStringList({"run1", "run9", "run10"}));
        QCOMPARE(made::runNames(derive(set, {.runOrder = RunOrder::Date})),
                 QStringList({"run9", "run10", "run1"}));
        const View ranked = derive(set, {.runOrder = RunOrder::Performance});
        QCOMPARE(made::runNames(ranked), QStringList({"run1", "run10", "run9"}));
        QCOMPARE(ranked.comparison(0, 0)->ratio, 2.0);
    }

    void aCostOfZeroSortsFirst() {
        const ResultSet set =
            made::set({"a", "b", "c"}, {made::time("T", {made::value(2), made::failed(), made::value(0)})});

        QCOMPARE(testing::numbers(shownResult(derive(set, {.runOrder = RunOrder::Performance}), 0).runOrder),
                 QList<int>({2, 0, 1}));
    }

    void shortOptionsKeepWhatDiffers() {
        const QList<Measurement> one = made::values({1});
        const View view =
            derive(made::set({"A"}, {made::rate("fio", one, "Type: Read - Engine: Sync - Buffered: Yes"),
                                     made::rate("fio", one, "Type: Write - Engine: Sync - Buffered: No"),
                                     made::rate("Redis", one, "Test: GET")}));
        QCOMPARE(view.shortOptions(0), "Read, Buffered: Yes");
        QCOMPARE(view.shortOptions(2), "GET");
    }

    void everyOptionIsSavedAndRestored() {
        ViewOptions options;
        for (const ViewOption& option : optionTable()) {
            const auto* choice = std::get_if<OptionChoice>(&option.field);
            const ViewOptions before = options;
            const QHash<QString, QString> typed = {
                {"price", "a=b=12.5"}, {"currency", "€"},       {"labels", "se"}, {"line", "*=60"},
                {"statistic", "p99"},  {"since", "2026-01-01"}, {"last", "30"},   {"colour", "a=#102030"}};
            QCOMPARE(
                applyOption(options, option,
                            choice != nullptr
                                ? choice->words.last()
                                : typed.value(option.name, option.valueName.contains('=') ? "a=b" : "7.25")),
                QString());
            QVERIFY2(options != before, qPrintable(option.name));
        }
        QCOMPARE(options.prices.value("a=b"), 12.5);
        const QByteArray saved = QJsonDocument::fromVariant(savedForm(options)).toJson();
        QVERIFY(optionsFromSaved(QJsonDocument::fromJson(saved).toVariant().toMap()) == options);
        QVERIFY(savedForm({}).isEmpty());
        QVERIFY(optionsFromSaved({{"margin", "wide"}, {"sort", 3}, {"later", true}}) == ViewOptions());
    }
};

BENCHLOUPE_TEST(ViewTest)

} // namespace benchloupe

#include "view_test.moc"
