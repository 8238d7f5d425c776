#include "models/items/system_table_model.h"
#include "tests/support/testing.h"
#include "tests/ui/pages_bench.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

using namespace benchloupe;
using namespace benchloupe::testing;

class SystemsPageTest : public QObject {
    Q_OBJECT

    static constexpr auto page = ResultPages::Page::Systems;

private slots:
    void differencesComeFirstAndNoValueIsRepeated() {
        const PagesBench bench(threeRunSet(), page);
        const auto& model = bench.find<SystemTableModel>();
        QCOMPARE(model.line(0).name, "Differences");
        QCOMPARE(model.cellsOf({}), (QList<QStringList>{{"Kernel", "Base, Other", "Linux 6.1 generic"},
                                                        {"Kernel", "Patched", "Linux 6.2 generic"},
                                                        {"Processor", "All runs", "Example 9000"}}));
        QCOMPARE(model.line(2).marks, (QList<TextSpan>{{6, 3}}));
        QTableView& table = bench.find<QTableView>("systemTable");
        clickRow(table, 2);
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "Kernel\tPatched\tLinux 6.2 generic");
    }

    void aWholeGroupGoesByItsName() {
        ResultSet set =
            manyResultSet(2, {"XFS: old", "XFS: new", "ZFS: old", "ZFS: new", "NFS: old", "NFS: new"});
        for (Run& run : set.runs) {
            run.software = {{"Kernel", run.name == "NFS: new"     ? "6.2"
                                       : run.name.startsWith('X') ? "6.0"
                                                                  : "6.1"}};
        }
        const PagesBench bench(set, page);
        QCOMPARE(bench.find<SystemTableModel>().cellsOf({}),
                 (QList<QStringList>{{"Kernel", "XFS (all runs)", "6.0"},
                                     {"Kernel", "ZFS: old, ZFS: new, NFS: old", "6.1"},
                                     {"Kernel", "NFS: new", "6.2"}}));
    }

    void whatDiffersWithinAGroupComesBeforeWhatTellsGroupsApart() {
        ResultSet set = manyResultSet(2, {"Xeon: old", "Xeon: new", "EPYC: old", "EPYC: new"});
        for (Run& run : set.runs) {
            run.hardware = {{"Processor", run.name.left(4)}};
            run.software = {{"Kernel", run.name.endsWith("new") ? "Linux 6.2" : "Linux 6.1"}};
        }
        const PagesBench bench(set, page);
        QCOMPARE(columnTexts(bench.find<QTableView>("systemTable"), 0),
                 (QStringList{"Differences", "Kernel", "", "Between groups", "Processor", ""}));
        const auto& model = bench.find<SystemTableModel>();
        QVERIFY(!model.line(1).marks.isEmpty() && model.line(4).marks.isEmpty());
    }

    void aLargeMajorityIsCountedAndComesLast() {
        ResultSet set = manyResultSet(1, {"A", "B", "C", "D", "E", "F", "G", "H"});
        for (Run& run : set.runs) {
            run.software = {{"Kernel", run.name == "C" ? "6.2" : "6.1"}};
        }
        const PagesBench bench(set, page);
        QCOMPARE(bench.find<SystemTableModel>().cellsOf({}),
                 (QList<QStringList>{{"Kernel", "C", "6.2"}, {"Kernel", "The other 7 runs", "6.1"}}));
    }

    void longNotesWrap() {
        ResultSet set = threeRunSet();
        set.runs[1].software[0].value = QString("--enable-something ").repeated(40);
        const PagesBench bench(set, page);
        const QTableView& table = bench.find<QTableView>("systemTable");
        QVERIFY(table.rowHeight(2) > 4 * table.rowHeight(1));
    }

    void theCommandIsReadyToCopy() {
        ResultSet set = threeRunSet();
        PagesBench bench(set, page);
        QPushButton& button = bench.find<QPushButton>("copyCommand");
        QVERIFY(!button.isVisible() && !bench.find<QPushButton>("logs").isVisible());
        set.referenceId = "2001019-AB-EXAMPLE0001";
        bench.document.setContents({set});
        bench.pages.showPage(page);
        QVERIFY(button.isVisible());
        QTest::mouseClick(&button, Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "phoronix-test-suite benchmark 2001019-AB-EXAMPLE0001");
    }

    void logsCanBeReadAndSearched() {
        ResultSet set = threeRunSet();
        set.logs = {{set.runs[0].id, set.results[0].id, "output", "100 requests"},
                    {set.runs[0].id, {}, "cpuinfo", "cores: 8\nflags: <b>sse</b>\nflags: avx"},
                    {set.runs[2].id, {}, "dmesg", "booted"},
                    {set.runs[2].id, {}, "cpuinfo", "cores: 4"}};
        const PagesBench bench(set, page);
        QTest::mouseClick(&bench.find<QPushButton>("logs"), Qt::LeftButton);
        const QDialog& viewer = bench.find<QDialog>();
        const auto& logs = *viewer.findChild<QListView*>("logList");
        const QAbstractItemModelTester tester(logs.model());
        const auto& text = *viewer.findChild<QPlainTextEdit*>();
        QCOMPARE(columnTexts(logs, 0), (QStringList{"cpuinfo", "Redis (GET): output"}));
        QCOMPARE(text.toPlainText(), set.logs[1].text);
        QTest::keyClicks(viewer.findChild<QLineEdit*>(), "flags");
        QCOMPARE(text.textCursor().blockNumber(), 1);
        QTest::keyClick(viewer.findChild<QLineEdit*>(), Qt::Key_Return);
        QCOMPARE(text.textCursor().blockNumber(), 2);
        QTest::keyClick(viewer.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(text.toPlainText(), "cores: 4");
    }
};

BENCHLOUPE_TEST(SystemsPageTest)
#include "systems_page_test.moc"
