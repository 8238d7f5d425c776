#include "charts/export/chart_text.h"

#include "charts/export/chart_artist.h"
#include "models/analysis/facts/comparison.h"
#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "models/text/number_text.h"

#include <algorithm>

namespace benchloupe {
namespace {

/// Turns each kind of plot into a table, with the figures formatted as in the chart.
struct ReadableFigures {
    const ChartSpec& spec;

    static TextTable::Row rowOf(const QStringList& texts) {
        return {listOf(texts, [](const QString& text) { return TextTable::Entry{text}; })};
    }

    TextTable operator()(const BarPlot& plot) const {
        TextTable table{{{plot.groupHeading},
                         {plot.labelHeading},
                         {"Metric"},
                         {spec.unit.isEmpty() ? "Value" : spec.unit, true},
                         {"Change", true},
                         {"Detail"},
                         {"Note"}}};
        for (const Bar& bar : plot.bars) {
            table.rows.append(
                rowOf({bar.group, bar.label, bar.metric, bar.value ? bar.valueText : bar.absence.text(),
                       bar.changeText, bar.detail, bar.note}));
        }
        return table;
    }

    TextTable operator()(const DeltaPlot& plot) const {
        TextTable table{{{"Test"}, {"Options"}, {"Ahead"}, {"Lead", true}, {"Verdict"}}};
        for (const DeltaBar& bar : plot.bars) {
            const QString ahead =
                bar.lead == 0 ? QString() : (bar.lead < 0 ? plot.baseline : plot.compared).label;
            const bool isReal = isRealDifference(bar.verdict);
            table.rows.append(rowOf({bar.title, bar.options, ahead, displayPercent(std::abs(bar.lead)),
                                     isReal ? "real" : verdictWord(bar.verdict)}));
        }
        return table;
    }

    TextTable operator()(const GridPlot& plot) const {
        TextTable table{{{plot.rowHeading}}};
        for (const QString& heading : plot.columns) {
            table.columns.append({heading, true});
        }
        for (const GridRow& line : plot.rows) {
            QStringList texts = listOf(line.cells, &GridCell::text);
            texts.prepend((line.label + ' ' + line.detail).trimmed());
            texts.resize(table.columns.size());
            table.rows.append(rowOf(texts));
        }
        return table;
    }

    template <typename Other>
    TextTable operator()(const Other& /*plot*/) const {
        QList<QStringList> data = chartData(spec);
        TextTable table;
        for (const QString& heading : data.takeFirst()) {
            table.columns.append({heading, !table.columns.isEmpty()});
        }
        for (QStringList& texts : data) {
            for (qsizetype column = 1; column < texts.size(); ++column) {
                const auto number = parseMeasured(texts.at(column));
                texts[column] = number ? displayNumber(number->value, number->decimals) : texts.at(column);
            }
            table.rows.append(rowOf(texts));
        }
        return table;
    }
};

TextTable withoutBlankColumns(TextTable table) {
    for (qsizetype column = table.columns.size() - 1; column >= 0 && !table.rows.isEmpty(); --column) {
        if (std::ranges::all_of(
                table.rows, [&](const TextTable::Row& row) { return row.entries[column].text.isEmpty(); })) {
            table.columns.removeAt(column);
            for (TextTable::Row& row : table.rows) {
                row.entries.removeAt(column);
            }
        }
    }
    return table;
}

} // namespace

QString chartsForSpreadsheet(const View& view, const QList<ChartRef>& charts) {
    QStringList tables;
    for (const ChartRef& chart : charts) {
        const ChartSpec spec = buildChart(view, chart);
        tables.append(tabSeparated(QList<QStringList>{{fullTitle(spec), unitLine(spec)}} + chartData(spec)));
    }
    return tables.join('\n');
}

QString chartsAsMarkdown(const View& view, const QList<ChartRef>& charts) {
    QStringList tables;
    for (const ChartRef& chart : charts) {
        const ChartSpec spec = buildChart(view, chart);
        TextTable table = withoutBlankColumns(std::visit(ReadableFigures{spec}, spec.plot));
        // The footer names the baseline and what was left out.
        table.legend = spec.footer.join(' ');
        const QString unit = unitLine(spec);
        tables.append("### " + markdownText(fullTitle(spec)) + "\n\n" +
                      (unit.isEmpty() ? unit : markdownText(unit) + "\n\n") + markdownTable(table));
    }
    return tables.join('\n');
}

} // namespace benchloupe
