#include "charts/export/chart_artist.h"
#include "charts/layout/scene.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/testing.h"

#include <QPainter>
#include <QSet>

#include <algorithm>

using namespace benchloupe;
using namespace benchloupe::testing;

class RendererTest : public QObject {
    Q_OBJECT

    ChartRenderer m_renderer;

    static View viewOfValues(const QList<double>& values, const ViewOptions& options = {}) {
        QStringList runs;
        QList<Measurement> measurements;
        for (const double value : values) {
            runs.append("run " + QString::number(runs.size()));
            measurements.append(made::value(value));
        }
        ResultSet set = made::set(runs);
        addResult(set, "Test", "Size: 1", measurements);
        return derive(set, options);
    }

    /// The box around the pixels of exactly that colour.
    static QRect areaOf(const QImage& image, const QColor& colour) {
        QRect area;
        for (int y = 0; y < image.height(); ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            const auto* end = line + image.width();
            if (const auto* first = std::find(line, end, colour.rgb()); first != end) {
                area |= QRect(int(first - line), y, int(std::count(first, end, colour.rgb())), 1);
            }
        }
        return area;
    }

    static QImage firstResultOf(ChartArtist&& artist) {
        return artist.image(artist.imagesOf({.row = 0}).layouts.first());
    }

private slots:
    void barsAreAsLongAsTheirValuesAtEveryPixelRatio() {
        for (const bool vertical : {false, true}) {
            const View view = viewOfValues({100, 25}, {.vertical = vertical});
            const ChartSpec spec = chartOfKind(view, &chart_kind::result);
            for (const double scale : {1.0, 1.5, 2.0}) {
                const ChartTheme theme = ChartTheme::light();
                const QImage image = firstResultOf({view, {.width = 600, .scale = scale}});
                QCOMPARE(image.width(), int(600 * scale));
                const QRect longer = areaOf(image, runColour(view.runs[0], theme));
                const QRect shorter = areaOf(image, runColour(view.runs[1], theme));
                COMPARE_NEAR(vertical ? double(shorter.height()) / longer.height()
                                      : double(shorter.width()) / longer.width(),
                             0.25, 0.012);
                const QRectF rect(QPointF(), image.deviceIndependentSize());
                QCOMPARE(m_renderer.layOut(spec, rect.size(), ChartTheme::light())
                             .targetAt(rect.topLeft(), QPointF(shorter.center()) / scale),
                         (ChartTarget{0, 1}));
                QCOMPARE(m_renderer.layOut(spec, rect.size(), ChartTheme::light())
                             .targetAt(rect.topLeft(), {1, 1}),
                         ChartTarget());
            }
        }
    }

    void aReusedPlotKeepsNothingOfTheChartBefore() {
        const ChartLayout plain = m_renderer.layOut(chartOfKind(viewOfValues({3, 4}), &chart_kind::result),
                                                    500, ChartTheme::dark());
        ChartArtist artist(viewOfValues({1, 1e6, 7}, {.vertical = true, .logAxis = true}), {});
        const QImage fresh = artist.image(plain);
        QVERIFY(artist.image(artist.imagesOf({.row = 0}).layouts.first()) != fresh);
        QCOMPARE(artist.image(plain), fresh);
    }

    void paintingStaysInsideItsRectangleWithoutClipping() {
        ResultSet set = made::set({"a", "b"});
        addResult(set, "Test", {}, {published(10, 90, 2), published(-4, 1, 3)});
        const ChartSpec spec = chartOfKind(derive(set), &chart_kind::result);
        for (const QRect& rect : {QRect(50, 40, 500, 300), QRect(50, 40, 200, 60)}) {
            QImage image(640, 400, QImage::Format_RGB32);
            image.fill(Qt::magenta);
            const QImage blank = image.copy();
            QPainter painter(&image);
            m_renderer.paint(painter, spec, rect, ChartTheme::light());
            QVERIFY(image != blank);
            painter.fillRect(rect, Qt::magenta);
            QCOMPARE(image, blank);
        }
    }

    void aTransparentChartHasNoBackground() {
        const QImage image = firstResultOf({viewOfValues({1}), {.theme = ExportTheme::Transparent}});
        QCOMPARE(image.pixelColor(2, 2).alpha(), 0);
    }

    void fortyRunsHaveFortyColours() {
        QSet<QRgb> colours;
        for (int slot = 0; slot < 40; ++slot) {
            colours.insert(runColour({.colourSlot = slot}, ChartTheme::light()).rgb());
        }
        QCOMPARE(colours.size(), 40);
        QCOMPARE(runColour({.colour = "#123456"}, ChartTheme::dark()), QColor(0x123456));
    }

    void aLongSeriesKeepsItsSpike() {
        QList<double> points(100'000, 10);
        points[77'777] = 500;
        const ChartSpec spec =
            buildChart(derive(made::set({"A"}, {made::watts("Power", {points})})), {.row = 0});
        const CurveMark curve =
            ChartRenderer().layOut(spec, 800, ChartTheme::light()).scene->panels.at(0).curves.at(0);
        QVERIFY(curve.values.size() < 800);
        QCOMPARE(std::ranges::max(curve.highs), 500);
        QCOMPARE(std::ranges::min(curve.lows), 10);
        QVERIFY(std::ranges::max(curve.values) < 13);
    }

    void pagesHoldEveryRowOnceOnOneAxis() {
        QList<double> values(60, 1);
        values[0] = 1000;
        const ChartSpec spec = chartOfKind(viewOfValues(values), &chart_kind::result);
        int run = 0;
        const auto heightOf = [this](const ChartSpec& part) { return m_renderer.heightFor(part, 700); };
        for (const ChartSpec& page : partsWithin(spec, 500, heightOf)) {
            QVERIFY(m_renderer.heightFor(page, 700) <= 500);
            QVERIFY(page.footer.join(' ').startsWith(QString("Rows %1 to ").arg(run + 1)));
            QVERIFY(drawnText(m_renderer, page).contains("600 800"));
            for (const Bar& bar : std::get<BarPlot>(page.plot).bars) {
                QCOMPARE(bar.target.run, run++);
            }
        }
        QCOMPARE(run, 60);
        QVERIFY(cappedChart(spec, 10).footer.join(' ').startsWith(
            "The first 10 of 60 rows; 50 more are not drawn."));
    }
};

BENCHLOUPE_TEST(RendererTest)
#include "renderer_test.moc"
