#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/pages/result_pages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace benchloupe {

class WindowFindingsTest : public QObject {
    Q_OBJECT

    /// A is twice as slow in the second run, with half the allocations. B's samples drift there.
    static QByteArray twoRuns() {
        QByteArray text;
        for (const int run : {1, 2}) {
            text += run == 1 ? "note: old\n" : "note: new\n";
            for (int sample = 0; sample < 10; ++sample) {
                text += "BenchmarkA 1 " + QByteArray::number(100 * run + sample % 2) + " ns/op " +
                        QByteArray::number(4 / run) + " allocs/op\n";
                text += "BenchmarkB 1 " + QByteArray::number(run == 1 ? 100 + sample % 2 : 109 - 2 * sample) +
                        " ns/op\n";
            }
        }
        return text;
    }

private slots:
    void aMetricCanBeHiddenOrGivenAnotherRole() {
        testing::WindowBench bench;
        bench.open(bench.write("go.txt", twoRuns()));
        QCOMPARE(bench.document.view().voters.size(), 2);
        QTest::keyClick(bench.window.findChild<QComboBox*>("role2"), Qt::Key_Home);
        QCOMPARE(bench.document.view().voters.size(), 3);
        bench.document.undo();
        bench.window.findChild<QCheckBox*>("metric1")->click();
        QCOMPARE(bench.label("headline"), "new is 50.0% lower than old in allocations");
    }

    void findingsLeadToTheirEvidence() {
        testing::WindowBench bench;
        bench.open(bench.write("go.txt", twoRuns()));
        emit bench.window.findChild<QLabel*>("finding1")->linkActivated("#");
        QCOMPARE(testing::numbers(bench.window.pages().selectedRows()), QList<int>{0});
        emit bench.window.findChild<QLabel*>("finding3")->linkActivated("#");
        const auto* samples = bench.window.findChild<ChartWidget*>("samples");
        QVERIFY(samples->isVisible());
        QCOMPARE(std::get<SamplePlot>(samples->spec().plot).strips[1].remark, "10 samples, drifts");
    }

    void normalizeAndGeomeanShowOnTheOverview() {
        testing::WindowBench bench;
        bench.open(bench.write("go.txt", twoRuns()));
        const auto leads = [&] {
            return std::get<DeltaPlot>(bench.window.findChild<ChartWidget*>("leads")->spec().plot);
        };
        bench.click("geomean");
        QCOMPARE(leads().bars[0].title, "Geometric mean");
        bench.click("normalize");
        QVERIFY(leads().ratiosTo);
        QVERIFY(bench.label("headline").contains("0.71×"));
    }
};

BENCHLOUPE_TEST(WindowFindingsTest)

} // namespace benchloupe

#include "window_findings_test.moc"
