#include "tests/support/made_sets.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QtWidgets>

namespace benchloupe {

class WindowArrangingTest : public QObject {
    Q_OBJECT

    const QByteArray m_cube = "Test,gcc-O1,gcc-O2,clang-O1,clang-O2\nx (s),1,2,3,4\n";

    static void pick(testing::WindowBench& bench, const QString& name, const QString& text) {
        auto& box = bench.find<QComboBox>(name);
        QVERIFY(box.isVisible() && box.findText(text) >= 0);
        emit box.activated(box.findText(text));
    }

private slots:
    void twoRunsShowNoneOfTheControls() {
        testing::WindowBench bench;
        bench.open(bench.write("two.csv", testing::twoRunTable()));
        QVERIFY(!bench.find<QComboBox>("compare-by").isVisible() &&
                !bench.find<QComboBox>("group-by").isVisible());
        QVERIFY(std::ranges::none_of(
            bench.window.findChildren<QAbstractButton*>(),
            [](const QAbstractButton* one) { return one->isVisible() && one->text().contains("Factors"); }));
    }

    void theControlsTakeASecondLineOnlyInANarrowWindow() {
        testing::WindowBench bench;
        bench.open(bench.write("cube.csv", m_cube));
        const auto topOf = [&](const char* name) {
            return bench.find<QComboBox>(name).mapTo(&bench.window, QPoint()).y();
        };
        QTRY_VERIFY(topOf("compare-by") > topOf("baseline"));
        bench.press("F4");
        bench.press("Ctrl+M");
        bench.settle();
        QCOMPARE(bench.window.size(), QSize(1024, 640));
        bench.window.resize(1360, 640);
        QTRY_COMPARE(topOf("compare-by"), topOf("baseline"));
        QVERIFY(bench.window.minimumSizeHint().width() <= 1024);
    }

    void choosingTheGroupSwapsTheTwoAndCanBeUndone() {
        testing::WindowBench bench;
        bench.open(bench.write("fs.csv", "Test,ext4: off,ext4: on,xfs: off,xfs: on\nx (s),1,2,3,4\n"));
        QCOMPARE(bench.document.view().groups, (QStringList{"ext4", "xfs"}));
        pick(bench, "compare-by", "ext4, xfs");
        QCOMPARE(bench.document.view().groups, (QStringList{"off", "on"}));
        QCOMPARE(bench.find<QComboBox>("group-by").currentText(), "off, on");
        bench.press("Ctrl+Z");
        QCOMPARE(bench.document.view().groups, (QStringList{"ext4", "xfs"}));
    }

    void anArrangementIsSavedAndTheDataStaysAsRead() {
        testing::WindowBench bench;
        bench.open(bench.write("cube.csv", m_cube));
        pick(bench, "compare-by", "O1, O2");
        bench.findSpoken<QCheckBox>("Keep gcc").click();
        QCOMPARE(bench.document.view().rows.size(), 1);
        bench.press("Ctrl+S");
        bench.pickFile(bench.folder.filePath("kept.benchloupe"));
        bench.open(bench.folder.filePath("kept.benchloupe"));
        QCOMPARE(bench.runNames(), (QStringList{"O1", "O2"}));
        QCOMPARE(made::shown(shownResult(bench.document.view(), 0)), (QList<double>{3, 4}));
        QCOMPARE(bench.document.view().source->runs.size(), 4);
    }

    void anObviousArrangementIsAppliedAndSaid() {
        testing::WindowBench bench;
        bench.open(bench.write("one.csv", "Test,Options,Time (s)\nx,Preset: fast,1\nx,Preset: safe,2\n"));
        QCOMPARE(bench.runNames(), (QStringList{"fast", "safe"}));
        QVERIFY(!bench.document.isModified());
        bench.click("remedy");
        QCOMPARE(bench.runNames(), QStringList{"one"});
    }

    void editRunsTakesAPastedColumnAReplacementAndANewName() {
        testing::WindowBench bench;
        bench.open(bench.write("cube.csv", m_cube));
        bench.choose({"Edit", "Edit runs"});
        auto* table = testing::WindowBench::dialog().findChild<QTableView*>();
        table->setCurrentIndex(table->model()->index(0, 2));
        QApplication::clipboard()->setText("$10\r\n20\r\n");
        QTest::keySequence(table, QKeySequence::Paste);
        bench.findSpoken<QLineEdit>("Find in names").setText("gcc");
        bench.findSpoken<QLineEdit>("Replace with").setText("GCC");
        testing::WindowBench::answer("Replace all");
        table->setCurrentIndex(table->model()->index(0, 4));
        testing::WindowBench::answer("Rename factor…");
        bench.findSpoken<QLineEdit>("Name of the factor").setText("opt");
        testing::WindowBench::answer("OK");
        testing::WindowBench::answer("OK");
        QCOMPARE(bench.document.options().prices, (QMap<QString, double>{{"GCC-O1", 10}, {"GCC-O2", 20}}));
        QCOMPARE(bench.document.view().factors->named("opt")->values, (QStringList{"O1", "O2"}));
        bench.document.undo();
        QVERIFY(bench.document.options().prices.isEmpty() && bench.runNames().first() == u"gcc-O1");
    }
};

BENCHLOUPE_TEST(WindowArrangingTest)

} // namespace benchloupe

#include "window_arranging_test.moc"
