#include "models/analysis/view/published_view.h"
#include "models/wording/count_words.h"
#include "models/wording/headline.h"
#include "models/wording/sentences.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

namespace benchloupe {

class HeadlineTest : public QObject {
    Q_OBJECT

    static Result rates(const QString& title, const QList<double>& values, const QString& options = {}) {
        QList<Measurement> measurements;
        std::ranges::transform(values, std::back_inserter(measurements), made::steady);
        return made::rate(title, measurements, options);
    }

    static QStringList kindsOf(const Headline& headline) {
        QStringList kinds;
        for (const Finding& finding : headline.findings) {
            kinds.append(findingWord(finding.kind));
        }
        return kinds;
    }

private slots:
    void aRunThatFallsBehindTheFieldIsTheStory() {
        const Headline headline =
            headlineOf(derive(made::set({"a", "base", "b", "c"}, {rates("T", {101, 100, 90, 99.5})})));
        QCOMPARE(headline.title, "b is last of 4 runs, 10.0% behind base; the other 3 are too close to call");
    }

    void aWinnerThatFailedSaysSo() {
        const View view = derive(made::set(
            {"a", "b", "c"}, {rates("Small", {100, 300, 200}),
                              made::rate("Large", {made::steady(1), made::failed(), made::steady(2)})}));
        QVERIFY2(headlineOf(view).title.endsWith("; b failed 1 result"), qPrintable(headlineOf(view).title));
    }

    void theWinnersCollapsedLowsAreAFinding() {
        Result lows = rates("Lows", {60, 20, 54});
        lows.metric.role = MetricRole::Detail;
        const Headline headline =
            headlineOf(derive(made::set({"a", "b", "c"}, {rates("Mean", {100, 110, 90}), lows})));
        QCOMPARE(listOf(headline.findings, &Finding::text).filter("is 66.7% lower with b").size(), 1);
    }

    void aFilterThatLeavesOnlySecondaryResultsOfRepeatsIsNamed() {
        const auto repeated = [](double value) {
            return Measurement{
                Measured::fromRepeats({Repeat{value * 0.999}, Repeat{value}, Repeat{value * 1.001}})};
        };
        Result lows = made::rate("Lows", {repeated(60), repeated(20)});
        lows.metric.role = MetricRole::Detail;
        const View view =
            derive(made::set({"a", "b"}, {made::rate("Mean", {repeated(100), repeated(100)}), lows}),
                   {.onlyVerdict = VerdictFilter::Worse});
        QCOMPARE(headlineOf(publishedView(view)).warnings.filter("Without it, over 1 result").size(), 1);
    }

    void aHighlightedRunGetsItsPlace() {
        const View view =
            derive(made::set({"a", "b", "c"}, {rates("T", {100, 80, 60})}), {.highlightedRuns = {"b"}});
        QCOMPARE(headlineOf(view).title,
                 "b is second of 3 runs, 20.0% behind a; a is first; c is last, 40.0% behind a");
    }

    void groupsGiveEachValuesRange() {
        const View view = derive(made::set({"P: old", "P: slow", "P: even", "Q: old", "Q: slow", "Q: even"},
                                           {rates("T", {100, 79, 100, 200, 150, 201})}),
                                 {.grouping = Grouping::Prefix});
        QCOMPARE(headlineOf(view).title,
                 "slow is 21.0% behind old with P and 25.0% behind with Q; even measured within 2% of old");
    }

    void aLeadFromOneTestSaysSo() {
        const Headline headline = headlineOf(derive(made::set(
            {"old", "new"}, {rates("Boot", {100, 800}), rates("A", {100, 100}), rates("B", {100, 100})})));
        QCOMPARE(headline.title, "new is 100.0% ahead of old, but only because of Boot");
        QCOMPARE(headline.dependsOn, "Boot");
    }

    void changesThatCancelAreNoSameness() {
        QCOMPARE(
            headlineOf(derive(made::set({"old", "new"}, {rates("A", {100, 200}), rates("B", {100, 50})})))
                .title,
            "No clear winner between new and old overall, though 1 result is worse and 1 better");
    }

    void theHeadlineAndItsFindingGiveOneFigureForOneChange() {
        const Headline headline = headlineOf(
            derive(made::set({"old", "new"}, {made::time("A", {made::value(100), made::value(150)}),
                                              made::time("B", {made::value(150), made::value(120)}),
                                              made::time("C", {made::value(120), made::value(100)})})));
        QVERIFY2(headline.title.endsWith("differ by up to 50.0%"), qPrintable(headline.title));
        QVERIFY(headline.findings.first().text.startsWith("A takes 50.0% more time"));
    }

    void aCountOverSeveralRunsSaysSo() {
        const Headline headline = headlineOf(derive(
            made::set({"old", "one", "other"}, {rates("A", {100, 50, 90}), rates("B", {100, 80, 100})}),
            {.baseline = "old"}));
        QCOMPARE(headline.findings.first().text, "A is 50.0% lower with one than with old (50 against 100 "
                                                 "MB/s), the largest of 3 losses across all runs.");
    }

    void theFindingsAccountForEveryCountedLoss() {
        ResultSet set =
            made::set({"old", "new"}, {rates("A", {100, 50}), rates("B", {100, 80}), rates("A", {100, 30})});
        set.results[2].metric.name = "Slowest";
        set.results[2].metric.role = MetricRole::Detail;
        const View view = derive(set);
        QCOMPARE(view.verdicts[Verdict::Worse], 2);
        QCOMPARE(otherMetricsSentence(view, 1), "Not counted here: 1 worse in Slowest.");
        QCOMPARE(headlineOf(view).findings.first().text,
                 "A (MB/s) is 50.0% lower with new (50 against 100 MB/s), the larger of 2 losses.");
    }

    void unlikeSystemsGetAWarning() {
        ResultSet set = made::set({"old", "new"}, {rates("A", {100, 150})});
        set.runs[0].hardware = {{"Processor", "A4"}};
        set.runs[1].hardware = {{"Processor", "A8"}};
        QVERIFY(headlineOf(derive(set)).allWarnings().isEmpty());
        set.runs[0].software = {{"Kernel", "6.8"}};
        set.runs[1].software = {{"Kernel", "6.9"}};
        QVERIFY(headlineOf(derive(set))
                    .allWarnings()
                    .value(0)
                    .startsWith("These systems differ in several ways (Processor and Kernel)"));
    }

    void arrangingHidesNoDifferenceBetweenSystems() {
        ResultSet set = made::set({"r1", "r2", "r3", "r4"}, {rates("A", {100, 110, 120, 130})});
        for (const RunPosition run : set.runs.indexes()) {
            set.runs[run].factors = {{"threads", run < 2 ? "1" : "2"}, {"card", run % 2 == 0 ? "x" : "y"}};
            set.runs[run].hardware = {{"Processor", "A8"}, {"Graphics", "Card " + QString::number(run)}};
        }
        ResultSet crossed = set;
        crossed.runs[2].hardware = set.runs[0].hardware;
        crossed.runs[3].hardware = set.runs[1].hardware;
        QCOMPARE(headlineOf(derive(crossed, {.compareBy = "threads"})).systems.sentence,
                 "Each run combines systems that differ in Graphics.");
        const Headline headline = headlineOf(derive(set, {.compareBy = "threads"}));
        QCOMPARE(headline.systems.sentence, "The systems differ in Graphics.");
        // The root of 1.2 × 13/11.
        QCOMPARE(headline.title, "threads 2 is 19.1% ahead of threads 1");
    }

    void driftIsFoundFarDownALongList() {
        QList<double> rising;
        while (rising.size() < 24) {
            rising.append(100 + 2 * double(rising.size()));
        }
        QList<Result> results;
        while (results.size() < 3000) {
            const Measurement each = results.size() < 1100 ? made::steady(100) : made::samples(rising);
            results.append(made::rate("T" + QString::number(results.size()), {each, each}));
        }
        QVERIFY(kindsOf(headlineOf(derive(made::set({"old", "new"}, results)))).contains("drift"));
    }

    void whereMediansAreComparedTheyArePrinted() {
        const View view = derive(made::set(
            {"old", "new"}, {made::time("A", {made::samples({100, 101, 99, 100, 102, 98, 400}),
                                              made::samples({120, 121, 119, 120, 122, 118, 123})})}));
        const QString sentence = resultSentence(view, 0);
        QVERIFY2(sentence.contains("new took 20.0% more time than old (medians 120 against 100 s;"),
                 qPrintable(sentence));
        QVERIFY(headlineOf(view).basis.value(1).startsWith("new took 20.0% more time"));
    }

    void failuresComeFirst() {
        const Headline headline = headlineOf(
            derive(made::set({"old", "new"}, {rates("A", {100, 200}), rates("B", {100, 90}),
                                              made::rate("Gone", {made::steady(1)}),
                                              made::rate("Broken", {made::steady(1), made::failed()})})));
        QCOMPARE(kindsOf(headline), (QStringList{"failed", "missing", "loss", "gain"}));
        QVERIFY(headline.title.endsWith(", but failed 1 result"));
        QCOMPARE(headline.findings[2].text, "B is 10.0% lower with new (90 against 100 MB/s).");
    }

    void anOptionThatCarriesTheChangeIsNamed() {
        const Headline headline = headlineOf(derive(made::set(
            {"old", "new"}, {rates("A", {1, 2}, "Mode: Read"), rates("B", {1, 2}, "Mode: Read"),
                             rates("C", {1, 2}, "Mode: Read"), rates("A", {1, 1}, "Mode: Write"),
                             rates("B", {1, 1}, "Mode: Write"), rates("C", {1, 1}, "Mode: Write")})));
        QCOMPARE(headline.findings.last().subject, "Mode: Read");
    }

    void aValueFarOffAllOthersIsDoubted() {
        const Headline headline = headlineOf(
            derive(made::set({"a", "b", "c"}, {rates("A", {1, 1, 1}), rates("B", {1, 1, 1}),
                                               rates("C", {1, 1, 1}), rates("Odd", {10, 11, 99})})));
        QVERIFY(headline.findings.last().text.startsWith("In Odd, c is 9.00× off"));
    }

    void conditionsAreWarnedOf() {
        ResultSet set =
            made::set({"old", "new"},
                      {made::time("T", {made::steady(100),
                                        made::samples({150, 140, 128, 120, 113, 108, 104, 102, 101, 100})})});
        QVERIFY(headlineOf(derive(set)).title.endsWith("; the samples drift"));
        set.runs[0].hardware = {{"Processor", "Acme 32-Core (64 Cores / 128 Threads)"}};
        set.runs[1].hardware = {{"Processor", "2 CPUs @ 2000 MHz"}};
        set.runs[1].details = {{"Load average", "7.36"}, {"library_build_type", "debug"}};
        const Headline headline = headlineOf(derive(set));
        QCOMPARE(kindsOf(headline), (QStringList{"unfair", "busy", "debug", "drift"}));
        QVERIFY(headline.findings[0].text.contains("2 cores (against 64)"));
        QVERIFY(headline.findings[1].text.contains("load 7.3 on 2 CPUs"));
        QVERIFY(warningsForCharts(derive(set)).contains(headline.findings[1].text));
    }

    void aLeadFromValuesWithoutSpreadHasNoInterval() {
        const View view = derive(made::set(
            {"old", "new"}, {rates("A", {1, 1}), rates("B", {1, 1}), made::rate("C", made::values({1, 2}))}));
        QVERIFY(!view.geomean->ratios[1]->interval);
    }

    void aNoteThatRepeatsIsSaidOnce() {
        ResultSet set = made::set({"a"}, {rates("A", {1})});
        set.notes = {{NoteKind::Assumed, "It was guessed.", {}, "x.json"},
                     {NoteKind::Assumed, "It was guessed.", {}, "y.json"}};
        QCOMPARE(derive(set).notes.size(), 1);
        QCOMPARE(derive(set).notes[0].toString(), "x.json and y.json: It was guessed.");
    }
};

BENCHLOUPE_TEST(HeadlineTest)

} // namespace benchloupe

#include "headline_test.moc"
