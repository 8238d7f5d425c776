#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/saving.h"
#include "models/system/system.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QComboBox>
#include <QtWidgets>

namespace benchloupe::testing {

class WindowOpeningTest : public QObject {
    Q_OBJECT

    static constexpr int newColumn = 3;
    const QStringList m_twoRuns{"Old", "New"};
    const QByteArray m_thirdRun = "Test,Unit,Better,Newer\nCompile,s,lower,40\n";

    static bool offersReload(const WindowBench& bench) {
        return eventually([&] { return bench.find<QWidget>("notice").isVisible(); });
    }

private slots:
    void opensFromTheStartPageByKeyboardAndRemembersTheFile() {
        WindowBench bench;
        QVERIFY(bench.findSpoken<QWidget>("Start page").isVisible());
        bench.press("Space");
        bench.pickFile(bench.write("review.csv", twoRunTable()));
        QCOMPARE(bench.label("counts"), "2 of 2 results · 2 runs");
        QCOMPARE(bench.window.pages().currentPage(), ResultPages::Page::Overview);
        QVERIFY(bench.window.windowTitle().startsWith("review"));

        bench.press("Ctrl+W");
        QVERIFY(!bench.document.isOpen());
        clickRow(bench.findSpoken<QListView>("Recent"), 0);
        bench.settle();
        QCOMPARE(bench.runNames(), m_twoRuns);

        bench.openExample();
        bench.choose({"File", "Open recent", "review"});
        bench.settle();
        QCOMPARE(bench.runNames(), m_twoRuns);
    }

    void theStartPageListsExamplesAndSavedResults() {
        const QString saved = homeFolder() + "/.phoronix-test-suite";
        const auto tidy = qScopeGuard([&] { QDir(saved).removeRecursively(); });
        writeFile(saved + "/test-results/mine/composite.xml", toPtsXml(exportSample({"Mine"}, 2)));
        WindowBench bench;
        auto& list = bench.findSpoken<QListView>("Saved by the Phoronix Test Suite");
        clickRow(list, int(columnTexts(list, 0).indexOf("Storage review")));
        bench.settle();
        QCOMPARE(bench.runNames(), QStringList{"Mine"});
        QCOMPARE(bench.window.pages().currentPage(), ResultPages::Page::Charts);

        bench.press("Ctrl+W");
        clickRow(bench.findSpoken<QListView>("Examples"), 0);
        bench.settle();
        QCOMPARE(bench.label("counts"), "37 of 37 results · 2 runs");
    }

    void aDropOpensOnTheLeftAndAddsOnTheRight() {
        WindowBench bench;
        const QString two = bench.write("two.csv", twoRunTable());
        const QString third = bench.write("third.csv", m_thirdRun);
        bench.drop({two}, 0.75);
        QCOMPARE(bench.runNames(), m_twoRuns);
        bench.drop({third}, 0.25);
        QCOMPARE(bench.runNames(), QStringList{"Newer"});
        bench.drop({two}, 0.75);
        QCOMPARE(bench.runNames(), (QStringList{"Newer", "Old", "New"}));
    }

    void pastesATable() {
        WindowBench bench;
        QGuiApplication::clipboard()->setText(twoRunTable().replace(',', '\t'));
        bench.press("Ctrl+V");
        bench.settle();
        QCOMPARE(columnTexts(bench.table(), newColumn), (QStringList{"50", "300"}));
        QGuiApplication::clipboard()->setText(m_thirdRun);
        bench.press("Ctrl+Shift+V");
        bench.settle();
        QCOMPARE(bench.runNames(), (QStringList{"Old", "New", "Newer"}));
    }

    void addedRunsAreOneStepOfUndo() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.choose({"File", "Add runs"});
        bench.pickFile(bench.write("third.csv", m_thirdRun));
        QCOMPARE(columnTexts(bench.table(), 5), (QStringList{"40", ""}));
        bench.press("Ctrl+Z");
        QCOMPARE(bench.runNames(), m_twoRuns);
    }

    void aBadFileLeavesTheOpenOne() {
        WindowBench bench;
        bench.openExample();
        bench.click("hide-noisy");
        bench.press("Ctrl+O");
        bench.pickFile(bench.write("&lt;empty.xml", {}));
        const QMessageBox& problem = WindowBench::dialog<QMessageBox>();
        QVERIFY(problem.text().contains("&lt;empty.xml"));
        QCOMPARE(problem.textFormat(), Qt::PlainText);
        WindowBench::answer("OK");
        QCOMPARE(bench.label("counts"), "35 of 37 results · 2 runs");
    }

    void aCancelledLoadLeavesTheOpenFile() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.window.loader().open({bench.write("third.csv", m_thirdRun)});
        bench.find<QAbstractButton>("cancel-loading").click();
        QVERIFY(!bench.window.loader().isLoading());
        bench.press("F5");
        bench.settle();
        QCOMPARE(bench.runNames(), m_twoRuns);
    }

    void aChangedFileReloadsAndKeepsTheView() {
        WindowBench bench;
        bench.open(bench.write("live.csv", twoRunTable()));
        QTableView& table = bench.table();
        bench.click("geomean");
        clickRow(table, 1);
        bench.write("live.csv", twoRunTable(4000));
        QVERIFY(eventually([&] { return columnTexts(table, newColumn).contains("4,000"); }));
        QVERIFY(bench.document.options().geomean && table.isVisible() && !bench.window.isWindowModified());
        QCOMPARE(testing::numbers(bench.window.pages().selectedRows()), QList{1});
    }

    void aHalfWrittenFileNeverReplacesTheView_data() {
        QTest::addColumn<double>("share");
        QTest::newRow("empty") << 0.0;
        QTest::newRow("some whole results") << 0.7;
    }

    void aHalfWrittenFileNeverReplacesTheView() {
        QFETCH(const double, share);
        WindowBench bench;
        bench.open(bench.write("composite.xml", toPtsXml(exportSample(m_twoRuns, 8))));
        const QByteArray longer = toPtsXml(exportSample(m_twoRuns, 9));
        bench.write("composite.xml", longer.left(qsizetype(double(longer.size()) * share)));
        QVERIFY(offersReload(bench));
        QCOMPARE(bench.label("counts"), "8 of 8 results · 2 runs");
        bench.write("composite.xml", longer);
        QVERIFY(eventually([&] { return bench.label("counts") == "9 of 9 results · 2 runs"; }));
        QVERIFY(!bench.find<QWidget>("notice").isVisible());
    }

    void unsavedEditsOutliveAChangeOnDisk() {
        WindowBench bench;
        bench.open(bench.write("live.csv", twoRunTable()));
        bench.press("F6 F2");
        bench.type("Mine");
        bench.press("Return");
        bench.write("live.csv", twoRunTable(4000));
        QVERIFY(eventually([&] {
            return columnTexts(bench.table(), newColumn) == QStringList{"50", "4,000"};
        }));
        QCOMPARE(bench.runNames().first(), "Mine");
        QVERIFY(bench.window.isWindowModified());
        bench.press("Ctrl+Z");
        QCOMPARE(bench.runNames().first(), "Old");
        QCOMPARE(columnTexts(bench.table(), newColumn), (QStringList{"50", "4,000"}));
    }

    void theNoteOnUndecodableBytesOffersEncodings() {
        WindowBench bench;
        bench.open(bench.write("excel.csv", "Test,Unit,Caf\xe9,Tea\nBrew,s,1,2\n"));
        bench.click("remedy");
        QVERIFY(WindowBench::dialog().findChild<QComboBox*>()->currentText().startsWith("Windows-1252"));
        WindowBench::answer("OK");
        bench.settle();
        QCOMPARE(bench.runNames(), (QStringList{"Café", "Tea"}));
        QVERIFY(bench.find<QWidget>("notice").isHidden());
    }

    void flagsSurviveAReload() {
        WindowBench bench;
        bench.window.loader().open({bench.write("live.csv", twoRunTable(400))},
                                   [](ViewOptions& options) { options.match = "Serve"; },
                                   {.corrections = {{"lower-is-better", QStringList{"Serve"}}}});
        bench.settle();
        const QTableView& table = bench.table();
        QCOMPARE(columnTexts(table, newColumn + 1), QStringList{"+100.0%"});
        bench.write("live.csv", twoRunTable(1000));
        QVERIFY(eventually([&] { return columnTexts(table, newColumn) == QStringList{"1,000"}; }));
        QCOMPARE(columnTexts(table, newColumn + 1), QStringList{"+400.0%"});
    }
};

BENCHLOUPE_TEST(WindowOpeningTest)

} // namespace benchloupe::testing

#include "window_opening_test.moc"
