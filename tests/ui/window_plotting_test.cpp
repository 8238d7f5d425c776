#include "charts/article/shown_pins.h"
#include "tests/support/command_run.h"
#include "tests/support/made_study.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/pages/explore/zooming_chart.h"

#include <QComboBox>
#include <QLineEdit>

namespace benchloupe::testing {
namespace {

void chooseInPlot(WindowBench& bench, const QString& control, const QString& entry) {
    auto& box = bench.findSpoken<QComboBox>(control + " in the plot");
    QVERIFY2(box.findText(entry) >= 0, qPrintable(entry));
    emit box.activated(box.findText(entry));
}

const ChartSpec& shownPlot(const WindowBench& bench) {
    return bench.find<ZoomingChart>("plot1").spec();
}

} // namespace

class WindowPlottingTest : public QObject {
    Q_OBJECT

private slots:
    void twoRunsOfOneMetricHaveNoExploreTab() {
        WindowBench bench;
        bench.open(bench.write("two.csv", "Test,Unit,Old,New\nParse,s,4,3\nRender,s,2,2\nLink,s,9,7\n"));
        QVERIFY(!bench.find<ResultPages>().isTabVisible(int(Tab::Explore)));
    }

    void aSweepOpensOnItsPlot() {
        WindowBench bench;
        QByteArrayList lines = studyTable().split('\n');
        lines.removeIf([](const QByteArray& line) { return line.startsWith("slow"); });
        bench.open(bench.write("study.csv", lines.join('\n')));
        bench.document.setOptions({});
        QCOMPARE(bench.find<ResultPages>().currentPage(), Tab::Explore);
        QCOMPARE(shownPlot(bench).title, "time against level");
        const QList<Bar> effects = std::get<BarPlot>(bench.find<ZoomingChart>("plot2").spec().plot).bars;
        QCOMPARE(effects.first().label + ' ' + effects.first().valueText, "level: 4 against 1 4.00×");
    }

    void aFormulaAndItsPlotAreUndoneSavedPinnedAndExported() {
        WindowBench bench;
        bench.open(bench.write("study.csv", studyTable()));
        bench.press("Ctrl+6");
        bench.click("formulas");
        const QList<QLineEdit*> fields = WindowBench::dialog().findChildren<QLineEdit*>();
        fields[0]->setText("speed");
        fields[1]->setText("4 / time");
        fields[2]->setText("MB/s");
        QVERIFY(bench.label("formulaPreview").startsWith("38.3"));
        WindowBench::answer("OK");
        chooseInPlot(bench, "Show", "size");
        chooseInPlot(bench, "against", "speed");
        chooseInPlot(bench, "Statistic", "median");
        QCOMPARE(shownPlot(bench).title, "size against speed");
        bench.press("F4");
        bench.choose({"Edit", "Undo"});
        bench.choose({"Edit", "Undo"});
        QCOMPARE(bench.document.options().statistic, "");
        bench.choose({"Edit", "Redo"});
        bench.choose({"Edit", "Redo"});
        chooseInPlot(bench, "against", "level");
        bench.press("Ctrl+S");
        bench.pickFile(bench.folder.filePath("work.benchloupe"));
        QCOMPARE(runProgram({"export", bench.folder.filePath("work.benchloupe"), "--article", "--out",
                             bench.folder.filePath("out")})
                     .status,
                 0);
        const QByteArray draft = contentsOf(bench.folder.filePath("out/draft.md"));
        QVERIFY2(draft.contains("size against speed") && draft.contains("median"), draft);
    }

    void everyChoiceGivesAPlot() {
        WindowBench bench;
        bench.open(bench.write("study.csv", studyTable()));
        bench.press("Ctrl+6");
        QRandomGenerator random(30);
        for (int step = 0; step < 150; ++step) {
            QList<QComboBox*> boxes = bench.find<ResultPages>().currentWidget()->findChildren<QComboBox*>();
            boxes.removeIf([](QComboBox* box) {
                return box->isHidden() || box->accessibleName().startsWith("Relative");
            });
            QComboBox* box = boxes[random.bounded(int(boxes.size()))];
            emit box->activated(random.bounded(box->count()));
            QVERIFY2(!std::holds_alternative<Message>(shownPlot(bench).plot),
                     qPrintable(bench.document.options().plot));
        }
    }

    void keysZoomAndComeBack() {
        WindowBench bench;
        bench.open(bench.write("study.csv", studyTable()));
        bench.press("Ctrl+6");
        const auto shown = [&] { return *std::get<ScatterPlot>(shownPlot(bench).plot).across.range; };
        const Interval whole = shown();
        bench.press("+");
        COMPARE_NEAR((whole.high - whole.low) / (shown().high - shown().low), 1.5, 1e-9);
        bench.press("0");
        QCOMPARE(shown(), whole);
    }
};

BENCHLOUPE_TEST(WindowPlottingTest)

} // namespace benchloupe::testing

#include "window_plotting_test.moc"
