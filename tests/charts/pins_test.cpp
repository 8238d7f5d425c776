#include "charts/article/article_files.h"
#include "charts/article/pin_edits.h"
#include "charts/export/chart_artist.h"
#include "charts/kinds/own_words.h"
#include "models/analysis/options/option_table.h"
#include "models/text/phrases.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/loaded_document.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {
namespace {

/// The second game runs four times as fast as the first, so each geometric mean is twice the first game's
/// figure. 4K halves all.
QByteArray reviewRows(const QString& card, int speed, int watts, int price) {
    QString rows;
    for (const auto& [resolution, divisor] : {std::pair{"1440p", 1}, {"4K", 2}}) {
        for (const auto& [game, times] : {std::pair{"Racer", 1}, {"Builder", 4}}) {
            const int average = speed * times / divisor;
            rows += QString("%1,%2,%3,%4,%5,%6,%7\n")
                        .arg(card, game, resolution)
                        .arg(average)
                        .arg(average * 0.75)
                        .arg(watts)
                        .arg(price);
        }
    }
    return rows.toUtf8();
}

QByteArray reviewTable(int redSpeed = 40) {
    return "GPU,Game,Resolution,Average FPS,1% Low,Power (W),Price\n" +
           reviewRows("Red", redSpeed, 200, 400) + reviewRows("Green", 60, 400, 900) +
           reviewRows("Blue", 20, 160, 100);
}

QStringList barTexts(const ChartSpec& spec) {
    return listOf(std::get<BarPlot>(spec.plot).bars,
                  [](const Bar& bar) -> QString { return bar.label + ' ' + bar.valueText; });
}

} // namespace

/// The review at 1440p, with its means in FPS.
struct ReviewDesk {
    ReviewDesk() {
        document.setOptions({.baseline = "Red", .kept = {"Resolution=1440p"}, .summary = MeanForm::InUnit});
    }

    void pinRanking() {
        PinViews views(document.view());
        article = withPins(article, views, {{.kind = &chart_kind::ranking}});
    }
    void change(qsizetype place, const OptionChange& edit) {
        PinViews views(document.view());
        article = withOptionsChanged(article, place, views, edit);
    }
    ShownPin shown(qsizetype place) const {
        return PinViews(document.view()).show(article, article.pins.at(place));
    }
    ChartSpec chart(qsizetype place) const {
        return buildChart(shown(place).view, shown(place).charts.at(0));
    }
    void reread(const QByteArray& table) {
        folder.write("review.csv", table);
        loaded.reload();
    }

    ScratchFolder folder{{{"review.csv", reviewTable()}}};
    LoadedDocument loaded{QDir::current().filePath("review.csv")};
    Document& document = loaded.document;
    Article article;
};

class PinsTest : public QObject {
    Q_OBJECT

private slots:
    void theSummariesAreInTheResultsUnit() {
        ReviewDesk desk;
        const View& view = desk.document.view();
        QCOMPARE(
            barTexts(chartOfKind(view, &chart_kind::ranking)),
            (QStringList{"Green 120.0", "Green 90.0", "Red 80.0", "Red 60.0", "Blue 40.0", "Blue 30.0"}));
        QCOMPARE(barTexts(chartOfKind(view, &chart_kind::priceRanking)),
                 (QStringList{"Blue $2.50", "Red $5.00", "Green $7.50"}));
        QCOMPARE(barTexts(chartOfKind(view, &chart_kind::powerRanking)),
                 (QStringList{"Red 0.400", "Green 0.300", "Blue 0.250"}));
        desk.document.changeOptions([](ViewOptions& options) { options.summary = MeanForm::Percent; });
        QCOMPARE(barTexts(chartOfKind(desk.document.view(), &chart_kind::ranking)),
                 (QStringList{"Green 150%", "Red 100%", "Blue 50%"}));
        const QJsonDocument json =
            ScratchFolder::run("show review.csv --keep Resolution=4K --format json").json();
        COMPARE_NEAR(json["geomean"]["values"]["Green"]["value"].toDouble(), 60, 1e-9);
    }

    void fewDecimalsTurnNoFigureIntoNonsense() {
        ReviewDesk desk;
        desk.document.changeOptions([](ViewOptions& options) { options.decimals = Decimals::None; });
        QCOMPARE(barTexts(chartOfKind(desk.document.view(), &chart_kind::ranking)).first(), "Green 120");
        QCOMPARE(barTexts(chartOfKind(desk.document.view(), &chart_kind::powerRanking)).first(), "Red 0.400");
        desk.document.changeOptions([](ViewOptions& options) { options.summary = MeanForm::Ratio; });
        QCOMPARE(barTexts(chartOfKind(desk.document.view(), &chart_kind::ranking)).first(),
                 "Green 1.50× faster");
        QVERIFY(ScratchFolder::run("show review.csv --callout Pink=Fast").err.contains("no run named"));
    }

    void closePercentagesHaveADecimal() {
        const View view =
            derive(made::set({"a", "b", "c"}, {made::rate("Copy", made::values({1000, 1004, 1012})),
                                               made::rate("Scan", made::values({500, 502, 506}))}),
                   {.summary = MeanForm::Percent});
        QCOMPARE(barTexts(chartOfKind(view, &chart_kind::ranking)),
                 (QStringList{"c 101.2%", "b 100.4%", "a 100.0%"}));
    }

    void unlikeUnitsHaveNoMeanInAUnit() {
        const View view = derive(made::set({"a", "b", "c"}, {made::rate("Copy", made::values({1, 2, 4})),
                                                             made::time("Build", made::values({4, 2, 1}))}),
                                 {.summary = MeanForm::InUnit});
        QCOMPARE(barTexts(chartOfKind(view, &chart_kind::ranking)),
                 (QStringList{"c 400%", "b 200%", "a 100%"}));
    }

    void groupingGivesARankingForEachResolution() {
        ReviewDesk desk;
        desk.document.setOptions(
            {.groupBy = "Resolution", .hiddenMetrics = {"1% Low"}, .summary = MeanForm::InUnit});
        const ChartSpec spec =
            buildChart(desk.document.view(), {.kind = &chart_kind::groupRanking, .name = "4K"});
        QCOMPARE(barTexts(spec), (QStringList{"Green 60.0", "Red 40.0", "Blue 20.0"}));
        QCOMPARE(std::get<BarPlot>(spec.plot).bars.first().group, "");
    }

    void aDuplicateHasItsOwnFiguresWordsAndName() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.change(0, [](ViewOptions& options) {
            options.rewrites = {"@title=Games at 1440p", "@subtitle=Quad HD", "@footnote=Red reaches 80"};
            options.callouts = {"Red=Just enough"};
        });
        PinViews views(desk.document.view());
        desk.article = withDuplicates(desk.article, 0, views, "Resolution");
        QCOMPARE(listOf(desk.article.pins, &Pin::fileName), (QStringList{"ranking-1440p", "ranking-4k"}));
        QCOMPARE(desk.chart(0).title, "Games at 1440p");
        QCOMPARE(desk.chart(1).title, "Games at 4K");
        QCOMPARE(barTexts(desk.chart(1)).first(), "Green 60.0");
        QVERIFY(desk.chart(1).subtitle.contains("4K") && desk.shown(1).view.options.callouts.isEmpty());
        QVERIFY(desk.chart(1).footnotes.isEmpty());
        QCOMPARE(Article::of(desk.article.savedInto({})).pins, desk.article.pins);
    }

    void aNewRunJoinsOnlyThePinsOfAllRuns() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.document.changeOptions([](ViewOptions& options) {
            options.hiddenRuns = {"Blue"};
            options.geomean = true;
        });
        PinViews views(desk.document.view());
        desk.article = withPins(desk.article, views, {{.kind = &chart_kind::geomean}});
        desk.reread(reviewTable() + reviewRows("Gold", 100, 500, 2000));
        QCOMPARE(barTexts(desk.chart(0)).first(), "Gold 200.0");
        QCOMPARE(listOf(desk.shown(1).view.runs, &ViewRun::name), (QStringList{"Red", "Green"}));
        desk.document.changeOptions([](ViewOptions& options) { options.hiddenRuns = {"Gold"}; });
        QCOMPARE(barTexts(desk.chart(0)).first(), "Green 120.0");
        QVERIFY(PinViews(desk.document.view()).untickedRunsShownBy(desk.article).isEmpty());
    }

    void onlyANumberInOwnWordsNeedsRereading() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.pinRanking();
        desk.change(0, [](ViewOptions& options) { options.rewrites = {"@title=Green leads by 50%"}; });
        desk.change(1, [](ViewOptions& options) { options.rewrites = {"@title=Games at 1440p and 4K"}; });
        const auto isMarked = [&](int place) {
            return needsRereading(desk.article.pins[place], desk.shown(place));
        };
        desk.loaded.rename("Blue", "Navy");
        QVERIFY(!isMarked(0));
        desk.reread(reviewTable(48));
        QVERIFY(isMarked(0) && !isMarked(1));
        desk.change(0, [](ViewOptions& options) { options.rewrites << "@footnote=Tested by us"; });
        QVERIFY(isMarked(0));
        desk.change(0, [](ViewOptions& options) { options.rewrites[0] = "@title=Green leads by 20%"; });
        QVERIFY(!isMarked(0));
    }

    void anEarlierOrShortenedNameCountsAsAMention() {
        ReviewDesk desk;
        desk.loaded.rename("Green", "Green 880 XT");
        desk.pinRanking();
        desk.change(0, [](ViewOptions& options) {
            options.rewrites = {"@title=Green 880 XT wins", "@subtitle=Wait for the 880",
                                "@footnote=Tested by us"};
        });
        desk.loaded.rename("Green 880 XT", "Card X");
        const PinViews views(desk.document.view());
        const Pin& pin = desk.article.pins[0];
        QCOMPARE(views.withoutWordsNaming(pin, views.optionsOf(pin), {"Card X"}).rewrites,
                 QStringList{"@footnote=Tested by us"});
        QCOMPARE(views.withoutWordsNaming(pin, views.optionsOf(pin), {"Blue"}).rewrites.size(), 3);
    }

    void wordsThatNameAnUntickedRunAreHeldBack() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.change(0, [](ViewOptions& options) {
            options.hiddenRuns = {"Green"};
            options.rewrites = {"@title=Wait for green"};
        });
        desk.document.setExportSettings(desk.article.savedInto({}),
                                        [](ViewOptions& options) { options.hiddenRuns = {"Green"}; });
        desk.loaded.save("work.benchloupe");
        QCOMPARE(ScratchFolder::run("export work.benchloupe --article --out out").status, 2);
        QCOMPARE(ScratchFolder::run("export work.benchloupe --article --out out --hide-run Green").status, 0);
        QVERIFY(!contentsOf("out/draft.md").toLower().contains("green"));
    }

    void aLineGoesWithItsUnit() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.change(0, [](ViewOptions& options) { options.lines = {"*=60:60 FPS"}; });
        QCOMPARE(desk.chart(0).lines.size(), 1);
        desk.change(0, [](ViewOptions& options) { options.summary = MeanForm::Percent; });
        QVERIFY(desk.chart(0).lines.isEmpty());
    }

    void everyWordCanBeTheAuthors() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.change(0, [](ViewOptions& options) {
            options.style = ChartStyle::Clean;
            options.numbers = NumberFormat::Comma;
            options.rewrites = {"@title=Spiele",     "@subtitle=Bilder pro Sekunde",
                                "@footnote=",        "Average=Mittel",
                                "1% Low=Tiefstwert", "Red=Rot",
                                "Green=Grün",        "Blue=Blau"};
        });
        ChartRenderer renderer;
        QStringList words = drawnText(renderer, desk.chart(0)).split(' ', Qt::SkipEmptyParts);
        words.sort();
        QCOMPARE(words.join(' '),
                 "120,0 30,0 40,0 60,0 80,0 90,0 Bilder Blau Grün Mittel Rot Sekunde Spiele Tiefstwert pro");
    }

    void marksCoverNoText() {
        ReviewDesk desk;
        ChartRenderer renderer;
        std::mt19937 random(29);
        for (int round = 0; round < 60; ++round) {
            ViewOptions options = desk.document.options();
            options.style = random() % 2 == 0 ? ChartStyle::Clean : ChartStyle::Full;
            options.vertical = random() % 4 == 0;
            options.labels = random() % 2 == 0 ? "percent" : "";
            options.lines = {QString("*=%1:Smooth enough").arg(random() % 150),
                             QString("*=%1").arg(random() % 150)};
            options.callouts = {QStringList{"Red", "Green", "Blue"}.at(int(random() % 3)) + '=' +
                                QString("very good ").repeated(int(1 + random() % 8))};
            const ChartSpec spec =
                chartOfKind(derive(desk.document.view().source, options), &chart_kind::ranking);
            const ChartLayout layout = renderer.layOut(spec, int(480 + random() % 600), themeFor({}), {});
            QCOMPARE(labelProblem(layout.labels(), QRectF({}, layout.size)), QString());
        }
    }

    void aHouseStyleReachesEveryPinAndGivesWayToTheNext() {
        ReviewDesk desk;
        desk.pinRanking();
        HouseStyle own = builtInHouseStyles().first();
        own.credit = "example.org";
        own.options.insert({{"decimals", "0"}});
        desk.article = withHouseStyle(desk.article, own);
        QCOMPARE(barTexts(desk.chart(0)).first(), "Green 120");
        QCOMPARE(desk.shown(0).settings.width, 720);
        QCOMPARE(desk.shown(0).settings.credit, "example.org");
        desk.article = withHouseStyle(desk.article, {});
        QCOMPARE(barTexts(desk.chart(0)).first(), "Green 120.0");
        QCOMPARE(desk.shown(0).settings.credit, "");
    }

    void aHouseStyleFileIsReadWholeOrNamesItsFault() {
        const ScratchFolder folder({{"review.csv", reviewTable()}});
        for (const HouseStyle& style : builtInHouseStyles()) {
            folder.write("style.json", houseStyleFile(style));
            QCOMPARE(savedForm(readHouseStyle("style.json")), savedForm(style));
        }
        const auto exportWith = [&](const QByteArray& keys) {
            folder.write("style.json", R"({"format": "benchloupe-house-style", )" + keys + '}');
            return ScratchFolder::run("export review.csv --out out --format svg --charts summaries "
                                      "--overwrite --house-style style.json");
        };
        QCOMPARE(exportWith(R"("background": "#123456", "credit": "<b>Lab")").status, 0);
        QVERIFY(contentsOf("out/summary_ranking.svg").contains("#123456"));
        QVERIFY(contentsOf("out/summary_ranking.svg").contains("&lt;b&gt;Lab"));
        QVERIFY(exportWith(R"("backgrund": "#123456")").err.contains("backgrund"));
        QVERIFY(exportWith(R"("decimals": "many")").err.contains("decimals"));
        QVERIFY(exportWith(R"("logo": "gone.png")").err.contains("gone.png"));
    }

    void aCorrectedValueIsMarkedEverywhereAndOutlastsAReload() {
        ReviewDesk desk;
        const View view = desk.document.view();
        desk.document.edit(*editOfValue(view, 0, view.runNamed("Red"), "160"));
        desk.reread(reviewTable() + reviewRows("Gold", 100, 500, 2000));
        ChartRenderer renderer;
        // The mean of 160 and 160.
        QVERIFY(barTexts(chartOfKind(desk.document.view(), &chart_kind::ranking)).contains("Red 160.0"));
        QVERIFY(drawnText(renderer, chartOfKind(desk.document.view(), &chart_kind::ranking))
                    .contains("edited", Qt::CaseInsensitive));
        QVERIFY(drawnText(renderer, buildChart(desk.document.view(), {.row = 0}))
                    .contains("edited", Qt::CaseInsensitive));
        desk.loaded.save("work.benchloupe");
        QVERIFY(ScratchFolder::run("show work.benchloupe").out.contains("edited", Qt::CaseInsensitive));
        QCOMPARE(ScratchFolder::run("show work.benchloupe --format json")
                     .json()["results"][0]["values"]["Red"]["edited_from"]
                     .toString(),
                 "40");
    }

    void aLineTakesTheUnitOfItsLabel() {
        const ScratchFolder folder({{"t.csv", "Test,Unit,Old,New\nHash,ms,0.050,0.040\n"}});
        LoadedDocument loaded(QDir::current().filePath("t.csv"));
        loaded.document.setOptions({.lines = {"Hash=0.045:0.045 ms budget"}});
        COMPARE_NEAR(buildChart(loaded.document.view(), {.row = 0}).lines.value(0).value, 45, 1e-9);
        loaded.document.changeOptions([](ViewOptions& options) { options.normalize = true; });
        QVERIFY(buildChart(loaded.document.view(), {.row = 0}).lines.isEmpty());
    }

    void aPinFollowsARenamedTest() {
        ReviewDesk desk;
        PinViews views(desk.document.view());
        desk.article = withPins(desk.article, views, {{.row = 0}});
        desk.document.edit({"Rename test",
                            Edit::Kind::RenameTest,
                            {{"from", desk.document.view().result(0).title}, {"to", "Sequel"}}});
        QCOMPARE(desk.shown(0).charts.size(), 1);
        QCOMPARE(desk.shown(0).view.result(desk.shown(0).charts.first().row).title, "Sequel");
        desk.document.undo();
        QCOMPARE(desk.shown(0).charts.size(), 1);
    }

    void exportWritesThePinsInOrderAndRemovesThoseThatWent() {
        ReviewDesk desk;
        desk.pinRanking();
        desk.pinRanking();
        desk.change(1, [](ViewOptions& options) { options.rewrites = {"@title=The [second] one"}; });
        desk.article.folder = QDir::current().filePath("images");
        const auto exportAll = [&] {
            desk.document.setExportSettings(desk.article.savedInto({}));
            desk.loaded.save(QDir::current().filePath("work.benchloupe"));
            return ScratchFolder::run("export work.benchloupe --article").status;
        };
        QCOMPARE(exportAll(), 0);
        QCOMPARE(QDir("images").entryList(QDir::Files),
                 (QStringList{"draft.md", "ranking-1440p-2.png", "ranking-1440p.png"}));
        const QByteArray draft = contentsOf("images/draft.md");
        QVERIFY(draft.indexOf("(ranking-1440p.png)") < draft.indexOf(R"(The \[second\] one)"));
        QCOMPARE(ScratchFolder::run("export work.benchloupe --article --out report.html").status, 0);
        QCOMPARE(contentsOf("report.html").count("<svg"), 2);
        desk.article.pins.removeLast();
        QCOMPARE(exportAll(), 0);
        QCOMPARE(QDir("images").entryList(QDir::Files), (QStringList{"draft.md", "ranking-1440p.png"}));
    }
};

BENCHLOUPE_TEST(PinsTest)

} // namespace benchloupe::testing

#include "pins_test.moc"
