#include "charts/export/chart_artist.h"
#include "models/analysis/view/view.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

namespace {

/// Cards of two makers with prices, in games with lows and watts, and in a renderer at three sizes.
ResultSet review(int runs, bool areNamesLong) {
    const QString tail =
        areNamesLong ? " Founders Overclocked Edition with 24 GB of memory and a liquid cooler" : "";
    QStringList names;
    for (int run = 0; run < runs; ++run) {
        names.append(QString("%1 %2%3").arg(run % 2 == 0 ? "Alpha" : "Beta").arg(100 + run / 2).arg(tail));
    }
    const auto rising = [runs](double first, double step) {
        QList<Measurement> measurements;
        for (int run = 0; run < runs; ++run) {
            const double value = first + step * run;
            measurements.append(made::samples({value * 0.98, value, value * 1.02}));
        }
        return measurements;
    };
    const auto metric = [&](const QString& name, const QString& unit, MetricRole role,
                            const QList<Measurement>& measurements) {
        return Result{.title = "Iron Vale" + tail,
                      .metric = {name, unit, role == MetricRole::Cost ? Direction::Lower : Direction::Higher,
                                 false, role},
                      .measurements = measurements};
    };
    QList<Result> results = {metric("Average", "FPS", MetricRole::Performance, rising(50, 10)),
                             metric("1% low", "FPS", MetricRole::Detail, rising(37.5, 7.5)),
                             metric("Power", "W", MetricRole::Cost, rising(120, 15))};
    for (const int size : {1, 2, 4, 8}) {
        results.append(made::rate("Render" + tail, rising(100.0 * size, size == 2 ? -1 : 9),
                                  QString("Threads: %1").arg(size)));
    }
    ResultSet set = made::set(names, results);
    for (const RunPosition run : set.runs.indexes()) {
        set.runs[run].cost = 200 + 45 * run + (run % 3) * 70;
        set.runs[run].factors = {{"maker", run % 2 == 0 ? "Alpha" : "Beta"},
                                 {"model", QString::number(100 + run / 2) + tail}};
        set.runs[run].hardware = {{"Processor", "Example 8"}, {"Graphics", names[run]}};
    }
    return set;
}

QString canvasProblem(const View& view, const ChartRef& chart) {
    for (const ExportPreset& preset : {presetsOf()[0], presetsOf()[3], presetsOf()[4]}) {
        ExportSettings settings{.credit = "example.org"};
        applyPreset(settings, preset);
        ChartArtist artist(view, settings);
        if (const QString folder = qEnvironmentVariable("BENCHLOUPE_PICTURES"); !folder.isEmpty()) {
            artist.image(artist.imagesOf(chart).layouts.first())
                .save(QString("%1/%2-%3-%4%5.png")
                          .arg(folder, QTest::currentDataTag(), preset.word, chart.kind->key)
                          .arg(view.options.condense ? 9 : int(chart.row) + 1));
        }
        for (const ChartLayout& layout : artist.imagesOf(chart).layouts) {
            const QSize pixels = artist.pixelSize(layout);
            if (pixels.width() != settings.pixelWidth() || pixels.height() > 8000 ||
                (preset.height > 0 && pixels.height() != preset.height)) {
                return QString(preset.word) + " has the wrong size";
            }
            // Within a canvas of 1200 pixels, that is small print of 11.
            if (layout.scale < 0.66 * settings.textScale) {
                return QString("%1 shrinks to %2").arg(preset.word).arg(layout.scale / settings.textScale);
            }
            if (const QString problem = labelProblem(layout.labels(), QRectF({}, layout.size));
                !problem.isEmpty()) {
                return problem + " on " + preset.word;
            }
        }
    }
    return {};
}

} // namespace

class ArticleChartsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindFitsEveryCanvas_data() {
        QTest::addColumn<int>("runs");
        QTest::addColumn<bool>("isClean");
        QTest::addColumn<bool>("areNamesLong");
        for (const int runs : {2, 10, 40}) {
            for (const bool isClean : {false, true}) {
                for (const bool areNamesLong : {false, true}) {
                    QTest::addRow("%d-%s-%s", runs, isClean ? "clean" : "full",
                                  areNamesLong ? "long" : "short")
                        << runs << isClean << areNamesLong;
                }
            }
        }
    }

    /// With BENCHLOUPE_PICTURES set to a folder, the first image of each chart is kept there to be looked at.
    void everyKindFitsEveryCanvas() {
        QFETCH(int, runs);
        QFETCH(bool, isClean);
        QFETCH(bool, areNamesLong);
        const ResultSet set = review(runs, areNamesLong);
        ViewOptions options{.highlightedRuns = {set.runs[1].name},
                            .geomean = true,
                            .suiteGeomeans = true,
                            .harmonicMeans = true,
                            .wins = true,
                            .notable = true,
                            .perWatt = true,
                            .confidenceCharts = true,
                            .style = isClean ? ChartStyle::Clean : ChartStyle::Full,
                            .sets = {"Gaming=Vale"}};
        ViewOptions condensed = options;
        condensed.condense = true;
        condensed.lineGraphs = runs == 10;
        condensed.vertical = areNamesLong;
        condensed.groupBy = runs > 2 ? "maker" : "";
        condensed.compareBy = runs > 2 ? "model" : "";
        QSet<const ChartKind*> kinds;
        for (const ViewOptions& each : {options, condensed}) {
            const View view = derive(set, each);
            for (const ChartRef& chart : overviewCharts(view) + galleryCharts(view) + tableCharts(view)) {
                if (kinds.contains(chart.kind) && (chart.kind != &chart_kind::result || chart.row > 2)) {
                    continue;
                }
                kinds.insert(chart.kind);
                const QString problem = canvasProblem(view, chart);
                QVERIFY2(problem.isEmpty(), qPrintable(chartId(view, chart) + ": " + problem));
            }
        }
        QVERIFY2(kinds.size() >= (runs == 2 ? 17 : 20), qPrintable(QString::number(kinds.size())));
    }

    void cleanBarsTakeThreeFifthsOfTheWidth() {
        for (const bool areNamesLong : {false, true}) {
            ChartArtist artist(derive(review(10, areNamesLong), {.style = ChartStyle::Clean}), {.scale = 1});
            const QImage image = artist.image(artist.imagesOf({.row = 0}).layouts.first());
            int longest = 0;
            for (int y = 0; y < image.height(); ++y) {
                int coloured = 0;
                for (int x = 0; x < image.width(); ++x) {
                    coloured += image.pixelColor(x, y).saturation() > 80 ? 1 : 0;
                }
                longest = std::max(longest, coloured);
            }
            QVERIFY2(longest >= image.width() * 0.6, qPrintable(QString::number(longest)));
        }
    }

    void aLowSharesTheChartOfItsAverageAndTheBestComesFirst() {
        const View view = derive(review(10, false));
        const auto bars = std::get<BarPlot>(buildChart(view, {.row = 0}).plot).bars;
        QCOMPARE(bars.size(), 20);
        QCOMPARE(bars[0].valueText + ' ' + bars[1].metric + ' ' + bars[1].valueText, "140.0 1% low 105.0");
        QVERIFY(std::ranges::none_of(galleryCharts(view), [](const ChartRef& chart) {
            return chart.kind == &chart_kind::result && chart.row == 1;
        }));
        const View ordered = derive(review(10, false), {.runOrder = RunOrder::File});
        QCOMPARE(std::get<BarPlot>(buildChart(ordered, {.row = 0}).plot).bars[0].value, 50);
    }

    void manyRunsHaveOneColourOrThoseOfAFactor() {
        const auto colours = [](const ViewOptions& options, int runs) {
            QSet<QString> inks;
            const ChartSpec spec = buildChart(derive(review(runs, false), options), {.row = 2});
            for (const Bar& bar : std::get<BarPlot>(spec.plot).bars) {
                inks.insert(bar.ink.chosen + QString::number(bar.ink.chosen.isEmpty() ? bar.ink.slot : 0));
            }
            return inks.size();
        };
        QCOMPARE(colours({}, 8), 8);
        QCOMPARE(colours({}, 10), 1);
        QCOMPARE(colours({.colourBy = "maker"}, 10), 2);
        QCOMPARE(colours({.colours = {"Alpha=#aa0000"}}, 10), 2);
    }

    void theFrontierHasWhatNothingCheaperMatches() {
        const ResultSet set =
            made::set({"a", "b", "c", "d"}, {made::rate("One", made::values({10, 30, 20, 40}))});
        const View view =
            derive(set, {.prices = {{"a", 100}, {"b", 200}, {"c", 300}, {"d", 800}}, .currency = "€"});
        QString frontier;
        const ChartSpec scatter = chartOfKind(view, &chart_kind::priceScatter);
        for (const ScatterPoint& point : std::get<ScatterPlot>(scatter.plot).points) {
            frontier += point.isOnFrontier ? point.label : QString();
        }
        QCOMPARE(frontier, "abd");
        // 0.15, 0.10, 0.067 and 0.05 for each euro.
        const ChartSpec ranking = chartOfKind(view, &chart_kind::priceRanking);
        QStringList texts;
        for (const Bar& bar : std::get<BarPlot>(ranking.plot).bars) {
            texts.append(bar.label + ' ' + bar.valueText);
        }
        QCOMPARE(texts.join(", "), "b 100.0%, a 66.7%, c 44.4%, d 33.3%");
        QCOMPARE(ranking.title, "Performance per euro");
    }

    void aSetHasTheMeanOfItsOwnResults() {
        const ResultSet set = made::set({"a", "b"}, {made::rate("Game one", made::values({10, 20})),
                                                     made::rate("Game two", made::values({10, 80})),
                                                     made::time("Render", made::values({10, 100}))});
        const ChartSpec spec = chartOfKind(derive(set, {.sets = {"Gaming=game"}}), &chart_kind::set);
        QCOMPARE(spec.title, "Gaming");
        COMPARE_NEAR(std::get<BarPlot>(spec.plot).bars[1].value.value_or(0), 4.0, 1e-9);
    }

    void aLongListOfLeadsStaysWithinTheTallestImage() {
        QList<Result> results;
        for (int index = 0; index < 500; ++index) {
            results.append(made::rate(QString("Test %1").arg(index), made::values({100, 110.0 + index})));
        }
        ChartArtist artist(derive(made::set({"a", "b"}, results)), {});
        const ChartArtist::Images images = artist.imagesOf(overviewCharts(artist.view()).first());
        QVERIFY(images.layouts.size() > 1);
        QSet<QString> named;
        for (const ChartLayout& layout : images.layouts) {
            QVERIFY(artist.pixelSize(layout).height() <= 8000);
            for (const PlacedLabel& label : layout.labels()) {
                if (label.text.startsWith("Test ")) {
                    named.insert(label.text);
                }
            }
        }
        QCOMPARE(named.size(), 500);
    }
};

BENCHLOUPE_TEST(ArticleChartsTest)
#include "article_charts_test.moc"
