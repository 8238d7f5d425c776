#include "models/analysis/summaries/fairness.h"
#include "models/analysis/summaries/summaries.h"
#include "models/formats/loader.h"
#include "models/wording/headline.h"
#include "tests/support/testing.h"

namespace benchloupe {

/// The analysis against figures that SciPy and PTS itself computed from the same files.
class StatisticsSamplesTest : public QObject {
    Q_OBJECT

    static ResultSet sampleSet(const QString& name) {
        return loadFiles({testing::sharedFile("samples/" + name)}).set;
    }

    static QJsonDocument expectedFigures(const QString& name) {
        return QJsonDocument::fromJson(testing::contentsOf(testing::sharedFile("expected/" + name)));
    }

    static bool agrees(std::optional<double> actual, const QJsonValue& expected) {
        return actual.has_value() == expected.isDouble() &&
               (!actual || std::abs(*actual - expected.toDouble()) <= 2e-6 * std::abs(*actual) + 1e-12);
    }

    static bool agrees(const Ratio& ratio, const QJsonValue& expected, double offset) {
        return agrees(ratio.ratio - offset, expected[offset == 0 ? "ratio" : "change"]) &&
               agrees(ratio.interval ? std::optional(ratio.interval->low - offset) : std::nullopt,
                      expected["low"]) &&
               agrees(ratio.interval ? std::optional(ratio.interval->high - offset) : std::nullopt,
                      expected["high"]);
    }

    /// The expected intervals are those of the samples, without the 2.8% that allows for whole runs.
    static QJsonObject widened(const QJsonValue& mean) {
        QJsonObject wider = mean.toObject();
        if (const double ratio = mean["ratio"].toDouble(); wider.contains("high")) {
            const double factor = std::exp(std::hypot(std::log(mean["high"].toDouble() / ratio), 0.028));
            wider["low"] = ratio / factor;
            wider["high"] = ratio * factor;
        }
        return wider;
    }

private slots:
    void singleRunsLeaveFewerClearDifferences() {
        const VerdictCounts patched = derive(sampleSet("pages/fsgsbase-page.txt")).verdicts;
        QCOMPARE(patched[Verdict::Better], 4);
        const VerdictCounts enabled =
            derive(sampleSet("pages/fgkaslr-page.txt"), {.comparedRun = "FGKASLR Enabled"}).verdicts;
        QCOMPARE(enabled[Verdict::Better] + enabled[Verdict::Worse], 13);
    }

    void comparisons_data() {
        QTest::addColumn<QJsonValue>("expected");
        for (const QJsonValue pair : expectedFigures("comparisons.json").array()) {
            QTest::newRow(qPrintable(pair["run"].toString())) << pair;
        }
    }
    void comparisons() {
        QFETCH(QJsonValue, expected);
        const ResultSet set = sampleSet("pages/" + expected["file"].toString());
        const View view = derive(set);
        const RunIndex run = view.runNamed(expected["run"].toString());
        QCOMPARE(view.runs[view.runs[run].baseline].name, expected["baseline"].toString());
        QCOMPARE(view.rows.size(), expected["results"].toArray().size());
        QMultiHash<QString, QJsonValue> wanted;
        for (const QJsonValue result : expected["results"].toArray()) {
            wanted.insert(result["title"].toString() + result["description"].toString() +
                              result["unit"].toString(),
                          result);
        }
        for (const RowIndex row : view.rows.indexes()) {
            const Result& result = view.result(row);
            const Comparison one = *view.comparison(row, run);
            const QList<QJsonValue> candidates =
                wanted.values(result.title + result.options.text() + result.metric.unit);
            QVERIFY2(std::any_of(candidates.begin(), candidates.end(),
                                 [&](const QJsonValue& figures) {
                                     return agrees(one, figures, 1) && agrees(one.p, figures["p"]) &&
                                            agrees(one.q, figures["q"]) &&
                                            (figures["verdict"] == verdictWord(one.verdict) ||
                                             (one.verdict == Verdict::Unclear && one.lead() < 0.152 &&
                                              *one.q < 0.05));
                                 }),
                     qPrintable(result.label()));
        }
        for (const auto& [name, weight] :
             {std::pair{"result", Weight::Result}, {"workload", Weight::Workload}, {"test", Weight::Test}}) {
            QVERIFY2(agrees(*derive(set, {.weight = weight}).geomean->ratios[run],
                            widened(expected["geomean"][name]), 0),
                     name);
        }
        const QJsonObject without = expected["geomean_without_test"].toObject();
        for (const QString& test : without.keys()) {
            ResultSet rest = set;
            rest.results.removeIf([&](const Result& result) { return result.title == test; });
            QVERIFY2(agrees(derive(rest).geomean->ratios[run]->ratio, without[test]), qPrintable(test));
        }
    }

    void whatPtsComputes() {
        const QJsonObject files = expectedFigures("pts-viewer-figures.json").object();
        for (const QString& file : files.keys()) {
            const QJsonValue expected = files[file];
            const ResultSet set = sampleSet("pts-xml/" + file);
            const auto shown = [&](const ViewOptions& options) {
                return int(derive(set, options).rows.size());
            };
            QCOMPARE(std::tuple(file, shown({}), shown({.hideNoisy = true}), shown({.hideIncomplete = true})),
                     std::tuple(file, expected["results"].toInt(), expected["after_hide_noisy"].toInt(),
                                expected["after_hide_incomplete"].toInt()));
            const QJsonObject means = expected["geomean_against_first_run"].toObject();
            const View view = derive(set, {.baseline = set.runs.first().name});
            for (const QString& run : means.keys()) {
                COMPARE_NEAR(view.geomean->ratios[view.runNamed(run)]->ratio, means[run].toDouble(), 0.0006);
            }
        }
    }

    void theFsgsbasePage() {
        const ResultSet set = sampleSet("pages/fsgsbase-page.txt");
        const View view = derive(set);
        QStringList suites;
        for (const SuiteCount& suite : view.suites) {
            suites.append(suite.title + ' ' + QString::number(suite.tests));
        }
        QCOMPARE(suites.join(", "), "C/C++ Compiler Tests 2, CPU Massive 6, Database Test Suite 5, Java 2, "
                                    "Common Kernel Benchmarks 5, Multi-Core 2, Server 5, Server CPU Tests 4");
        QCOMPARE(finishes(view).competitors[view.comparedRun].wins, 37);
        QCOMPARE(leadsOf(view, view.comparedRun).drawn.size(), 20);
        QCOMPARE(view.filterCounts["hide-noisy"], 2);
        QCOMPARE(view.filterCounts["hide-little-change"], 28);
        const Headline selected = headlineOf(derive(set, {.hideLittleChange = true}));
        QVERIFY(selected.title.contains(QRegularExpression(R"((19\.[5-9]|20\.[0-4])% ahead)")));
        QVERIFY(selected.warnings.join(' ').contains("5.7%"));
    }

    void aGovernorDiffersInOneGroup() {
        QCOMPARE(fairnessOf(derive(sampleSet("pts-exports/every-kind.xml"))).differences,
                 QStringList({"Kernel", "Scaling governor (B16)"}));
    }
};

BENCHLOUPE_TEST(StatisticsSamplesTest)

} // namespace benchloupe

#include "statistics_samples_test.moc"
