#include "tests/support/made_sets.h"
#include "tests/support/testing.h"
#include "tests/ui/pages_bench.h"
#include "ui/chart_views/chart_widget.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTextDocumentFragment>

using namespace benchloupe;
using namespace benchloupe::testing;

class OverviewPageTest : public QObject {
    Q_OBJECT

    static ChartWidget& chartOf(const PagesBench& bench, const ChartKind* kind) {
        for (ChartWidget* chart : bench.pages.findChildren<ChartWidget*>()) {
            if (chart->isVisible() && chart->objectName() == kind->key) {
                return *chart;
            }
        }
        qFatal("the Overview has no such chart");
    }

    static QStringList deltaBars(const PagesBench& bench) {
        QStringList names;
        for (const DeltaBar& bar : std::get<DeltaPlot>(chartOf(bench, &chart_kind::leads).spec().plot).bars) {
            names.append(bench.document.view().result(bar.target.row).label());
        }
        return names;
    }

    static QPoint pointOf(const ChartWidget& chart, const ChartTarget& target) {
        QPoint point(chart.width() / 2, 0);
        while (point.y() < chart.height() && chart.targetAt(point) != target) {
            point.ry() += 4;
        }
        return point;
    }

    static void followLink(QLabel& label) {
        label.setFocus(Qt::TabFocusReason);
        QTest::keyClick(&label, Qt::Key_Tab);
        QTest::keyClick(&label, Qt::Key_Return);
    }

private slots:
    void aMissingDirectionIsSetOnTheSpot() {
        Result result = made::rate("Game", made::values({100, 125}), {}, {});
        result.metric.direction = Direction::Unstated;
        PagesBench bench(made::set({"A", "B"}, {result}));
        auto& higher = bench.find<QAbstractButton>("higherIsBetter");
        QVERIFY(higher.isVisible());
        QTest::mouseClick(&higher, Qt::LeftButton);
        QCOMPARE(bench.find<QLabel>("headline").text(), "B measured 25.0% ahead of A");
        QVERIFY(!higher.isVisible());
    }

    void verdictCountsFilter() {
        PagesBench bench(threeRunSet());
        bench.change([](ViewOptions& options) { options.hiddenRuns = {"Other"}; });
        auto& better = bench.find<QAbstractButton>("betterChip");
        auto& worse = bench.find<QAbstractButton>("worseChip");
        QCOMPARE(better.text(), "2 better");
        QCOMPARE(worse.text(), "1 worse");
        QTest::mouseClick(&worse, Qt::LeftButton);
        QCOMPARE(deltaBars(bench), QStringList{"Redis (SET)"});
        QTest::keyClick(&better, Qt::Key_Space);
        QCOMPARE(deltaBars(bench), (QStringList{"Build", "Redis (GET)"}));
        QVERIFY(better.isChecked() && !worse.isChecked());
        QCOMPARE(worse.text(), "1 worse");
        QTest::mouseClick(&better, Qt::LeftButton);
        QCOMPARE(bench.document.view().rows.size(), 5);
    }

    void anEmptiedViewOffersToClearTheFilters() {
        PagesBench bench(threeRunSet());
        for (const auto page :
             {ResultPages::Page::Overview, ResultPages::Page::Charts, ResultPages::Page::Table}) {
            bench.pages.showPage(page);
            auto* reason = bench.pages.currentWidget()->findChild<QLabel*>("emptyReason");
            QVERIFY(!reason->isVisible());
            bench.change([](ViewOptions& options) { options.match = "nothing has this"; });
            QVERIFY(reason->isVisible());
            QCOMPARE(reason->text(), "The filters hide all 5 results.");
            QTest::mouseClick(bench.pages.currentWidget()->findChild<QPushButton*>("emptyRemedy"),
                              Qt::LeftButton);
            QCOMPARE(bench.document.view().rows.size(), 5);
            QVERIFY(!reason->isVisible());
        }
    }

    void aBarOpensItsChart() {
        PagesBench bench(threeRunSet());
        bench.change([](ViewOptions& options) { options.hiddenRuns = {"Other"}; });
        ChartWidget& delta = chartOf(bench, &chart_kind::leads);
        const QPoint bar = pointOf(delta, {.row = 1, .run = 1});
        QVERIFY(toolTipAt(delta, bar).contains("−20.0%"));
        QTest::mouseClick(&delta, Qt::LeftButton, {}, bar);
        QCOMPARE(bench.pages.currentPage(), ResultPages::Page::Charts);
        QCOMPARE(bench.selectedResults(), QStringList{"Redis SET"});
    }

    void choosingARunOfTheRankingShowsItsPair() {
        const PagesBench bench(threeRunSet());
        const auto& better = bench.find<QAbstractButton>("betterChip");
        ChartWidget& ranking = chartOf(bench, &chart_kind::ranking);
        QVERIFY(!better.isVisible());
        QVERIFY(std::get<BarPlot>(ranking.spec().plot).bars.first().detail.startsWith("2 better, 1 worse"));

        QTest::mouseClick(&ranking, Qt::LeftButton, {}, pointOf(ranking, {.run = 1}));
        QCOMPARE(deltaBars(bench), (QStringList{"Build", "Redis (GET)", "Redis (SET)"}));
        QVERIFY(better.isVisible() && !ranking.isVisible());
        QTest::keyClick(&bench.find<QComboBox>("comparedRun"), Qt::Key_End);
        QCOMPARE(deltaBars(bench), (QStringList{"Apache", "Redis (GET)"}));

        followLink(bench.find<QLabel>("pairHint"));
        QVERIFY(!better.isVisible() && ranking.isVisible());
    }

    void smallLeadsAndLongChartsAreShownOnRequest() {
        const PagesBench bench(manyResultSet(80));
        QVERIFY(!bench.find<QComboBox>("comparedRun").isVisible());
        QCOMPARE(deltaBars(bench).size(), 40);
        QTest::keyClick(&bench.find<QCheckBox>("smallLeads"), Qt::Key_Space);
        QCOMPARE(deltaBars(bench).size(), 50);
        followLink(*bench.pages.findChildren<QLabel*>("moreRows").last());
        QCOMPARE(deltaBars(bench).size(), 80);
    }

    void theRestOfALongTableIsWorkedOutOnRequest() {
        const PagesBench bench(manyResultSet(240, {"Base", "Patched", "Tuned"}));
        const ChartWidget& chart = chartOf(bench, &chart_kind::testByTest);
        const auto rows = [&] { return std::get<GridPlot>(chart.spec().plot).rows; };
        QCOMPARE(rows().size(), 50);
        QVERIFY(chart.spec().footer.first().startsWith("The first 50 of 60 rows"));
        followLink(*bench.pages.findChildren<QLabel*>("moreRows").at(3));
        QCOMPARE(rows().size(), 60);
        // The roots of 1.10 × 1.01 and of 1.20 × 1.02.
        QCOMPARE(rows().last().cells[0].text, "5.4% ahead");
        QCOMPARE(rows().last().cells[1].text, "10.6% ahead");
    }

    void aTableOfManyColumnsBeginsWithFewerRows() {
        QStringList runs;
        for (int run = 0; run <= 100; ++run) {
            runs.append(QString("Machine %1").arg(run));
        }
        const PagesBench bench(manyResultSet(480, runs));
        QTRY_VERIFY(bench.pages.findChild<ChartWidget*>(chart_kind::testByTest.key)->isVisible());
        const GridPlot grid = std::get<GridPlot>(chartOf(bench, &chart_kind::testByTest).spec().plot);
        QCOMPARE(grid.columns.size(), 100);
        QCOMPARE(grid.rows.size(), 25);
        const QString link = bench.pages.findChildren<QLabel*>("moreRows").at(3)->text();
        QCOMPARE(QTextDocumentFragment::fromHtml(link).toPlainText(), "Show 95 more");
    }

    void aSparseRunCanBeHidden() {
        ResultSet set = manyResultSet(10, {"Base", "Patched", "<img src=x>"});
        for (ResultPosition result = 1; result < 10; ++result) {
            set.results[result].measurements.set(2, {});
        }
        const PagesBench bench(set);
        QLabel& warning = bench.find<QLabel>("headlineWarnings");
        QVERIFY(QTextDocumentFragment::fromHtml(warning.text()).toPlainText().endsWith("Hide <img src=x>"));
        QCOMPARE(bench.find<QLabel>("headline").textFormat(), Qt::PlainText);
        followLink(warning);
        QCOMPARE(bench.document.options().hiddenRuns, QStringList{"<img src=x>"});
        QVERIFY(!warning.isVisible());
    }

    void theFairnessLineLeadsToSystems() {
        const PagesBench bench(threeRunSet());
        QVERIFY(bench.find<QLabel>("fairness").text().contains("kernel", Qt::CaseInsensitive));
        followLink(bench.find<QLabel>("fairness"));
        QCOMPARE(bench.pages.currentPage(), ResultPages::Page::Systems);
    }

    void textFollowsThePalette() {
        const PagesBench bench(threeRunSet());
        const QPalette light = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(light); });
        const QLabel& headline = bench.find<QLabel>("headline");
        QApplication::setPalette(QPalette(QColor(0x303030)));
        QApplication::processEvents();
        QVERIFY(headline.palette().windowText().color().lightness() > 200);
        QApplication::setPalette(light);
        QApplication::processEvents();
        QVERIFY(headline.palette().windowText().color().lightness() < 60);
    }
};

BENCHLOUPE_TEST(OverviewPageTest)
#include "overview_page_test.moc"
