#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/saving.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/dialogs/prompts.h"

#include <QtWidgets>

namespace benchloupe::testing {

class WindowEditingTest : public QObject {
    Q_OBJECT

    static QString openThreeRuns(WindowBench& bench) {
        QString path = bench.write("composite.xml", toPtsXml(threeRunSet()));
        bench.open(path);
        return path;
    }

    static void renameFirstRun(WindowBench& bench, const QString& name) {
        bench.press("F6 Home F2");
        bench.type(name);
        bench.press("Return");
    }

private slots:
    void everyEditCanBeUndoneAndRedone() {
        WindowBench bench;
        openThreeRuns(bench);
        const ResultSet original = bench.document.set();
        renameFirstRun(bench, "Stock");
        bench.press("Alt+Down");
        bench.choose({"Edit", "Selected runs", "Colour"});
        WindowBench::dialog<QColorDialog>().setCurrentColor("#123456");
        WindowBench::answer("OK");
        bench.press("F6 End Del");
        bench.choose({"Edit", "Title"});
        bench.type("My review");
        bench.press("Return");
        clickRow(bench.table(), 0);
        bench.choose({"Edit", "Annotate"});
        bench.type("Measured twice");
        WindowBench::answer("OK");
        bench.choose({"Edit", "Which way", "Lower"});
        clickRow(bench.table(), 1);
        bench.press("Del");

        const ResultSet edited = bench.document.set();
        QCOMPARE(edited.runNames(), (QStringList{"Patched", "Stock"}));
        QCOMPARE(edited.runs[1].colour, "#123456");
        QCOMPARE(edited.results[0].annotation, "Measured twice");
        QCOMPARE(edited.results[0].metric.direction, Direction::Lower);
        QCOMPARE(columnTexts(bench.table(), 0), (QStringList{"Redis", "Build", "Zstd", "Apache"}));
        QVERIFY(bench.window.windowTitle().startsWith("My review") && bench.window.isWindowModified());

        constexpr int edits = 8;
        bench.press(QStringList(edits, "Ctrl+Z").join(' '));
        QVERIFY(bench.document.set() == original && !bench.window.isWindowModified());
        bench.press(QStringList(edits, "Ctrl+Shift+Z").join(' '));
        QVERIFY(bench.document.set() == edited);
    }

    void theBaselineStaysThroughRenamingAndReordering() {
        WindowBench bench;
        bench.open(bench.write("three.csv", "Test,Unit,A,base,C\nServe,ops/s,100,200,400\n"));
        QCOMPARE(bench.document.view().baselineName(), "base");
        bench.press("F6 Down Alt+Down");
        QCOMPARE(bench.runNames(), (QStringList{"A", "C", "base"}));
        QCOMPARE(bench.document.view().baselineName(), "base");
        bench.press("F2");
        bench.type("Z");
        bench.press("Return");
        QCOMPARE(bench.document.view().baselineName(), "Z");
    }

    void aTakenNameIsRefused() {
        WindowBench bench;
        openThreeRuns(bench);
        renameFirstRun(bench, "Patched");
        WindowBench::answer("Cancel");
        QCOMPARE(bench.runNames().first(), "Base");
    }

    void savedWorkReopensWithItsView() {
        WindowBench bench;
        openThreeRuns(bench);
        renameFirstRun(bench, "Stock");
        bench.click("hide-incomplete");
        bench.press("Ctrl+S");
        bench.pickFile(bench.folder.filePath("work"));
        QVERIFY(!bench.window.isWindowModified());
        bench.click("normalize");
        QVERIFY(bench.window.isWindowModified());
        bench.press("Ctrl+S");
        bench.settle();
        bench.press("Ctrl+W");
        QVERIFY(!bench.document.isOpen());

        bench.open(bench.folder.filePath("work.benchloupe"));
        QCOMPARE(bench.runNames().first(), "Stock");
        QCOMPARE(bench.label("counts"), "2 of 5 results · 3 runs");
        QVERIFY(bench.find<QAbstractButton>("normalize").isChecked());
    }

    void closingAsksAboutUnsavedWork() {
        WindowBench bench;
        openThreeRuns(bench);
        renameFirstRun(bench, "Stock");
        bench.press("Ctrl+Q");
        WindowBench::answer("Cancel");
        QVERIFY(bench.window.isVisible());

        bench.openExample();
        WindowBench::answer("Save");
        WindowBench::dialog<QFileDialog>().reject();
        QCOMPARE(bench.runNames().first(), "Stock");

        bench.press("Ctrl+Q");
        WindowBench::answer("Save");
        bench.pickFile(bench.folder.filePath("work.benchloupe"));
        QVERIFY(eventually([&] { return !bench.window.isVisible(); }));
        QVERIFY(contentsOf(bench.folder.filePath("work.benchloupe")).contains("Stock"));
    }

    void unsavedWorkCanBeGivenUp() {
        WindowBench bench;
        openThreeRuns(bench);
        renameFirstRun(bench, "Stock");
        bench.window.close();
        WindowBench::answer("Don’t save");
        QVERIFY(eventually([&] { return !bench.window.isVisible(); }));
        QCOMPARE(filesIn(bench.folder.path()), QStringList{"composite.xml"});
    }

    void aFailedSaveKeepsTheWorkOpen() {
        WindowBench bench;
        openThreeRuns(bench);
        const QString path = bench.folder.filePath("work.benchloupe");
        bench.press("Ctrl+S");
        bench.pickFile(path);
        renameFirstRun(bench, "Stock");
        QVERIFY(QFile::remove(path) && QDir().mkpath(path));
        bench.press("Ctrl+W");
        WindowBench::answer("Save");
        bench.settle();
        QVERIFY(WindowBench::dialog<QMessageBox>().text().startsWith("Nothing was saved."));
        QVERIFY(bench.document.isOpen() && bench.window.isWindowModified());
    }

    void aLongSaveCanBeCancelled() {
        WindowBench bench;
        openThreeRuns(bench);
        renameFirstRun(bench, "Stock");
        QSemaphore begun;
        QSemaphore slowDisk;
        QSemaphore ended;
        {
            BackgroundJob job;
            job.start([&, save = bench.document.savingTo(bench.folder.filePath("work.benchloupe"), [] {})](
                          const BackgroundJob::Progress& progress) {
                begun.release();
                slowDisk.acquire();
                const QSemaphoreReleaser atTheEnd(ended);
                return save(progress);
            });
            // A job that is cancelled before it begins never runs.
            begun.acquire();
            waitForJob(&bench.window, job, "Saving", 0);
            WindowBench::answer("Cancel");
            slowDisk.release();
            ended.acquire();
            QVERIFY(!job.isRunning());
        }
        QCOMPARE(filesIn(bench.folder.path()), QStringList{"composite.xml"});
        QVERIFY(bench.window.isWindowModified() && QApplication::activeModalWidget() == nullptr);
    }

    void aSourceIsNeverOverwritten() {
        WindowBench bench;
        const QString source = openThreeRuns(bench);
        const QByteArray before = contentsOf(source);
        renameFirstRun(bench, "Stock");
        bench.choose({"File", "Save as PTS"});
        WindowBench::dialog<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
        bench.pickFile(source);
        QVERIFY(WindowBench::dialog<QMessageBox>().text().contains("never overwritten"));
        WindowBench::answer("OK");
        QCOMPARE(contentsOf(source), before);

        bench.choose({"File", "Save as PTS"});
        bench.pickFile(bench.folder.filePath("copy.xml"));
        QVERIFY(contentsOf(bench.folder.filePath("copy.xml")).contains("<Identifier>Stock</Identifier>"));
    }

    void pricesAddCharts() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        bench.choose({"View", "Runs", "Price…"});
        bench.type("100");
        bench.press("Tab");
        bench.type("250");
        bench.press("Return Ctrl+2");
        QCOMPARE(bench.document.options().prices, (QMap<QString, double>{{"Old", 100}, {"New", 250}}));
        // Two results, each again per dollar, and the scatter plot and the ranking of the whole.
        QCOMPARE(bench.find<QTableView>("gallery").model()->rowCount(), 6);
    }
};

BENCHLOUPE_TEST(WindowEditingTest)

} // namespace benchloupe::testing

#include "window_editing_test.moc"
