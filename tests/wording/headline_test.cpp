#include "models/wording/headline.h"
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
    void aNamedBaselineMakesTheFurthestRunTheStory() {
        const Headline headline =
            headlineOf(derive(made::set({"a", "base", "b", "c"}, {rates("T", {101, 100, 90, 99.5})})));
        QCOMPARE(headline.title, "b is 10.0% behind base; the other 2 are within 2%");
    }

    void aHighlightedRunGetsItsPlace() {
        const View view =
            derive(made::set({"a", "b", "c"}, {rates("T", {100, 80, 40})}), {.highlightedRuns = {"b"}});
        QCOMPARE(headlineOf(view).title, "b is second of 3 runs, 20.0% behind a and 100.0% ahead of c");
    }

    void groupsGiveEachValuesRange() {
        const View view = derive(made::set({"P: old", "P: slow", "P: even", "Q: old", "Q: slow", "Q: even"},
                                           {rates("T", {100, 79, 100, 200, 150, 201})}),
                                 {.grouping = Grouping::Prefix});
        QCOMPARE(headlineOf(view).title, "slow is 21–25% behind old; even is about level");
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
        QCOMPARE(headline.findings.first().text,
                 "A is 50.0% lower with one than with old, the largest of 3 losses across 2 runs.");
    }

    void theFindingsAccountForEveryCountedLoss() {
        ResultSet set =
            made::set({"old", "new"}, {rates("A", {100, 50}), rates("B", {100, 80}), rates("A", {100, 30})});
        set.results[2].metric.name = "Slowest";
        set.results[2].metric.role = MetricRole::Detail;
        const View view = derive(set);
        QCOMPARE(view.verdicts[Verdict::Worse], 3);
        QCOMPARE(headlineOf(view).findings.first().text,
                 "A (MB/s) is 50.0% lower with new, the larger of 2 losses, not counting 1 in details.");
    }

    void failuresComeFirst() {
        const Headline headline = headlineOf(
            derive(made::set({"old", "new"}, {rates("A", {100, 200}), rates("B", {100, 90}),
                                              made::rate("Gone", {made::steady(1)}),
                                              made::rate("Broken", {made::steady(1), made::failed()})})));
        QCOMPARE(kindsOf(headline), (QStringList{"failed", "missing", "loss", "gain"}));
        QVERIFY(headline.title.endsWith(", but failed 1 result"));
        QCOMPARE(headline.findings[2].text, "B is 10.0% lower with new.");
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
        QVERIFY(headline.findings[0].text.contains("2 cores against 64"));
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
        QCOMPARE(derive(set).notes[0].toString(), "x.json and y.json: It was guessed. (2 times)");
    }
};

BENCHLOUPE_TEST(HeadlineTest)

} // namespace benchloupe

#include "headline_test.moc"
