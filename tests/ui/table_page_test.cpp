#include "tests/support/made_sets.h"
#include "tests/support/testing.h"
#include "tests/ui/pages_bench.h"

#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

using namespace benchloupe;
using namespace benchloupe::testing;

class TablePageTest : public QObject {
    Q_OBJECT

    enum Column { Name, Unit, Base, Patched, PatchedChange, Other, OtherChange };
    static constexpr auto page = ResultPages::Page::Table;

    static QTableView& tableOf(const PagesBench& bench) { return bench.find<QTableView>("resultTable"); }

    static void clickHeading(QTableView& table, int column) {
        QHeaderView& header = *table.horizontalHeader();
        table.scrollTo(table.model()->index(0, column));
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 12});
    }

private slots:
    void sortsNumbersAsNumbersWithBlanksLast() {
        const PagesBench bench(threeRunSet(), page);
        QTableView& table = tableOf(bench);
        clickHeading(table, Patched);
        QCOMPARE(columnTexts(table, Patched), (QStringList{"800", "150", "10", "9", ""}));
        clickHeading(table, Patched);
        QCOMPARE(columnTexts(table, Patched), (QStringList{"9", "10", "150", "800", ""}));
        clickHeading(table, Patched);
        QCOMPARE(columnTexts(table, Patched), (QStringList{"150", "800", "10", "9", ""}));
        QCOMPARE(bench.document.options(), ViewOptions());
        QVERIFY(bench.pages.selectedRows().isEmpty());
    }

    void theLegendNamesTheErrorOnlyWhereThereIsOne() {
        const auto legendOf = [](ResultSet set) {
            return PagesBench(std::move(set), page).find<QLabel>("tableLegend").text();
        };
        QVERIFY(legendOf(threeRunSet())
                    .startsWith("± standard error. Change is that of the value, against Base:"));
        QVERIFY(legendOf(made::set({"old", "new"}, {made::rate("A", made::values({1, 2}))}))
                    .startsWith("Change is that of the value, against old:"));
        QCOMPARE(legendOf(made::set({"old"}, {made::rate("A", made::values({1}))})), QString());
    }

    void eachOfManyColumnsShowsItsOwnRun() {
        QStringList runs;
        QList<double> values;
        for (int run = 0; run < 150; ++run) {
            runs.append("Run " + QString::number(run));
            values.append(100 + run);
        }
        const PagesBench bench(made::set(runs, {made::rate("A", made::values(values))}), page);
        const QTableView& table = tableOf(bench);
        QCOMPARE(table.model()->columnCount(), 301);
        for (int run = 1; run < 150; ++run) {
            QCOMPARE(columnTexts(table, 2 * run + 1), QStringList{QString::number(100 + run)});
            QCOMPARE(columnTexts(table, 2 * run + 2), QStringList{QString("+%1.0%").arg(run)});
        }
    }

    void sortsByChangeAndByName() {
        const PagesBench bench(threeRunSet(), page);
        QTableView& table = tableOf(bench);
        clickHeading(table, OtherChange);
        QCOMPARE(columnTexts(table, OtherChange), (QStringList{"+20.0%", "0.0%", "−10.0%", "", ""}));
        clickHeading(table, OtherChange);
        QCOMPARE(columnTexts(table, OtherChange), (QStringList{"−10.0%", "0.0%", "+20.0%", "", ""}));
        clickHeading(bench.find<QTableView>("resultColumn"), Name);
        QCOMPARE(columnTexts(table, Name), (QStringList{"Apache", "Build", "Redis", "Redis", "Zstd"}));
    }

    void sortsFromTheKeyboard() {
        const PagesBench bench(threeRunSet(), page);
        QTableView& table = tableOf(bench);
        QTest::keyClick(&table, Qt::Key_Down);
        QTest::keyClick(&table, Qt::Key_Right);
        QTest::keyClick(&table, Qt::Key_Right);
        QVERIFY(chooseFromMenu(table, "Sort by Base"));
        QCOMPARE(columnTexts(table, Base), (QStringList{"1,000", "100", "50", "20", "9"}));
    }

    void coloursOnlyRealDifferences() {
        const PagesBench bench(threeRunSet(), page);
        const QTableView& table = tableOf(bench);
        const QImage image = table.viewport()->grab().toImage();
        const auto fill = [&](int row, int column) {
            return image.pixelColor(table.visualRect(table.model()->index(row, column)).topLeft() +
                                    QPoint(3, 3));
        };
        QVERIFY(fill(0, PatchedChange).green() > fill(0, PatchedChange).red());
        QVERIFY(fill(1, PatchedChange).red() > fill(1, PatchedChange).green());
        QCOMPARE(fill(3, PatchedChange), table.palette().base().color());
        QCOMPARE(fill(1, Patched), table.palette().base().color());
    }

    void detailsGiveSamplesIntervalAndNormalizedValue() {
        const PagesBench bench(threeRunSet(), page);
        QTest::keyClick(&bench.find<QCheckBox>("detailedTable"), Qt::Key_Space);
        const QTableView& table = tableOf(bench);
        // Half the time is twice the performance.
        QCOMPARE(columnTexts(table, Patched, Qt::AccessibleTextRole)[2],
                 "10, ±0.1%, n = 3, SD = 0.010000, normalized = 2.000");
        // 2 × exp(±2.776 × √2 × 0.001 / √3). With t = 849 and 4 degrees of freedom, p is about 6 / t⁴.
        QCOMPARE(columnTexts(table, PatchedChange, Qt::AccessibleTextRole)[2],
                 "−50.0%, better, −50.1% to −49.9%, p = 1.2e-11, q = 4.6e-11");
    }

    void selectionFollowsItsResults() {
        PagesBench bench(threeRunSet(), page);
        QTableView& table = tableOf(bench);
        clickRow(table, 1, Base);
        clickRow(bench.find<QTableView>("resultColumn"), 4, Name, Qt::ControlModifier);
        clickHeading(table, Base);
        QCOMPARE(bench.selectedResults(), (QStringList{"Redis SET", "Apache"}));
        QCOMPARE(testing::numbers(bench.pages.selectedRows()), (QList<int>{0, 2}));
        bench.change([](ViewOptions& options) { options.exclude = "redis"; });
        QCOMPARE(bench.selectedResults(), QStringList{"Apache"});
        bench.change([](ViewOptions& options) { options.exclude.clear(); });
        QCOMPARE(bench.selectedResults(), (QStringList{"Redis SET", "Apache"}));
        bench.document.setContents({.set = threeRunSet()});
        bench.pages.showPage(page);
        QVERIFY(bench.selectedResults().isEmpty());
    }

    void namesHeadingsAndGeomeanStayPut() {
        PagesBench bench(manyResultSet(200, {"a", "b", "c", "d", "e", "f", "g", "h"}), page);
        bench.change([](ViewOptions& options) { options.geomean = true; });
        QTableView& table = tableOf(bench);
        QTableView& names = bench.find<QTableView>("resultColumn");
        const QImage corner = names.horizontalHeader()->grab().toImage();
        QTest::keyClick(&table, Qt::Key_End, Qt::ControlModifier);
        QVERIFY(table.horizontalScrollBar()->value() > 0);
        QCOMPARE(names.horizontalHeader()->grab().toImage(), corner);
        QCOMPARE(names.columnViewportPosition(Name), 0);
        QCOMPARE(names.viewport()->mapTo(&table, QPoint(0, names.rowViewportPosition(199))),
                 table.viewport()->mapTo(&table, QPoint(0, table.rowViewportPosition(199))));
        // √(1.10 × 1.01)
        QCOMPARE(table.model()->headerData(3, Qt::Horizontal, Qt::AccessibleDescriptionRole), "1.054");
        for (int column = table.model()->columnCount() - 2; column > 0; --column) {
            QTest::keyClick(&table, Qt::Key_Left);
            QVERIFY(table.columnViewportPosition(column) >= names.width());
        }
    }

    void scrollPositionFollowsTheTopResult() {
        PagesBench bench(manyResultSet(200), page);
        QTableView& table = tableOf(bench);
        table.verticalScrollBar()->setValue(100 * table.rowHeight(0) + 7);
        bench.change([](ViewOptions& options) { options.hideLittleChange = true; });
        QCOMPARE(bench.document.view().result(RowIndex(table.rowAt(0))).options.text(), "Case 100");
        QCOMPARE(table.rowViewportPosition(50), -7);
        bench.change([](ViewOptions& options) { options.match = "nothing has this"; });
        QTest::mouseClick(bench.pages.currentWidget()->findChild<QPushButton*>("emptyRemedy"),
                          Qt::LeftButton);
        QCOMPARE(table.rowViewportPosition(100), -7);
    }

    void copiesForASpreadsheetAndAsMarkdown() {
        const PagesBench bench(threeRunSet(), page);
        QTableView& table = tableOf(bench);
        clickRow(table, 1, Base);
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].count('\t'), lines[1].count('\t'));
        QVERIFY(lines[1].split('\t').contains("1000") && lines[1].split('\t').contains("800"));
        QVERIFY(chooseFromMenu(table, "Copy as Markdown"));
        const QString markdown = QGuiApplication::clipboard()->text();
        QVERIFY(markdown.startsWith('|') && markdown.contains("SET") && !markdown.contains("GET"));
    }

    void enterAndDoubleClickOpenTheChart() {
        PagesBench bench(threeRunSet(), page);
        QTableView& table = tableOf(bench);
        clickRow(table, 3, Base);
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(bench.pages.currentPage(), ResultPages::Page::Charts);
        QCOMPARE(bench.selectedResults(), QStringList{"Zstd Level"});
        bench.pages.showPage(page);
        QTableView& names = bench.find<QTableView>("resultColumn");
        clickRow(names, 2);
        QTest::mouseDClick(names.viewport(), Qt::LeftButton, {},
                           names.visualRect(names.currentIndex()).center());
        QCOMPARE(bench.pages.currentPage(), ResultPages::Page::Charts);
        QCOMPARE(bench.selectedResults(), QStringList{"Build"});
    }

    void groupsHeadTheirRuns() {
        PagesBench bench(
            manyResultSet(3, {"XFS: old", "XFS: new", "ZFS: old", "ZFS: new", "NFS: old", "NFS: new"}), page);
        const QTableView& table = tableOf(bench);
        QCOMPARE(table.model()->headerData(6, Qt::Horizontal), "new");
        QCOMPARE(table.model()->headerData(7, Qt::Horizontal, Qt::AccessibleTextRole), "Change of ZFS: new");
        // 130 against 120
        QCOMPARE(columnTexts(table, 7)[0], "+8.3%");
        const int grouped = table.horizontalHeader()->height();
        bench.change([](ViewOptions& options) { options.grouping = Grouping::Off; });
        QVERIFY(table.horizontalHeader()->height() < grouped);
    }

    void namesStayPlainInToolTips() {
        ResultSet set = threeRunSet();
        set.runs[1].name = set.results[0].title = "<img src=x> & <b>co</b>";
        const PagesBench bench(set, page);
        QTableView& table = tableOf(bench);
        QTableView& names = bench.find<QTableView>("resultColumn");
        QVERIFY(toolTipAt(*names.viewport(), {20, 10}).contains(set.results[0].title));
        const int x = table.columnViewportPosition(Patched) + 20;
        QVERIFY(
            toolTipAt(*table.viewport(), {x, table.rowViewportPosition(2) + 10}).contains(set.runs[1].name));
        QVERIFY(toolTipAt(*table.horizontalHeader()->viewport(), {x, 10}).startsWith(set.runs[1].name));
    }
};

BENCHLOUPE_TEST(TablePageTest)
#include "table_page_test.moc"
