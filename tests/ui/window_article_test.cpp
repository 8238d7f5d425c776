#include "charts/article/article_files.h"
#include "charts/kinds/own_words.h"
#include "models/text/phrases.h"
#include "tests/support/command_run.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/actions/article_commands.h"
#include "ui/pages/article/article_page.h"
#include "ui/pages/article/pin_canvas.h"
#include "ui/pages/charts/jump_list.h"
#include "ui/pages/result_pages.h"

#include <QListView>
#include <QTableView>

using namespace benchloupe;
using namespace benchloupe::testing;

namespace {

/// Three cards in two games at three resolutions. At 4K all are half as fast as at 1080p.
QByteArray cardTable() {
    QByteArray table = "GPU,Game,Resolution,Average FPS\n";
    for (const auto& [card, speed] : {std::pair{"Red", 120}, {"Green", 180}, {"Blue", 60}}) {
        for (const auto& [resolution, quarters] : {std::pair{"1080p", 4}, {"1440p", 3}, {"4K", 2}}) {
            for (const auto& [game, times] : {std::pair{"Racer", 1}, {"Builder", 4}}) {
                table += QString("%1,%2,%3,%4\n")
                             .arg(card, game, resolution)
                             .arg(speed * quarters * times / 4)
                             .toUtf8();
            }
        }
    }
    return table;
}

Article articleOf(const WindowBench& bench) {
    return Article::of(bench.document.exportSettings());
}

ChartSpec chartOfPin(const WindowBench& bench, int place) {
    const ShownPin shown =
        PinViews(bench.document.view()).show(articleOf(bench), articleOf(bench).pins.at(place));
    return buildChart(shown.view, shown.charts.at(0));
}

QStringList barsOfPin(const WindowBench& bench, int place) {
    return listOf(std::get<BarPlot>(chartOfPin(bench, place).plot).bars,
                  [](const Bar& bar) -> QString { return bar.label + ' ' + bar.valueText; });
}

/// Clicks a text on the image, as a user does, and types over it.
void rewrite(WindowBench& bench, const QString& key, const QString& text) {
    auto& canvas = bench.find<PinCanvas>();
    QVERIFY(eventually([&] { return !canvas.placeOf(key).isEmpty(); }));
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.placeOf(key).center());
    bench.type(text);
    bench.press("Return");
}

bool hasArticleTab(const WindowBench& bench) {
    const auto& pages = bench.find<ResultPages>();
    return pages.isTabVisible(pages.indexOf(&bench.find<ArticlePage>()));
}

} // namespace

class WindowArticleTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleIsUndoneSavedAndSurvivesAReload() {
        WindowBench bench;
        const QString path = bench.write("two.csv", twoRunTable());
        bench.open(path);
        QVERIFY(!hasArticleTab(bench));
        bench.press("Ctrl+2 F4");
        QVERIFY(hasArticleTab(bench));
        bench.find<ResultPages>().showPage(Tab::Article);
        rewrite(bench, chart_part::title, "Faster builds");
        const auto title = [&] { return chartOfPin(bench, 0).title; };
        QCOMPARE(title(), "Faster builds");
        QCOMPARE(buildChart(bench.document.view(), {.row = 0}).title, "Compile");
        QVERIFY(bench.document.isModified());
        bench.choose({"Edit", "Undo"});
        QCOMPARE(title(), "Compile");
        bench.choose({"Edit", "Redo"});
        writeFile(path, twoRunTable(500));
        bench.press("F5");
        bench.settle();
        QCOMPARE(title(), "Faster builds");
        bench.press("Ctrl+S");
        bench.pickFile(bench.folder.filePath("work.benchloupe"));
        const QString out = bench.folder.filePath("out");
        QCOMPARE(runProgram({"export", bench.folder.filePath("work.benchloupe"), "--article", "--out", out})
                     .status,
                 0);
        QVERIFY(QFile::exists(out + "/compile.png"));
        QVERIFY(contentsOf(out + "/draft.md").contains("Faster builds"));
    }

    void escapeTakesBackWhatWasTyped() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.press("Ctrl+2 F4");
        bench.find<ResultPages>().showPage(Tab::Article);
        bench.click("Title");
        bench.type("A slip");
        QVERIFY(eventually([&] { return chartOfPin(bench, 0).title == u"A slip"; }));
        bench.press("Escape");
        QCOMPARE(chartOfPin(bench, 0).title, "Compile");
    }

    void eachPinKeepsItsOwnViewAndTitle() {
        WindowBench bench;
        bench.open(bench.write("cards.csv", cardTable()));
        for (const QString resolution : {"1440p", "4K"}) {
            bench.document.setOptions({.kept = {"Resolution=" + resolution}, .summary = MeanForm::InUnit});
            bench.press("Ctrl+1 F4");
            bench.find<ResultPages>().showPage(Tab::Article);
            rewrite(bench, chart_part::title, "Games at " + resolution);
        }
        // Green's two games have 135 and 540 FPS at 1440p, and 90 and 360 at 4K.
        QCOMPARE(chartOfPin(bench, 0).title, "Games at 1440p");
        QCOMPARE(barsOfPin(bench, 0).first(), "Green 270.0");
        QCOMPARE(chartOfPin(bench, 1).title, "Games at 4K");
        QCOMPARE(barsOfPin(bench, 1).first(), "Green 180.0");
    }

    void aChangedViewReachesOnlyItsPin() {
        WindowBench bench;
        bench.open(bench.write("cards.csv", cardTable()));
        bench.press("Ctrl+2 F4 F4");
        bench.find<ResultPages>().showPage(Tab::Article);
        rewrite(bench, chart_part::title, "Without Blue");
        bench.click("changeView");
        bench.document.changeOptions([](ViewOptions& options) { options.hiddenRuns = {"Blue"}; });
        bench.window.findChild<ArticleCommands*>()->update->trigger();
        QCOMPARE(barsOfPin(bench, 0).size(), 3);
        QCOMPARE(barsOfPin(bench, 1).size(), 2);
        QCOMPARE(chartOfPin(bench, 1).title, "Without Blue");
        QCOMPARE(bench.document.view().runs.size(), 3);
    }

    void changingAPinsViewNeverTicksARun() {
        WindowBench bench;
        bench.open(bench.write("cards.csv", cardTable()));
        bench.press("Ctrl+2 F4");
        bench.document.changeOptions([](ViewOptions& options) { options.hiddenRuns = {"Green"}; });
        bench.find<ResultPages>().showPage(Tab::Article);
        bench.click("changeView");
        QCOMPARE(untickedRuns(bench.document.view()), QStringList{"Green"});
        bench.document.changeOptions([](ViewOptions& options) { options.hiddenRuns = {"Blue"}; });
        bench.window.findChild<ArticleCommands*>()->update->trigger();
        bench.choose({"Edit", "Undo"});
        QCOMPARE(untickedRuns(bench.document.view()), QStringList{"Green"});
        QCOMPARE(barsOfPin(bench, 0).size(), 3);
    }

    void removingTheLastPinRemovesTheTab() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.press("Ctrl+2 F4");
        bench.find<ResultPages>().showPage(Tab::Article);
        bench.find<QListView>("pins").setFocus();
        bench.press("Del");
        QVERIFY(!hasArticleTab(bench));
        bench.choose({"Edit", "Undo"});
        QVERIFY(hasArticleTab(bench));
    }

    void shortcutsWorkInTheFilterField() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.press("Ctrl+F");
        bench.type("Ser");
        bench.press("Ctrl+E");
        QCOMPARE(WindowBench::dialog().windowTitle(), "Export charts");
    }

    void aRetestBringsEveryImageUpToDate() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.document.changeOptions([](ViewOptions& options) {
            options.prices = {{"Old", 100}, {"New", 250}};
        });
        const QString out = bench.folder.filePath("web");
        QDir().mkpath(out);
        bench.find<ResultPages>().showChart({.row = 1});
        bench.press("F4 Ctrl+Shift+A");
        bench.pickFile(out);
        QVERIFY(eventually([&] { return !articleOf(bench).exportedFigures.isEmpty(); }));
        QVERIFY(QFile::exists(out + "/serve.png"));
        const QByteArray before = contentsOf(out + "/serve.png");

        bench.press("F6 End");
        bench.choose({"Edit", "Selected runs", "Replace this run"});
        bench.pickFile(bench.write("retest.csv", "Test,Unit,Again\nCompile,s,40\nServe,requests/s,777\n"));
        QVERIFY(eventually(
            [&] { return bench.document.set().results[1].measurements[1].measured()->value == 777; }));
        QCOMPARE(bench.runNames(), (QStringList{"Old", "New"}));
        QCOMPARE(bench.document.options().prices.value("New"), 250);
        bench.press("Ctrl+Shift+A");
        QVERIFY(eventually([&] { return contentsOf(out + "/serve.png") != before; }));
        QVERIFY(QApplication::activeModalWidget() == nullptr);

        const QString work = bench.folder.filePath("work.benchloupe");
        bench.press("Ctrl+S");
        bench.pickFile(work);
        QCOMPARE(runProgram({"export", work, "--article", "--out", out + "2"}).status, 0);
        QCOMPARE(contentsOf(out + "2/serve.png"), contentsOf(out + "/serve.png"));
    }

    void exportingAgainAsksBeforeItShowsAnUntickedRun() {
        WindowBench bench;
        bench.document.setContents({exportSample({"Old", "New", "Prototype"}, 1),
                                    {},
                                    settingsWithJob("Web", bench.folder.filePath("web"))});
        bench.document.setOptions({.hiddenRuns = {"Prototype"}});
        bench.press("Ctrl+Shift+A");
        WindowBench::answer("Leave that out");
        QVERIFY(
            eventually([&] { return QFile::exists(bench.folder.filePath("web/.benchloupe-written.json")); }));
        QVERIFY(!contentsOf(bench.folder.filePath("web/test-1-mode-read.svg")).contains("Prototype"));
    }

    void aSetIsMadeFromTheSelection() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.press("Ctrl+3 Down Ctrl+T");
        bench.type("Building");
        bench.press("Return");
        QCOMPARE(bench.document.options().sets.size(), 1);
        QCOMPARE(galleryCharts(bench.document.view()).first().name, "Building");
    }

    void aNewWindowKeepsTheFirstOpen() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.press("Ctrl+N");
        QList<QWidget*> others = QApplication::topLevelWidgets();
        others.removeIf(
            [&](QWidget* window) { return window == &bench.window || !window->inherits("QMainWindow"); });
        QCOMPARE(others.size(), 1);
        QVERIFY(bench.document.isOpen());
        delete others.first();
    }

    void theChartThatIsAddedIsTheOneChosenInTheList() {
        WindowBench bench;
        bench.document.setContents({exportSample({"Old", "New"}, 30)});
        bench.press("Ctrl+2");
        clickRow(bench.find<QTableView>("gallery"), 0);
        auto& list = bench.find<JumpList>();
        clickRow(list, 11);
        bench.press("F4");
        QCOMPARE(chartOfPin(bench, 0).title, "Test 12");
        clickRow(list, 14, 0, Qt::ControlModifier);
        bench.press("F4");
        QCOMPARE(articleOf(bench).pins.size(), 3);
        QCOMPARE(chartOfPin(bench, 2).title, "Test 15");
    }
};

BENCHLOUPE_TEST(WindowArticleTest)
#include "window_article_test.moc"
