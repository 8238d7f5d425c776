#include "models/analysis/summaries/condense.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/testing.h"

#include "models/units/amount.h"

#include <QSet>

using namespace benchloupe;
using namespace benchloupe::testing;

class CondenseTest : public QObject {
    Q_OBJECT

    /// The first run's values are 1, 2, 3 and so on, and the second's twice that.
    static ResultSet setOfOptions(const QStringList& descriptions) {
        ResultSet set = made::set({"old", "new"});
        for (const QString& description : descriptions) {
            const auto value = double(set.results.size() + 1);
            addResult(set, "Test", description, {made::value(value), made::value(2 * value)});
        }
        return set;
    }

private slots:
    void optionsGoInNumericOrderWithOneBaseline() {
        const ResultSet set =
            setOfOptions({"Threads: 1", "Threads: 1024", "Threads: 128", "Threads: 16", "Threads: 2"});
        const View view = derive(set, {.condense = true});
        QCOMPARE(galleryCharts(view).size(), 1);
        QStringList seen;
        const ChartSpec spec = chartOfKind(view, &chart_kind::condensed);
        for (const Bar& bar : std::get<BarPlot>(spec.plot).bars) {
            if (bar.label == "new") {
                seen.append(bar.group + u'=' + bar.valueText);
                QCOMPARE(bar.changeText, "+100.0%");
            }
        }
        QCOMPARE(seen, QStringList({"1=2", "2=10", "16=8", "128=6", "1024=4"}));

        const auto curves = std::get<LinePlot>(
            chartOfKind(derive(set, {.lineGraphs = true, .condense = true}), &chart_kind::condensed).plot);
        QCOMPARE(curves.positionName, "Threads (logarithmic)");
        QCOMPARE(curves.lines[0].positions, QList<double>({0, 1, 4, 7, 10}));
        QCOMPARE(curves.lines[0].values, QList<double>({1, 5, 4, 3, 2}));
    }

    void groupedRunsCanBeToldApart() {
        ResultSet set = made::set({"XFS: old", "XFS: new", "EXT4: old", "EXT4: new"});
        for (const char* threads : {"Threads: 1", "Threads: 2"}) {
            addResult(set, "Test", threads, {made::value(1), made::value(2), made::value(3), made::value(4)});
        }
        // Two pairs of bars share a colour, so a legend could not name them.
        QVERIFY(chartOfKind(derive(set, {.condense = true}), &chart_kind::condensed).legend.isEmpty());
        const ChartSpec curves =
            chartOfKind(derive(set, {.lineGraphs = true, .condense = true}), &chart_kind::condensed);
        QSet<QRgb> colours;
        for (const Line& line : std::get<LinePlot>(curves.plot).lines) {
            colours.insert(inkColour(line.ink, ChartTheme::light()).rgb());
        }
        QCOMPARE(colours.size(), 4);
    }

    void sizesAreAmounts() {
        QCOMPARE(optionAmount("4KB"), 4096);
        QCOMPARE(optionAmount("2 MiB"), 2'097'152);
        QCOMPARE(optionAmount("1.5M"), 1'500'000);
        QCOMPARE(optionAmount("10,000 Files"), 10'000);
        QCOMPARE(optionAmount("500 ms"), 0.5);
        QCOMPARE(optionAmount("2 Minutes"), 120);
        QCOMPARE(optionAmount("800 MHz"), 8e8);
        QCOMPARE(optionAmount("10Gbps"), 1e10);
        QCOMPARE(optionAmount("16 Threads"), 16);
        QVERIFY(!optionAmount("1080p") && !optionAmount("1920 x 1080") && !optionAmount("Read") &&
                !optionAmount("1.2.3"));
    }

    void aNumericOptionIsPreferredAndNoResultIsLostOrRepeated() {
        const View view = derive(
            setOfOptions({"Size: 2MB - Type: Read", "Size: 4KB - Type: Read", "Size: 2MB - Type: Write",
                          "Size: 4KB - Type: Write", "Size: 4KB - Type: Write", "Other"}),
            {.condense = true});
        const QList<ChartRef> charts = galleryCharts(view);
        QList<QList<RowIndex>> rows;
        for (const ChartRef& ref : charts) {
            rows.append(chartRows(ref));
        }
        QCOMPARE(rows, QList<QList<RowIndex>>({{1, 0}, {3, 2}, {4}, {5}}));
        QCOMPARE(chartHeading(view, charts[0]).subtitle, "Type: Read · By Size");
    }

    void resultsOfUnlikeSizeShareOneUnit() {
        ResultSet set = made::set({"a"});
        addResult(set, "Sort", "n: 1", {made::value(20)}).metric.unit = "ns";
        addResult(set, "Sort", "n: 2", {made::value(3e9)}).metric.unit = "ns";
        const auto plot =
            std::get<BarPlot>(chartOfKind(derive(set, {.condense = true}), &chart_kind::condensed).plot);
        QCOMPARE(*plot.bars[1].value / *plot.bars[0].value, 1.5e8);
    }
};

BENCHLOUPE_TEST(CondenseTest)
#include "condense_test.moc"
