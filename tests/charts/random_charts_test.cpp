#include "models/analysis/view/shown_result.h"
#include "models/formats/loader.h"
#include "models/output/result_table.h"
#include "models/output/view_json.h"
#include "models/text/number_text.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

using namespace benchloupe;
using namespace benchloupe::testing;

class RandomChartsTest : public QObject {
    Q_OBJECT

    ChartRenderer m_renderer;

    /// A chart has one number of decimals, so its last digit may differ from the table's.
    static bool printsValue(const QString& text, double value) {
        const QString digits = text.section(' ', 0, 0).remove(',').replace(u'−', u'-');
        const double half = digits.contains('e') ? std::abs(value) * 0.005
                                                 : 0.5 * std::pow(10, -double(digits.section('.', 1).size()));
        return std::abs(digits.toDouble() - value) <= half + std::abs(value) * 1e-9;
    }

    /// The gallery leaves out no value.
    static QString figureProblem(const View& view, const ChartRef& ref, const ChartSpec& spec) {
        const auto* plot = std::get_if<BarPlot>(&spec.plot);
        if (ref.kind != &chart_kind::result || plot == nullptr) {
            return {};
        }
        const ShownResult shown = shownResult(view, ref.row);
        for (const RunIndex run : view.runs.indexes()) {
            const Measured* measured = shown.cells[run].measurement.measured();
            const auto isOfRun = [&](const Bar& bar) {
                return bar.target.run == run && bar.value == measured->value &&
                       (bar.valueText == cellText(shown, run) || printsValue(bar.valueText, measured->value));
            };
            if (measured != nullptr && std::count_if(plot->bars.begin(), plot->bars.end(), isOfRun) != 1) {
                return "the value of " + view.runs[run].name + " is not the view's";
            }
        }
        return {};
    }

    /// Every bar of a result has the change of its cell in the table, and the one that `show` prints.
    static QString outputProblem(const View& view, const ChartRef& ref, const ChartSpec& spec,
                                 const QJsonArray& printed) {
        const auto* plot = std::get_if<BarPlot>(&spec.plot);
        if (ref.kind != &chart_kind::result || plot == nullptr ||
            view.result(ref.row).kind != ResultKind::Bar) {
            return {};
        }
        const TextTable table = resultTable(view, QList{ref.row});
        for (const Bar& bar : plot->bars) {
            QStringList words;
            for (qsizetype column = 0; column < table.columns.size(); ++column) {
                if (table.columns[column].run == bar.target.run) {
                    words += table.rows[0].entries[column].text.split(u' ');
                }
            }
            if (bar.value && bar.change &&
                !words.contains(valueChangeText(*bar.change + 1, Notation::Percent)) &&
                !words.contains(timesText(*bar.change + 1))) {
                return "the table has " + words.join(u' ') + " for " + bar.valueText + u' ' + bar.changeText;
            }
            const QJsonValue entry = printed[ref.row]["values"][view.runs[bar.target.run].name];
            if (bar.change &&
                (std::abs(entry["value_change"].toDouble() - *bar.change) > 1e-9 * (1 + *bar.change) ||
                 entry["verdict"].toString() != verdictWord(bar.verdict))) {
                return "show prints another change than " + bar.changeText;
            }
        }
        return {};
    }

    static QString dataProblem(const ChartSpec& spec) {
        const QList<QStringList> table = chartData(spec);
        for (const QStringList& row : table) {
            if (row.size() != table.first().size() || row.contains("nan") || row.contains("-nan")) {
                return "the data has the row " + row.join(u'|');
            }
        }
        return altText(spec).contains(spec.title.simplified()) ? QString()
                                                               : "the alt text is " + altText(spec);
    }

    QString drawingProblem(const ChartSpec& spec, std::mt19937& random) {
        const int width = std::array{400, 400, 523, 800, 1600}[random() % 5];
        const RenderOptions options{.fontScale = random() % 6 == 0 ? 1.6 : 1,
                                    .credit = random() % 4 == 0 ? "Credit" : ""};
        const double squeeze = std::array{1.0, 1.0, 1.0, 0.7, 1.5}[random() % 5];
        const QRectF rect(0, 0, width, std::floor(m_renderer.heightFor(spec, width, options) * squeeze));
        QImage image(64, 64, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setClipRect(image.rect());
        m_renderer.paint(painter, spec, rect, ChartTheme::dark(), options);
        const QString problem = labelProblem(
            m_renderer.layOut(spec, rect.size(), ChartTheme::light(), options).labels(rect.topLeft()), rect);
        return problem.isEmpty() ? problem : problem + " at width " + QString::number(width);
    }

    void checkEveryChart(const ResultSet& set, std::mt19937& random, const QString& name) {
        const View view = derive(set, randomOptions(set, random));
        QBuffer json;
        json.open(QIODevice::WriteOnly);
        writeJson(view, json);
        const QJsonArray printed = QJsonDocument::fromJson(json.data())["results"].toArray();
        QCOMPARE(printed.size(), view.rows.size());
        QSet<QString> keys;
        QList<RowIndex> charted;
        QSet<int> inHistories;
        for (const ChartRef& ref : overviewCharts(view) + galleryCharts(view)) {
            QVERIFY(!keys.contains(chartId(view, ref)));
            keys.insert(chartId(view, ref));
            if (ref.kind == &chart_kind::result || ref.kind == &chart_kind::condensed) {
                charted += chartRows(ref);
            } else if (ref.kind == &chart_kind::history) {
                inHistories.insert(ref.row);
            }
            const ChartSpec spec = buildChart(view, ref);
            const QString problem = figureProblem(view, ref, spec) + outputProblem(view, ref, spec, printed) +
                                    dataProblem(spec) + drawingProblem(spec, random);
            QVERIFY2(problem.isEmpty(), qPrintable(name + ", chart " + chartId(view, ref) + ": " + problem));
        }
        const QSet<int> distinct(charted.cbegin(), charted.cend());
        QCOMPARE(distinct.size(), charted.size());
        QCOMPARE((distinct + inHistories).size(), view.rows.size());
    }

private slots:
    void awkwardSetsDrawCleanly() {
        // Set BENCHLOUPE_SEEDS for a longer search.
        const int seeds = std::max(qEnvironmentVariableIntValue("BENCHLOUPE_SEEDS"), 40);
        for (int seed = 0; seed < seeds; ++seed) {
            std::mt19937 random(seed);
            checkEveryChart(awkwardSet(random), random, "seed " + QString::number(seed));
        }
    }

    void bundledExamplesDrawCleanly() {
        const QFileInfoList files = QDir(sourceFile("resources/examples")).entryInfoList({"*.benchloupe"});
        QVERIFY(!files.isEmpty());
        std::mt19937 random(1);
        for (const QFileInfo& file : files) {
            checkEveryChart(loadFiles({file.filePath()}).set, random, file.fileName());
        }
    }
};

BENCHLOUPE_TEST(RandomChartsTest)
#include "random_charts_test.moc"
