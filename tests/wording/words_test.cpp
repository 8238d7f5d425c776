#include "models/analysis/summaries/fairness.h"
#include "models/analysis/summaries/systems.h"
#include "models/wording/headline.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

namespace benchloupe {

/// The headline, sentences and the fair-comparison check.
class WordsTest : public QObject {
    Q_OBJECT

    static View ofPair(const QList<Result>& results, const ViewOptions& options = {}) {
        return derive(made::set({"old", "new"}, results), options);
    }

private slots:
    void theHeadlineNamesTheWinnerAndTheTestThatMovesIt() {
        const Headline headline = headlineOf(ofPair({made::rate("Big", {made::steady(1), made::steady(8)}),
                                                     made::rate("X", {made::steady(1), made::steady(1)}, "a"),
                                                     made::rate("X", {made::steady(1), made::steady(1)}, "b"),
                                                     made::rate("Y", {made::steady(1), made::steady(2)})}));
        QCOMPARE(headline.title, "new is 100.0% ahead of old");
        QCOMPARE(headline.basis.mid(0, 2).join(' '),
                 "Geometric mean of all 4 results. new is 94.5% to 105.7% ahead with 95% confidence.");
        // The cube root of 16, and then the square root of 16.
        QCOMPARE(headline.workings, QStringList({"Weighting each test equally, new is 152.0% ahead.",
                                                 "Without X, new is 300.0% ahead."}));
        QVERIFY(headline.warnings.isEmpty());
    }

    void noWinnerWhenTheIntervalIncludesOne() {
        QCOMPARE(headlineOf(ofPair({made::rate(
                                "T", {made::samples({90, 100, 110}), made::samples({95, 105, 115})})}))
                     .title,
                 "No clear winner between new and old");
    }

    void aRateAndATimeThatBothDoubleCancel() {
        for (const QString baseline : {"old", "new"}) {
            const View view =
                ofPair({made::rate("R", made::values({1, 2})), made::time("T", made::values({1, 2}))},
                       {.baseline = baseline});
            COMPARE_NEAR(view.geomean->ratios[view.comparedRun]->ratio, 1, 1e-15);
            QVERIFY(headlineOf(view).warnings.first().contains("no error data"));
        }
    }

    void aMissingResultIsNoChange() {
        const Headline headline = headlineOf(
            ofPair({made::time("A", made::values({100, 100})), made::time("B", {made::value(10000), {}})}));
        QCOMPARE(headline.title, "new measured the same as old, but lacks 1 result");
        QVERIFY(headline.basis.first().contains("1 of 2 results"));
    }

    void identicalSamplesAreNoChange() {
        const Measurement exact = made::samples({3, 3, 3});
        QCOMPARE(headlineOf(ofPair({made::time("A", {exact, exact})})).title, "new is within 2% of old");
    }

    void theReasonForNoMeanIsTheTrueOne() {
        Result undirected = made::rate("A", made::values({1, 2}));
        undirected.metric.direction = Direction::Unstated;
        QVERIFY(whyNoGeomean(ofPair({undirected})).contains("higher or lower"));
        QVERIFY(whyNoGeomean(ofPair({made::rate("A", made::values({0, 2}))})).contains("zero or less"));
        QVERIFY(whyNoGeomean(ofPair({made::rate("A", {made::value(1), made::failed()})}))
                    .contains("for every visible run"));
    }

    void aNoteNamesAUnitOnlyToTellTwinsApart() {
        const QList<Measurement> half = {made::value(1), {}};
        const View view = ofPair({made::rate("A", half), made::time("A", half), made::rate("B", half),
                                  made::time("B", made::values({1, 2}))});
        QVERIFY2(view.notes.last().sentence().endsWith("has a value: A and B in MB/s."),
                 qPrintable(view.notes.last().sentence()));
    }

    void aSensorIsNoTwin() {
        const View view = ofPair({made::rate("A", {made::value(1), {}}), made::watts("A", {{1}, {2}})});
        QVERIFY2(view.notes.last().sentence().endsWith("has a value: A."),
                 qPrintable(view.notes.last().sentence()));
    }

    void anOptionKeepsItsNameInAllLabelsOrNone() {
        const View view = ofPair({made::rate("Z", made::values({1, 2}), "Level: 3"),
                                  made::rate("Z", made::values({1, 2}), "Level: 3, Long")});
        QCOMPARE(view.shortOptions(1), "Level: 3, Long");
    }

    void whatNamesARunIsNoFurtherDifference() {
        ResultSet set = made::set({"ls", "ls -l"}, {made::rate("T", made::values({1, 1}))});
        for (Run& run : set.runs) {
            run.details = {{"Command", run.name}};
        }
        QVERIFY(fairnessOf(derive(set)).differences.isEmpty());
    }

    void selectingByOutcomeIsDisclosed() {
        const View view =
            ofPair({made::rate("A", made::values({1, 4})), made::rate("B", made::values({1, 1}))},
                   {.hideLittleChange = true});
        QVERIFY(headlineOf(view).title.contains("4.00× faster"));
        QVERIFY(headlineOf(view).warnings.last().endsWith("over 2 results: new is 100.0% ahead of old."));
        QCOMPARE(disclosure(view, 1), "1 of 2 results; hidden: under 3% change");
    }

    void aFilterThatHidesNothingBiasesNothing() {
        QVERIFY(headlineOf(
                    ofPair({made::rate("A", {made::steady(1), made::steady(4)})}, {.hideLittleChange = true}))
                    .warnings.isEmpty());
    }

    void groupsAreCountedInPlainWords() {
        const QStringList names = {"X: old", "X: new", "Y: old", "Y: new"};
        QList<Measurement> figures = {made::steady(1), made::steady(2), made::steady(1), made::steady(2)};
        QCOMPARE(headlineOf(derive(made::set(names, {made::rate("T", figures)}))).title,
                 "new is 100.0% ahead of old with X and 100.0% ahead with Y");
        figures.last() = made::value(2);
        QVERIFY(headlineOf(derive(made::set(names, {made::rate("T", figures)})))
                    .warnings.first()
                    .startsWith("For Y: new, these results have no error data"));
    }

    void aSparseRunIsNamed() {
        const QList<Measurement> two = made::values({1, 2}) << Measurement();
        const Headline headline =
            headlineOf(derive(made::set({"a", "b", "c"}, {made::rate("X", made::values({1, 2, 3})),
                                                          made::rate("Y", two), made::rate("Z", two)})));
        QCOMPARE(headline.sparseRun, "c");
        QVERIFY(headline.basis.first().contains("1 of 3 results"));
    }

    void aTimeIsWordedAsTimeAndNeverAsSpeed() {
        const Result result =
            made::time("Build", {made::bare(2663, 5, 3, 0), made::bare(1332, 3, 3, 0)}, "Target: kernel");
        const QString faster = resultSentence(ofPair({result}), 0);
        QVERIFY2(faster.startsWith("In Build (kernel), new took 50.0% less time than old (1,332 against "
                                   "2,663 s; 95% interval −50.4% to −49.6%)."),
                 qPrintable(faster));

        const QString slower = resultSentence(ofPair({result}, {.baseline = "new"}), 0);
        QVERIFY(slower.contains("old took 99.9% more time than new"));
        QVERIFY(!faster.contains("faster") && !slower.contains("slower"));
    }

    void anUnclearSentenceSaysSo() {
        QVERIFY(
            resultSentence(
                ofPair({made::rate("T", {made::samples({90, 100, 110}), made::samples({95, 105, 115})})}), 0)
                .endsWith("could be noise."));
    }

    void anIntervalClearOfZeroCanStillBeUnclear() {
        Comparison comparison;
        comparison.verdict = Verdict::Unclear;
        comparison.p = 0.03;
        QVERIFY(verdictExplanation(comparison, {}).contains("by luck alone"));
    }

    void fairnessLooksWithinGroups() {
        ResultSet set = made::set({"X: old", "X: new", "Y: old", "Y: new"},
                                  {made::rate("T", made::values({1, 1, 1, 1}))});
        for (Run& run : set.runs) {
            run.hardware = {{"Processor", run.name.left(1)}};
            run.details = {{"cpu-scaling-governor", "schedutil"}};
        }
        QCOMPARE(fairnessOf(derive(set)).sentence,
                 "Within each group, the systems are the same, as far as they are recorded.");
        set.runs[3].details[0].value = "performance";
        for (const RunPosition run : {RunPosition(0), RunPosition(1)}) {
            Measurement built = set.results[0].measurements[run];
            built.remarks = Remarks{{"CC", "gcc", run == 0 ? "-O2" : "-O3"}};
            set.results[0].measurements.set(run, built);
        }
        QCOMPARE(fairnessOf(derive(set)).differences,
                 QStringList({"Scaling governor (Y)", "Compiler flags (1 result)"}));
        QVERIFY(
            fairnessOf(ofPair({made::rate("T", made::values({1, 1}))})).sentence.contains("not recorded"));
    }

    void aGroupedHeadlineNamesTheTestThatMovesAMeanMost() {
        const QStringList details =
            headlineOf(derive(made::set({"P: old", "P: new", "Q: old", "Q: new"},
                                        {made::rate("Even", made::values({100, 102, 100, 103})),
                                         made::rate("Level", made::values({100, 102, 100, 103})),
                                         made::rate("Wild", made::values({100, 102, 100, 250}))})))
                .workings;
        QCOMPARE(details.last(), "Without Wild, new is 3.0% ahead with Q.");
    }

    void differingWordsAreMarked() {
        const SystemRow row{
            "Notes", "Security", {"mds: Vulnerable + l1tf: Safe", "mds: Safe + l1tf: Safe"}, true};
        QCOMPARE(differingWords(row, 0), QList<TextSpan>({{5, 10}}));
        QCOMPARE(differingWords(row, 1), QList<TextSpan>({{5, 4}}));
        const SystemRow repeated{
            "Hardware", "Processor", {"Model 16 with 16 threads", "Model 8 with 16 threads"}, true};
        QCOMPARE(differingWords(repeated, 0), QList<TextSpan>({{6, 2}}));
    }

    void onlyAWellFormedIdBecomesACommand() {
        QCOMPARE(publicResultOf({.referenceId = "2005128-SYST-FSGSBAS16"})->command,
                 "phoronix-test-suite benchmark 2005128-SYST-FSGSBAS16");
        QVERIFY(!publicResultOf({.referenceId = "2005128-SYST-X; echo"}));
    }
};

BENCHLOUPE_TEST(WordsTest)

} // namespace benchloupe

#include "words_test.moc"
