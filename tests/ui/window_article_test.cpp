#include "charts/export/saved_exports.h"
#include "tests/support/command_run.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/pages/result_pages.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

using namespace benchloupe;
using namespace benchloupe::testing;

class WindowArticleTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleIsUndoneSavedAndSurvivesAReload() {
        WindowBench bench;
        const QString path = bench.write("two.csv", twoRunTable());
        bench.open(path);
        QVERIFY(bench.window.findChild<QWidget*>("inspector") == nullptr);
        bench.press("F4 Ctrl+2");
        bench.find<QLineEdit>("chart-title").setFocus();
        bench.type("Faster builds");
        const auto title = [&] { return buildChart(bench.document.view(), {.row = 0}).title; };
        QCOMPARE(title(), "Faster builds");
        QCOMPARE(buildChart(bench.document.view(), {.row = 1}).title, "Serve");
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
        QCOMPARE(
            runProgram({"export", bench.folder.filePath("work.benchloupe"), "--out", out, "--format", "svg"})
                .status,
            0);
        QVERIFY(contentsOf(out + "/compile.svg").contains("Faster builds"));
    }

    void shortcutsWorkInTheFilterField() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.press("Ctrl+F");
        bench.type("Ser");
        bench.press("Ctrl+E");
        QCOMPARE(WindowBench::dialog().windowTitle(), "Export charts");
    }

    void aRetestBringsEverySavedExportUpToDate() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.document.changeOptions([](ViewOptions& options) {
            options.prices = {{"Old", 100}, {"New", 250}};
        });
        const QString out = bench.folder.filePath("web");
        bench.press("Ctrl+E");
        QDialog& dialog = WindowBench::dialog();
        dialog.findChild<QAbstractButton*>("allCharts")->click();
        dialog.findChild<QLineEdit*>("destination")->setText(out);
        dialog.findChild<QLineEdit*>("exportName")->setText("Web");
        dialog.findChild<QPushButton*>("export")->click();
        QVERIFY(eventually([&] {
            return QFile::exists(out + "/serve.png") &&
                   !savedExportsIn(bench.document.exportSettings()).isEmpty();
        }));
        if (QWidget* open = QApplication::activeModalWidget()) {
            open->close();
        }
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
        QCOMPARE(runProgram({"export", work, "--job", "web", "--out", out + "2"}).status, 0);
        QCOMPARE(contentsOf(out + "2/serve.png"), contentsOf(out + "/serve.png"));
        const CommandRun unknown = runProgram({"export", work, "--job", "video"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("Web"));
    }

    void exportingAgainAsksBeforeItShowsAnUntickedRun() {
        WindowBench bench;
        bench.document.setContents(
            {exportSample({"Old", "New", "Prototype"}, 1),
             {},
             withSavedExports({}, {{"Web", bench.folder.filePath("web"), {.format = ImageFormat::Svg}}})});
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

    void theInspectorFollowsTheChartInSight() {
        WindowBench bench;
        bench.document.setContents({exportSample({"Old", "New"}, 30)});
        bench.press("F4 Ctrl+2");
        const auto& title = bench.find<QLineEdit>("chart-title");
        QCOMPARE(title.placeholderText(), "Test 1");
        bench.find<QTableView>("gallery").verticalScrollBar()->setValue(2000);
        QVERIFY(title.placeholderText() != "Test 1");
    }
};

BENCHLOUPE_TEST(WindowArticleTest)
#include "window_article_test.moc"
