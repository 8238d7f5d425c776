#include "models/analysis/view/named_sets.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

namespace benchloupe::testing {

namespace {

/// Each result has a value from the first `measuredRuns`.
void openManyResults(WindowBench& bench, int resultCount, int runCount, int measuredRuns) {
    QStringList runs;
    for (int run = 0; run < runCount; ++run) {
        runs.append("Machine " + QString::number(run));
    }
    QList<Result> results;
    for (int result = 0; result < resultCount; ++result) {
        results.append(made::rate(QString("A workload with the number %1 in its name").arg(result),
                                  made::values(QList<double>(measuredRuns, 10 + result))));
    }
    bench.document.setContents({made::set(runs, results)});
    bench.settle();
}

} // namespace

/// Above 20,000 cells, work on the whole comparison moves to another thread.
class WindowLargeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeTableIsCopiedWhole() {
        WindowBench bench;
        openManyResults(bench, 700, 30, 30);
        QGuiApplication::clipboard()->clear();
        bench.choose({"Edit", "Copy figures for a spreadsheet"});
        QVERIFY(eventually([] { return QGuiApplication::clipboard()->text().count('\n') == 701; }));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
    }

    void aTableOfMillionsOfCellsIsNotCopied() {
        WindowBench bench;
        openManyResults(bench, 1001, 1000, 1);
        QGuiApplication::clipboard()->setText("before");
        bench.choose({"Edit", "Copy figures for a spreadsheet"});
        QVERIFY(WindowBench::dialog<QMessageBox>().text().contains("too many"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "before");
    }

    void aSetTakesAThousandSelectedResults() {
        WindowBench bench;
        openManyResults(bench, 1000, 21, 2);
        bench.press("Ctrl+3 Ctrl+A Ctrl+T");
        QVERIFY(eventually([&] {
            return QApplication::activeModalWidget() != nullptr &&
                   QApplication::activeModalWidget()->findChild<QLineEdit*>() != nullptr;
        }));
        bench.type("All");
        bench.press("Return");
        bench.document.settle();
        const View& view = bench.document.view();
        QCOMPARE(membersAmong(view, namedSets(view.options).value(0), view.rows).size(), 1000);
    }

    void anyOfManyTermsIsFoundAnywhereInAName() {
        const View view = derive(made::set({"a"}, {made::rate("Zlib", made::values({1}), "Level: 9"),
                                                   made::rate("Lz4 Decode", made::values({1})),
                                                   made::rate("Żaba", made::values({1})),
                                                   made::rate("Decompress", made::values({1}))}));
        const auto found = [&](const QString& terms) {
            return membersAmong(view, {{}, terms}, view.rows).size();
        };
        QCOMPARE(found("deco, decode, decodes, zz"), 2);
        QCOMPARE(found("decodes, decomp, el: 9"), 2);
        QCOMPARE(found("ż, 4"), 2);
        QCOMPARE(found("zlibs, lz5"), 0);
    }

    void aLargeExportIsListedInTheBackground() {
        WindowBench bench;
        openManyResults(bench, 700, 30, 30);
        bench.press("Ctrl+3 Down Ctrl+E");
        WindowBench::dialog().findChild<QLineEdit*>("destination")->setText(bench.folder.filePath("charts"));
        WindowBench::answer("Export 1 chart");
        QVERIFY(eventually([&] { return QApplication::activeModalWidget() == nullptr; }));
        QCOMPARE(QDir(bench.folder.filePath("charts")).entryList({"*.png"}).size(), 1);
    }

    void pricesThatAreNotListedAreKept() {
        WindowBench bench;
        openManyResults(bench, 1, 250, 250);
        bench.document.changeOptions([](ViewOptions& options) { options.prices = {{"Machine 249", 5}}; });
        bench.choose({"View", "Runs", "Price…"});
        bench.type("100");
        bench.press("Return");
        QCOMPARE(bench.document.options().prices,
                 (QMap<QString, double>{{"Machine 0", 100}, {"Machine 249", 5}}));
    }
};

BENCHLOUPE_TEST(WindowLargeFilesTest)

} // namespace benchloupe::testing

#include "window_large_files_test.moc"
