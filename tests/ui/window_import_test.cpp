#include "tests/support/command_run.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QtWidgets>

namespace benchloupe {

class WindowImportTest : public QObject {
    Q_OBJECT

    const QByteArray m_doubtful =
        "Method,Left (ms),Right (ms)\nNative,1,2\nWrapped,2,3\nLifted,2,3\nBoxed,2,3\nHeld,2,3\n";

    static void answerFor(testing::WindowBench& bench, const QString& path, bool remembers) {
        bench.window.loader().open({path});
        const QDialog& dialog = testing::WindowBench::dialog();
        QTRY_COMPARE(dialog.findChildren<QPushButton*>("reading").size(), 2);
        QCOMPARE(dialog.findChildren<QWidget*>("offeredChart").size(), 2);
        dialog.findChild<QCheckBox*>()->setChecked(remembers);
        dialog.findChildren<QPushButton*>("reading").first()->click();
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        bench.settle();
    }

private slots:
    void aPlainTableOpensWithoutAQuestion() {
        testing::WindowBench bench;
        bench.open(bench.write("plain.csv", testing::twoRunTable()));
        QVERIFY(QApplication::activeModalWidget() == nullptr && bench.document.isOpen());
    }

    void theWindowSaysHowATableWasRead() {
        testing::WindowBench bench;
        bench.open(bench.write("t.csv", "Stack,Items,Time (ms)\nLocked,10,2.5\nAtomic,10,1.5\n"));
        QVERIFY2(bench.label("tableReading").contains("“Stack” names the runs"),
                 qPrintable(bench.label("tableReading")));
    }

    void aDoubtIsAskedAndTheAnswerSurvivesReloadingAndSaving() {
        testing::WindowBench bench;
        const QString path = bench.write("doubt.csv", m_doubtful);
        answerFor(bench, path, false);
        QCOMPARE(bench.runNames().size(), 5);
        bench.write("doubt.csv", m_doubtful + "Later,4,5\n");
        bench.press("F5");
        bench.settle();
        QCOMPARE(bench.runNames().size(), 6);

        bench.press("Ctrl+S");
        bench.pickFile(bench.folder.filePath("kept.benchloupe"));
        bench.open(bench.folder.filePath("kept.benchloupe"));
        bench.choose({"File", "Change"});
        QCOMPARE(bench.findSpoken<QComboBox>("Role of Method").currentText(), "Run");
        testing::WindowBench::answer("Cancel");
    }

    void aRoleIsChangedAndCopiedAsFlags() {
        testing::WindowBench bench;
        bench.open(
            bench.write("t.csv", "Algorithm,Size,Time (ms)\nheap,10,1\nmerge,10,2\nheap,99,3\nmerge,99,4\n"));
        bench.choose({"File", "Change"});
        auto& role = bench.findSpoken<QComboBox>("Role of Algorithm");
        QTest::keyClick(&role, Qt::Key_Down);
        QTRY_VERIFY(bench.label("outcome").startsWith("1 run and 4"));
        testing::WindowBench::answer("Copy as command-line flags");
        QCOMPARE(QApplication::clipboard()->text(),
                 "--column Algorithm=test --column Size=option --column 'Time (ms)=metric'");
        testing::WindowBench::answer("Open");
        bench.settle();
        QCOMPARE(bench.document.view().source->runs.size(), 1);
    }

    void whatIsRememberedHoldsInTheWindowAndNeverInACommand() {
        testing::WindowBench bench;
        answerFor(bench, bench.write("one.csv", m_doubtful), true);
        const QString other = bench.write("two.csv", m_doubtful + "Later,4,5\n");
        bench.open(other);
        QCOMPARE(bench.runNames().size(), 6);
        QCOMPARE(testing::runProgram({"show", other}).status, 2);
    }

    void aFolderInDoubtIsListedWithTicks() {
        testing::WindowBench bench;
        bench.write("f/a.csv", testing::twoRunTable());
        bench.write("f/README.md", "|Test|Third (s)|\n|-|-|\n|Compile|5|\n");
        bench.open(bench.folder.filePath("f"));
        testing::WindowBench::dialog().findChild<QStandardItemModel*>()->item(0)->setCheckState(Qt::Checked);
        testing::WindowBench::answer("OK");
        bench.settle();
        QCOMPARE(bench.runNames(), (QStringList{"Old", "New", "Third"}));
    }
};

BENCHLOUPE_TEST(WindowImportTest)

} // namespace benchloupe

#include "window_import_test.moc"
