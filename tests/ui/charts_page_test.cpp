#include "charts/paint/live_plot.h"
#include "models/results/result_set_builder.h"
#include "tests/support/testing.h"
#include "tests/ui/pages_bench.h"
#include "ui/chart_views/chart_viewer.h"
#include "ui/pages/charts/gallery_view.h"

#include <QAction>
#include <QClipboard>
#include <QListView>
#include <QMimeData>
#include <QScrollBar>

#include <random>

using namespace benchloupe;
using namespace benchloupe::testing;

class ChartsPageTest : public QObject {
    Q_OBJECT

    static constexpr auto page = ResultPages::Page::Charts;

    /// Whether each chart in sight has exactly the height that the renderer wants for it.
    static bool chartsInSightFit(const PagesBench& bench) {
        const GalleryView& gallery = bench.find<GalleryView>();
        const QList<ChartRef> charts = galleryCharts(bench.document.view());
        ChartRenderer renderer;
        for (int row = gallery.rowAt(0);
             row < charts.size() && gallery.rowViewportPosition(row) < gallery.viewport()->height(); ++row) {
            const QRect rect = gallery.chartRect(row);
            if (rect.height() !=
                renderer.heightFor(buildChart(bench.document.view(), charts[row]), rect.width())) {
                return false;
            }
        }
        return true;
    }

private slots:
    void oneRunOpensOnChartsAndTwoOnOverview() {
        PagesBench bench(manyResultSet(3, {"Only"}));
        QCOMPARE(bench.pages.currentPage(), page);
        QVERIFY(chartsInSightFit(bench));
        bench.document.setContents({.set = threeRunSet()});
        QCOMPARE(bench.pages.currentPage(), ResultPages::Page::Overview);
    }

    void chartsFitAndScrollWithoutJumping() {
        PagesBench bench(manyResultSet(1000), page);
        GalleryView& gallery = bench.find<GalleryView>();
        QScrollBar& bar = *gallery.verticalScrollBar();
        std::mt19937 random(7);
        for (int jump = 0; jump < 4; ++jump) {
            bar.setValue(5000 + int(random() % (bar.maximum() - 10000)));
            QVERIFY(chartsInSightFit(bench));
            for (const int step : {-170, -170, -170, -170, 230, 230, 230, 230, 230}) {
                const int row = gallery.rowAt(gallery.viewport()->height() / 2);
                const int before = gallery.rowViewportPosition(row);
                bar.setValue(bar.value() + step);
                QCOMPARE(gallery.rowViewportPosition(row), before - step);
                QVERIFY(chartsInSightFit(bench));
            }
        }
        bar.setValue(bar.maximum());
        QCOMPARE(gallery.rowViewportPosition(999) + gallery.rowHeight(999), gallery.viewport()->height());
        QVERIFY(chartsInSightFit(bench));
        bench.pages.resize(640, 700);
        QApplication::processEvents();
        QVERIFY(chartsInSightFit(bench));
    }

    void jumpListLeadsAndFollows() {
        const PagesBench bench(manyResultSet(60), page);
        GalleryView& gallery = bench.find<GalleryView>();
        QListView& tests = bench.find<QListView>("jumpList");
        QCOMPARE(columnTexts(tests, 0, Qt::AccessibleTextRole)[5], "Test 5, 4 charts");
        clickRow(tests, 5);
        QCOMPARE(gallery.firstInSight(), 20);
        QTest::keyClick(&tests, Qt::Key_Down);
        QCOMPARE(gallery.firstInSight(), 24);
        QTest::keyClick(&gallery, Qt::Key_End);
        QCOMPARE(tests.currentIndex().data(), "Test 14");
        QCOMPARE(bench.selectedResults(), QStringList{"Test 14 Case 59"});
    }

    void theJumpListOfFewTestsHasTheirOptions() {
        const PagesBench bench(threeRunSet(), page);
        QListView& tests = bench.find<QListView>("jumpList");
        QCOMPARE(columnTexts(tests, 0), (QStringList{"Redis", "GET", "SET", "Build", "Zstd", "Apache"}));
        clickRow(tests, 2);
        QCOMPARE(bench.find<GalleryView>().firstInSight(), 1);
    }

    void changesKeepSelectionAndPlace() {
        PagesBench bench(manyResultSet(60), page);
        GalleryView& gallery = bench.find<GalleryView>();
        clickRow(gallery, 30);
        clickRow(gallery, 32, 0, Qt::ControlModifier);
        gallery.placeRow(30, -25);
        bench.change([](ViewOptions& options) { options.hideLittleChange = options.geomean = true; });
        QCOMPARE(bench.selectedResults(), (QStringList{"Test 7 Case 30", "Test 8 Case 32"}));
        QCOMPARE(gallery.rowViewportPosition(1 + 15), -25);

        bench.pages.showPage(ResultPages::Page::Table);
        const QSignalSpy resets(gallery.model(), &QAbstractItemModel::modelReset);
        bench.change([](ViewOptions& options) { options.hideLittleChange = false; });
        bench.change([](ViewOptions& options) { options.vertical = true; });
        QCOMPARE(resets.size(), 0);
        bench.pages.showPage(page);
        QApplication::processEvents();
        QCOMPARE(resets.size(), 1);
        QCOMPARE(gallery.rowViewportPosition(1 + 30), -25);
        QCOMPARE(bench.pages.selectedCharts().size(), 2);
        QVERIFY(chartsInSightFit(bench));
    }

    void geomeanAppearsAtTheHead() {
        PagesBench bench(manyResultSet(20), page);
        bench.change([](ViewOptions& options) { options.geomean = true; });
        QCOMPARE(bench.pages.currentChart()->kind, &chart_kind::geomean);
    }

    void tableAndGalleryAgree() {
        PagesBench bench(threeRunSet(), page);
        bench.change([](ViewOptions& options) {
            options.resultOrder = ResultOrder::Value;
            options.sortRun = "Base";
            options.exclude = "GET";
        });
        const QStringList expected{"Redis", "Apache", "Build", "Zstd"};
        QCOMPARE(columnTexts(bench.find<GalleryView>(), 0), expected);
        const QStringList spoken = columnTexts(bench.find<GalleryView>(), 0, Qt::AccessibleDescriptionRole);
        bench.pages.showPage(ResultPages::Page::Table);
        const QTableView& table = bench.find<QTableView>("resultTable");
        QCOMPARE(columnTexts(table, 0), expected);
        QCOMPARE(columnTexts(table, 2)[0], "1,000");
        QVERIFY2(spoken[0].contains("1,000"), qPrintable(spoken[0]));
    }

    void copiesChartsAndOffersTheWindowsActions() {
        PagesBench bench(threeRunSet(), page);
        GalleryView& gallery = bench.find<GalleryView>();
        QAction annotate("Annotate");
        const QSignalSpy annotations(&annotate, &QAction::triggered);
        const QSignalSpy selections(&bench.pages, &ResultPages::selectionChanged);
        bench.pages.setContextActions({&annotate});
        clickRow(gallery, 1);
        QVERIFY(!selections.isEmpty());
        QGuiApplication::clipboard()->clear();
        QTest::keyClick(&gallery, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
        QVERIFY(chooseFromMenu(gallery, "Copy figures for a spreadsheet"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("\t800"));
        QVERIFY(chooseFromMenu(gallery, "Annotate"));
        QCOMPARE(annotations.size(), 1);
        bench.pages.selectAll();
        bench.pages.copy();
        QCOMPARE(QGuiApplication::clipboard()->mimeData()->urls().size(), 5);
        QGuiApplication::clipboard()->clear();
    }

    void aBarHasAToolTip() {
        const PagesBench bench(threeRunSet(), page);
        const GalleryView& gallery = bench.find<GalleryView>();
        const QRect rect = gallery.chartRect(0);
        QStringList tips;
        for (int y = rect.top(); y < rect.bottom(); y += 8) {
            tips.append(toolTipAt(*gallery.viewport(), {rect.center().x(), y}));
        }
        QVERIFY(!tips.filter("Patched").filter("150").filter("+50.0%").isEmpty());
    }

    void chartsFollowThePalette() {
        const PagesBench bench(threeRunSet(), page);
        const GalleryView& gallery = bench.find<GalleryView>();
        const QPalette light = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(light); });
        const QPoint corner = gallery.chartRect(0).topLeft() + QPoint(2, 2);
        QCOMPARE(gallery.viewport()->grab().toImage().pixelColor(corner), light.base().color());
        QPalette dark(QColor(0x303030));
        dark.setColor(QPalette::Base, QColor(0x202020));
        QApplication::setPalette(dark);
        QApplication::processEvents();
        QCOMPARE(gallery.viewport()->grab().toImage().pixelColor(corner), QColor(0x202020));
    }

    void zoomsIntoASeriesByKeysAndMovesItByDragging() {
        ResultSetBuilder builder("series.xml");
        Series series;
        for (int reading = 0; reading <= 800; ++reading) {
            series.points.append(10 + reading % 13);
        }
        builder.add(builder.result({.title = "Frames", .metric = {.unit = "ms"}, .kind = ResultKind::Series}),
                    builder.run("Only"), {.outcome = series});
        const PagesBench bench(builder.finish(), page);
        clickRow(bench.find<GalleryView>(), 0);
        QTest::keyClick(&bench.find<GalleryView>(), Qt::Key_Return);
        QVERIFY(QTest::qWaitForWindowExposed(&bench.find<ChartViewer>()));
        auto& chart = dynamic_cast<LivePlot&>(*bench.find<ChartViewer>().focusWidget());
        const auto shows = [&](double low, double high) {
            const Interval shown = chart.shown();
            return std::abs(shown.low - low) < 3 && std::abs(shown.high - high) < 3;
        };
        QVERIFY(shows(1, 801));
        QTest::keyClick(&chart, Qt::Key_Plus);
        QVERIFY(shows(201, 601));
        for (int press = 0; press < 5; ++press) {
            QTest::keyClick(&chart, Qt::Key_Right);
        }
        QVERIFY(shows(401, 801));
        QWidget* canvas = chart.childAt(chart.rect().center());
        const QPoint start = canvas->rect().center();
        QTest::mousePress(canvas, Qt::LeftButton, {}, start);
        QTest::mouseMove(canvas, start + QPoint(canvas->width() / 4, 0));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, start + QPoint(canvas->width() / 4, 0));
        QVERIFY(chart.shown().low > 280 && chart.shown().low < 301);
        QTest::keyClick(&chart, Qt::Key_0);
        QVERIFY(shows(1, 801));
    }
};

BENCHLOUPE_TEST(ChartsPageTest)
#include "charts_page_test.moc"
