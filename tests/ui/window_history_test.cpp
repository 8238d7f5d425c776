#include "charts/paint/live_plot.h"
#include "models/analysis/summaries/history_events.h"
#include "models/formats/loader.h"
#include "models/items/history_table_model.h"
#include "tests/support/made_history.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/chart_views/chart_viewer.h"
#include "ui/pages/result_pages.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace benchloupe {
namespace {

using namespace testing;

QPushButton& buttonCalled(const QWidget& parent, const QString& text) {
    const QList<QPushButton*> buttons = parent.findChildren<QPushButton*>();
    const auto found = std::ranges::find(buttons, text, &QPushButton::text);
    if (found == buttons.end()) {
        qFatal("there is no button '%s'", qPrintable(text));
    }
    return **found;
}

void triggerEntry(const QPushButton& button, const QString& text) {
    emit button.menu()->aboutToShow();
    const QList<QAction*> entries = button.menu()->actions();
    const auto found = std::ranges::find(entries, text, &QAction::text);
    QVERIFY2(found != entries.end(), qPrintable(text));
    (*found)->trigger();
}

} // namespace

class WindowHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void theTabIsThereOnlyForAHistory() {
        WindowBench bench;
        bench.open(bench.write("nights.csv", tableWithAStep()));
        QCOMPARE(bench.window.pages().currentPage(), ResultPages::Page::History);
        QCOMPARE(bench.label("historyTitle"), "Parse is worse than at its best: 25% more time");
        QCOMPARE(bench.label("historyRange"), "Still good at c18, bad by c21");
        buttonCalled(bench.window, "Copy the range").click();
        QCOMPARE(QGuiApplication::clipboard()->text(), "c18..c21");
        bench.open(bench.write("two.csv", twoRunTable()));
        QVERIFY(!bench.window.pages().isTabVisible(int(ResultPages::Page::History)));
        QCOMPARE(bench.window.pages().currentPage(), ResultPages::Page::Overview);
    }

    void beforeAndAfterOpensAnotherWindow() {
        WindowBench bench;
        bench.open(bench.write("nights.csv", tableWithAStep()));
        buttonCalled(bench.window, "Compare before and after").click();
        int others = 0;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* other = dynamic_cast<MainWindow*>(widget); other != nullptr && other != &bench.window) {
                ++others;
                const View& view = other->document().view();
                QCOMPARE(view.measurement(0, 1).measured()->repeatCount(), 10);
                QCOMPARE(view.comparison(0, 1).value_or(Comparison()).verdict, Verdict::Worse);
                delete other;
                break;
            }
        }
        QCOMPARE(others, 1);
    }

    void marksAreUndoneAndSaved() {
        WindowBench bench;
        bench.open(bench.write("nights.csv", tableWithAStep()));
        QTest::keyClick(&bench.find<QWidget>("historyPlot"), Qt::Key_Comma);
        QPushButton& marks = bench.find<QPushButton>("historyMarks");
        triggerEntry(marks, "&Leave out the run c39");
        QVERIFY(bench.label("historyFooter").contains("1 left out"));
        triggerEntry(marks, "&Dismiss this step");
        QCOMPARE(bench.label("historyTitle"), "No step was found in 2 results");
        QCOMPARE(contentsToSave(bench.document.state(), "a").viewOptions.value("dismiss-step").toStringList(),
                 QStringList{"c20=Parse"});
        bench.press("Ctrl+Z");
        bench.press("Ctrl+Z");
        QVERIFY(bench.document.options() == ViewOptions() &&
                bench.label("historyTitle").startsWith("Parse is worse"));
    }

    void theTableSaysThatTheNewestRunFailed() {
        WindowBench bench;
        bench.open(bench.write("nights.csv",
                               tableWithAStep() + "2026-02-10,c40,Parse,failed\n2026-02-10,c40,Render,5\n"));
        HistoryTableModel model;
        model.show(bench.document.view(), HistoryTableModel::Scope::All, nullptr);
        QCOMPARE(model.index(0, HistoryTableModel::Newest).data().toString(), "failed");
        QCOMPARE(model.index(1, HistoryTableModel::Newest).data().toString(), "pass");
    }

    void aNewFileInTheFolderAppears() {
        WindowBench bench;
        const auto write = [&](int day) {
            bench.write(QString("nights/2026-01-%1.txt").arg(day),
                        "goos: linux\nBenchmarkA 10 " + QByteArray::number(day) + " ns/op\n");
        };
        for (int day = 10; day < 22; ++day) {
            write(day);
        }
        bench.open(bench.folder.filePath("nights"));
        write(22);
        QVERIFY(eventually([&] { return bench.label("historyFooter").startsWith("13 runs"); }));
    }

    void aLoadingScreenIsTrimmedInTheViewer() {
        WindowBench bench;
        bench.open(bench.write(
            "capture.csv", "Application,ProcessID,SwapChainAddress,FrameTime\ng,1,0x1,10\ng,1,0x1,1000\n" +
                               QByteArray("g,1,0x1,10\n").repeated(99)));
        bench.window.pages().showChartOf(1);
        bench.window.pages().enlargeCurrentChart();
        auto& viewer = WindowBench::dialog<ChartViewer>();
        QVERIFY(!buttonCalled(viewer, "&Trim what is shown").isEnabled());
        buttonCalled(viewer, "Zoom &in").click();
        triggerEntry(buttonCalled(viewer, "&Trim what is shown"), "From capture");
        const auto average = [&] { return bench.document.view().measurement(0, 0).measured()->value; };
        COMPARE_NEAR(average(), 100, 1e-6);
        bench.document.undo();
        COMPARE_NEAR(average(), 50.5, 1e-6);
    }
};

BENCHLOUPE_TEST(WindowHistoryTest)

} // namespace benchloupe

#include "window_history_test.moc"
