#include "tests/support/made_log.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include "models/document/taught_recipes.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace benchloupe::testing {

class WindowTeachingTest : public QObject {
    Q_OBJECT

private slots:
    void twoLogsBecomeAComparisonAndAThirdOpensByItself() {
        WindowBench bench;
        settingsFolder("recipes").removeRecursively();
        bench.window.loader().open({bench.write("old.log", acmeLog(1)), bench.write("new.log", acmeLog(2))});
        WindowBench::answer("Show me the numbers…");
        QVERIFY(eventually([&] { return bench.window.findChild<QPlainTextEdit*>("taughtText") != nullptr; }));
        auto& text = bench.find<QPlainTextEdit>("taughtText");
        for (const char* words : {"1200", "login", "10 clients"}) {
            QTextCursor cursor = text.textCursor();
            cursor.setPosition(int(text.toPlainText().indexOf(words)) + 1);
            QTest::mouseClick(text.viewport(), Qt::LeftButton, {}, text.cursorRect(cursor).center());
        }
        bench.findSpoken<QComboBox>("Kind of 10").setCurrentText("is a setting");
        QCOMPARE(text.extraSelections().size(), 9);
        WindowBench::answer("Save and open");
        QVERIFY(eventually([&] { return bench.document.isOpen(); }));
        QCOMPARE(bench.document.set().results.size(), 3);
        QCOMPARE(bench.document.set().results[1].label(), "login (clients: 50)");
        COMPARE_NEAR(bench.document.view().geomean->ratios[1]->ratio, 2, 1e-9);
        bench.open(bench.write("third.log", acmeLog(3)));
        QCOMPARE(bench.document.set().results[2].measurements[0].measured()->value, 1260);
        settingsFolder("recipes").removeRecursively();
    }
};

BENCHLOUPE_TEST(WindowTeachingTest)

} // namespace benchloupe::testing

#include "window_teaching_test.moc"
