#include "models/document/recovery.h"
#include "models/formats/registry.h"
#include "models/system/system.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QMessageBox>
#include <QRandomGenerator>

namespace benchloupe {

class WindowSafetyTest : public QObject {
    Q_OBJECT

    static void retitle(Document& document, const QString& title) {
        document.edit({"Retitle", Edit::Kind::Retitle, {{"title", title}}});
    }

    static QDir copies() { return {userDataFolder() + "/benchloupe/recovery"}; }

    static void saveAs(testing::WindowBench& bench, const QString& path) {
        bench.press("Ctrl+Shift+S");
        bench.pickFile(path);
    }

private slots:
    void init() { copies().removeRecursively(); }

    void aSecondWindowAsksBeforeItReplacesASave() {
        testing::WindowBench bench;
        bench.open(bench.write("two.csv", testing::twoRunTable()));
        const QString path = bench.folder.filePath("work.benchloupe");
        saveAs(bench, path);
        retitle(bench.document, "Mine");
        const QByteArray theirs = testing::contentsOf(path).replace("\"two\"", "\"Theirs\"");
        testing::writeFile(path, theirs);
        bench.press("Ctrl+S");
        QVERIFY(testing::WindowBench::dialog<QMessageBox>().text().contains("another window"));
        testing::WindowBench::answer("Save as…");
        bench.pickFile(bench.folder.filePath("mine.benchloupe"));
        QCOMPARE(testing::contentsOf(path), theirs);
        QVERIFY(testing::contentsOf(bench.folder.filePath("mine.benchloupe")).contains("Mine"));
    }

    void typedPricesAreAnEdit() {
        testing::WindowBench bench;
        bench.open(bench.write("two.csv", testing::twoRunTable()));
        bench.choose({"View", "Runs", "Price…"});
        bench.type("100");
        bench.press("Return");
        QVERIFY(!bench.window.close());
        testing::WindowBench::answer("Cancel");
        bench.press("Ctrl+Z");
        QVERIFY(bench.document.options().prices.isEmpty() && !bench.window.isWindowModified());
    }

    void workIsOfferedAfterAnEndWithoutClosing() {
        {
            testing::WindowBench bench;
            bench.open(bench.write("two.csv", testing::twoRunTable()));
            bench.window.recovery().setInterval(1);
            retitle(bench.document, "Unsaved");
            QTRY_COMPARE(copies().entryList({"*.benchloupe"}).size(), 1);
            QVERIFY(Recovery::abandonedCopies().isEmpty());
        }
        testing::WindowBench bench;
        bench.window.offerRecovery(Recovery::abandonedCopies());
        testing::WindowBench::answer("Recover");
        QCOMPARE(bench.document.title(), "Unsaved");
        QVERIFY(bench.window.isWindowModified());
        saveAs(bench, bench.folder.filePath("kept.benchloupe"));
        QVERIFY(copies().entryList(QDir::Files).isEmpty());
    }

    void editsFollowTheirRunsThroughAReload() {
        testing::WindowBench bench;
        bench.open(bench.write("live.csv", "Test,Unit,A,B\nX,ms,1,2\nY,ms,3,4\n"));
        bench.document.edit(editOfRuns("Rename", bench.document.view(), {RunId(1)}, {{"name", "Mine"}}));
        bench.document.edit(Edit{"Annotate", Edit::Kind::ChangeResults, {{"annotation", "Of Y"}}}.of(
            bench.document.view(), QList{ResultId(1)}));
        bench.window.loader().add({bench.write("more.csv", "Test,Unit,C\nX,ms,5\n")});
        bench.settle();
        bench.document.edit(editOfRuns("Rename", bench.document.view(), {RunId(2)}, {{"name", "Added"}}));
        bench.write("live.csv", "Test,Unit,First,A,B\nW,ms,1,1,1\nX,ms,1,1,2\nY,ms,1,3,4\n");
        QTRY_COMPARE(bench.runNames(), (QStringList{"First", "A", "Mine", "Added"}));
        QCOMPARE(bench.document.set().results[2].annotation, "Of Y");
        QCOMPARE(bench.document.edits().edits().size(), 4);
    }

    void aFolderIsWatchedAsDeepAsItIsSearched() {
        testing::WindowBench bench;
        const auto saved = [](const QByteArray& run) {
            return "<PhoronixTestSuite><Result><Title>T</Title><Data><Entry><Identifier>" + run +
                   "</Identifier><Value>1</Value></Entry></Data></Result></PhoronixTestSuite>";
        };
        bench.write("all/x/one/composite.xml", saved("one"));
        bench.open(bench.folder.filePath("all"));
        bench.write("all/x/deep/two/composite.xml", saved("two"));
        QTRY_COMPARE(bench.runNames().size(), 2);
    }

    void aFolderThatReplacesAnotherIsWatchedToo() {
        testing::WindowBench bench;
        const auto table = [](const QByteArray& run) -> QByteArray {
            return "Test,Old (s)," + run + " (s)\nx,2,1\n";
        };
        bench.write("all/night/a.csv", table("First"));
        bench.write("next/a.csv", table("Second"));
        bench.open(bench.folder.filePath("all"));
        QDir folder(bench.folder.path());
        if (!folder.rename("all/night", "earlier")) {
            QSKIP("This system does not rename a folder that is watched.");
        }
        QVERIFY(folder.rename("next", "all/night"));
        QTRY_VERIFY(bench.runNames().contains("Second"));
        bench.write("all/night/a.csv", table("Third"));
        QTRY_VERIFY(bench.runNames().contains("Third"));
    }

    void savingAsXmlSaysThatHiddenRunsAreInIt() {
        testing::WindowBench bench;
        bench.open(bench.write("two.csv", testing::twoRunTable()));
        bench.document.setOptions({.hiddenRuns = {"New"}});
        bench.choose({"File", "Save as PTS"});
        bench.pickFile(bench.folder.filePath("out.xml"));
        QVERIFY(testing::WindowBench::dialog<QMessageBox>().text().contains("1 run and 0 results"));
    }

    /// A kill leaves the disk as it is, so each step looks at what a kill would leave.
    void noSequenceLosesAnEditOlderThanTheInterval() {
        testing::WindowBench bench;
        const QString source = bench.write("live.csv", testing::twoRunTable());
        const QString own = bench.folder.filePath("own.benchloupe");
        bench.open(source);
        bench.window.recovery().setInterval(1);
        QRandomGenerator random(5);
        QString lastTitle;
        for (int step = 0; step < 60; ++step) {
            if (const int action = random.bounded(8); action < 4 || step == 0) {
                retitle(bench.document, lastTitle = "Edit " + QString::number(step));
            } else if (action < 7) {
                bench.write("live.csv", testing::twoRunTable(300 + step));
                bench.window.loader().reload();
                bench.settle();
            } else if (step > 30) {
                BackgroundJob().runHere(bench.document.savingTo(own, [] {}));
            }
            QVERIFY(testing::eventually([&] { return bench.window.recovery().isUpToDate(); }));
            const QFileInfoList left = copies().entryInfoList({"*.benchloupe"});
            const FileContents found = loadFiles({left.isEmpty() ? own : left.first().filePath()});
            QCOMPARE(found.set.title, lastTitle);
            QVERIFY(!found.isPartial);
        }
    }
};

BENCHLOUPE_TEST(WindowSafetyTest)

} // namespace benchloupe

#include "window_safety_test.moc"
