#include "models/analysis/summaries/effects.h"
#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/published_view.h"
#include "models/combining/name_pattern.h"
#include "models/wording/headline.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <random>

namespace benchloupe {

class FactorsTest : public QObject {
    Q_OBJECT

    const QHash<QString, double> m_planted = {{"gcc", 1},  {"clang", 1.08}, {"O1", 1}, {"O2", 1.4},
                                              {"O3", 1.5}, {"a", 1},        {"b", 1}};

    static ResultSet square() {
        ResultSet set = made::set({"gcc O1", "gcc O3", "clang O1", "clang O3"},
                                  {made::rate("Sum", {made::steady(100), made::steady(200), made::steady(150),
                                                      made::steady(100)})});
        for (Run& run : set.runs) {
            run.factors = {{"cc", run.name.section(' ', 0, 0)}, {"opt", run.name.section(' ', 1)}};
        }
        for (const RunPosition run : set.runs.indexes()) {
            Measurement exact = set.results[0].measurements[run];
            std::get<Measured>(exact.outcome).value = std::round(exact.measured()->value);
            set.results[0].measurements.set(run, exact);
        }
        return set;
    }

    ResultSet cube(std::mt19937& random, double missing, double runNoise) const {
        std::normal_distribution<double> noise;
        ResultSet set = made::set(
            {}, {made::rate("A", {}), made::rate("B", {}), made::rate("C", {}), made::rate("D", {})});
        for (int cell = 0; cell < 12; ++cell) {
            const QList<Property> factors = {{"box", cell < 6 ? "a" : "b"},
                                             {"cc", cell % 2 == 0 ? "gcc" : "clang"},
                                             {"opt", 'O' + QString::number(cell / 2 % 3 + 1)}};
            set.runs.append({.id = RunId(cell), .name = QString::number(cell), .factors = factors});
            const double level = m_planted[factors[1].value] * m_planted[factors[2].value] *
                                 std::exp(runNoise * noise(random));
            for (Result& result : set.results) {
                QList<double> samples(5);
                std::ranges::generate(
                    samples, [&] { return level * (1 + int(result.id)) * std::exp(0.03 * noise(random)); });
                if (!std::bernoulli_distribution(missing)(random)) {
                    result.measurements.set(RunPosition(cell), made::samples(samples));
                }
            }
        }
        return set;
    }

private slots:
    void namesOfOneShapeGiveTheirParts() {
        const Factors factors(made::set({"a/gcc-13-O2", "a/gcc-13-O3", "a/clang-17-O2", "a/clang-17-O3"}));
        const QList<const Factor*> design = factors.ofKind(Factor::Kind::Design);
        QCOMPARE(design.size(), 2);
        QCOMPARE(design[0]->label(), "gcc-13, clang-17");
        QCOMPARE(design[1]->values, (QStringList{"O2", "O3"}));
    }

    void twoFactsOfOneNameAreNothingToCompareBy() {
        ResultSet set = made::set(
            {"only"}, {made::time("Build", made::values({1})), made::time("Boot", made::values({2}))});
        set.runs.first().details = {{"algorithm", "merge"}, {"algorithm", "heap"}};
        const View view = derive(set, {});
        QVERIFY(view.factors->ofKind(Factor::Kind::Recorded).isEmpty());
        QVERIFY(std::ranges::none_of(suggestedFactors(view), &Factor::isOfRuns));
    }

    void theDateIsTheDayEvenIfAFactHasItsTime() {
        ResultSet set = made::set({"a", "b", "c"}, {made::time("Build", made::values({1, 2, 3}))});
        const QStringList times = {"2026-01-01T10:00:00Z", "2026-01-01T12:00:00Z", "2026-01-02T12:00:00Z"};
        for (const RunPosition run : set.runs.indexes()) {
            set.runs[run].time = Timestamp::parse(times[run]);
            set.runs[run].details = {{"date", times[run]}};
        }
        QCOMPARE(derive(set, {}).factors->named("date")->values, QStringList({"2026-01-01", "2026-01-02"}));
    }

    void productNamesGiveOnlyTheirMaker() {
        const Factors factors(made::set({"Ryzen 5 3600", "Ryzen 7 3700", "Core 5 9400", "Core 7 9700"}));
        QVERIFY(factors.ofKind(Factor::Kind::Design).isEmpty());
        QCOMPARE(factors.named("First-Word")->values, (QStringList{"Ryzen", "Core"}));
    }

    void aPatternNamesThePartsOfAPath() {
        LoadedFile file{"/data/boxA/gcc-O2.json", made::set({""})};
        takeFactors(file, "{machine}/{compiler}-{opt}");
        QVERIFY((file.set.runs[0].factors ==
                 QList<Property>{{"machine", "boxA"}, {"compiler", "gcc"}, {"opt", "O2"}}));
        QVERIFY(!patternProblem("{a}{b}").isEmpty());
    }

    void whatTellsMeasurementsApartBecomesAnOption() {
        const View view = derive(square(), {.compareBy = "cc"});
        QCOMPARE(made::runNames(view), (QStringList{"gcc", "clang"}));
        QCOMPARE(view.result(1).label(), "Sum (opt: O3)");
        QCOMPARE(view.measurement(1, 1).measured()->value, 100.0);
        QCOMPARE(view.source->runs.size(), 4);
    }

    void groupsAndRepeatsAreMadeAsAsked() {
        QCOMPARE(made::runNames(derive(square(), {.compareBy = "cc", .groupBy = "opt"})),
                 (QStringList{"O1: gcc", "O1: clang", "O3: gcc", "O3: clang"}));
        const View repeated = derive(square(), {.repeatBy = "opt"});
        QCOMPARE(made::runNames(repeated), (QStringList{"gcc", "clang"}));
        QCOMPARE(repeated.measurement(0, 0).measured()->samples, (QList<double>{100, 200}));
    }

    void nothingIsAveragedSilently() {
        ResultSet set =
            made::set({"Red 1", "Red 2", "Blue 1x"}, {made::rate("Sum", made::values({1, 3, 4}))});
        set.runs[0].software = {{"Kernel", "6.1"}};
        set.runs[1].software = {{"Kernel", "6.2"}};
        const View view = derive(set, {.compareBy = "first-word"});
        QCOMPARE(view.measurement(0, 0).measured()->value, 2.0);
        QVERIFY(headlineOf(view).warnings.join(' ').contains(
            "averaged as repeats in each value. They differ in Kernel."));
    }

    void runsWithNoResultInCommonAreJoined() {
        ResultSet set =
            made::set({"Red 1", "Red 2", "Blue 1x"}, {made::rate("A", {made::value(1), {}, made::value(2)}),
                                                      made::rate("B", {{}, made::value(3), made::value(6)})});
        const View view = derive(set, {.compareBy = "first-word"});
        QCOMPARE(view.geomean->ratios[1]->ratio, 2.0);
        QVERIFY(view.notes.isEmpty());
    }

    void anOptionOrTheTestIsComparedWithinOneRun() {
        const View byOption = derive(made::set({"x"}, {made::rate("Find", made::values({1}), "library: a"),
                                                       made::rate("Find", made::values({2}), "library: b")}));
        QCOMPARE(obviousFactor(byOption)->name, "library");
        QCOMPARE(derive(byOption.source, {.compareBy = "LIBRARY"}).geomean->ratios[1]->ratio, 2.0);
        const auto ofTests = [](const QString& one, const QString& other) {
            return derive(made::set({"x"}, {made::rate(one, made::values({1}), "n: 8"),
                                            made::rate(other, made::values({2}), "n: 8")}));
        };
        QVERIFY(obviousFactor(ofTests("BM_StdSort", "BM_MySort")) != nullptr);
        QVERIFY(obviousFactor(ofTests("BM_Read", "BM_Write")) == nullptr);
    }

    void whatIsHiddenOrNotKeptStaysOutOfAnArrangement() {
        QVERIFY(
            derive(square(), {.hiddenRuns = {"clang O3"}, .compareBy = "cc"}).measurement(1, 1).isMissing());
        ResultSet set = square();
        set.title = "gcc and clang";
        const View view = publishedView(derive(set, {.kept = {"cc=gcc"}}));
        QCOMPARE(view.runs.size(), 2);
        QVERIFY(!view.set->title.contains("clang"));
    }

    void anEffectThatChangesSignIsAFinding() {
        const Headline headline = headlineOf(derive(square()));
        const auto finding = std::ranges::find(headline.findings, Finding::Kind::Reversal, &Finding::kind);
        QVERIFY(finding != headline.findings.end());
        QVERIFY2(finding->text.contains("50.0%"), qPrintable(finding->text));
    }

    void plantedEffectsAreCoveredAsOftenAsPromised_data() {
        QTest::addColumn<double>("missing");
        QTest::addColumn<double>("runNoise");
        QTest::newRow("whole") << 0.0 << 0.0;
        QTest::newRow("a fifth missing") << 0.2 << 0.0;
        QTest::newRow("whole runs differ") << 0.2 << 0.05;
    }

    void plantedEffectsAreCoveredAsOftenAsPromised() {
        QFETCH(double, missing);
        QFETCH(double, runNoise);
        std::mt19937 random(15);
        int covered = 0;
        int all = 0;
        for (int round = 0; round < 150; ++round) {
            // Arranging must change no effect.
            const View view =
                derive(cube(random, missing, runNoise), {.compareBy = round % 2 == 0 ? "" : "cc"});
            for (const Effect& effect : effectsOf(view)) {
                covered +=
                    effect.ratio.interval->contains(m_planted[effect.value] / m_planted[effect.against]) ? 1
                                                                                                         : 0;
                ++all;
            }
        }
        qInfo("covered %d of %d", covered, all);
        QCOMPARE(all, 600);
        QVERIFY(covered > 0.92 * all && covered < 0.985 * all);
    }
};

BENCHLOUPE_TEST(FactorsTest)

} // namespace benchloupe

#include "factors_test.moc"
