#include "charts/kinds/table_charts.h"

#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/systems.h"
#include "models/analysis/view/published_view.h"
#include "models/output/text_table.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

/// It outlasts the view, so that a saved export finds the same rows.
QString keyOfRow(const View& view, RowIndex row) {
    return shortDigest(chartId(view, {.row = row}), 10);
}

ChartSpec resultTableChart(const View& view, const ChartRef& chart) {
    const QStringList keys = chart.name.split(',', Qt::SkipEmptyParts);
    const QSet<QString> wanted(keys.begin(), keys.end());
    QList<RowIndex> rows = view.allRows();
    rows.removeIf([&](RowIndex row) { return !keys.isEmpty() && !wanted.contains(keyOfRow(view, row)); });
    if (rows.isEmpty()) {
        return messageChart("None of the table's results is shown.");
    }
    if (const QString excess = whyNoTable(view, rows.size()); !excess.isEmpty()) {
        return messageChart(excess);
    }
    const TextTable table = resultTable(view, keys.isEmpty() ? std::nullopt : std::optional(rows));
    // The first two columns name the result and its unit.
    QList<qsizetype> columns;
    GridPlot plot{.rowHeading = "Result"};
    // Beside many runs, their changes would double a table that is already wide.
    const bool hasChanges =
        hasLabel(view.options, BarLabel::Change) && (view.runs.size() <= 4 || !view.options.labels.isEmpty());
    QString runHeading;
    for (qsizetype column = 2; column < table.columns.size(); ++column) {
        const QString& heading = table.columns[column].heading;
        const bool isValue = table.columns[column].run != table.columns[column - 1].run;
        runHeading = isValue ? heading : runHeading;
        if (isValue || view.options.detailedTable || hasChanges) {
            columns.append(column);
            // The columns of a run may end up in different images.
            plot.columns.append(isValue || view.runs.size() == 2 ? heading : runHeading + ": " + heading);
        }
    }
    for (const TextTable::Row& row : table.rows) {
        GridRow line{.label = row.entries[0].text, .detail = row.entries[1].text};
        for (const qsizetype column : std::as_const(columns)) {
            const TextTable::Entry entry = row.entries.value(column);
            const bool isReal = isRealDifference(entry.verdict);
            const bool keepsTail = entry.verdict || (hasChanges && hasLabel(view.options, BarLabel::Spread));
            line.cells.append({.text = keepsTail ? entry.text : entry.text.chopped(entry.tailLength),
                               .tone = !isReal                            ? 0
                                       : entry.verdict == Verdict::Better ? 0.25
                                                                          : -0.25,
                               .isStrong = isReal || row.isSummary,
                               .isPlain = true});
        }
        plot.rows.append(line);
    }
    ChartSpec spec{.plot = plot};
    addToFooter(spec, hasChanges || view.options.detailedTable ? table.legend
                                                               : "↑ Higher is better. ↓ Lower is better.");
    addToFooter(spec,
                rows.size() < view.set->results.size()
                    ? QString("%1 of %2.").arg(rows.size()).arg(counted(view.set->results.size(), "result"))
                    : QString());
    return spec;
}

/// Each distinct value once, with the runs that have it unless their names say as much.
QString valuesInOneCell(const View& view, const SystemRow& fact) {
    QStringList distinct = fact.values;
    distinct.removeDuplicates();
    distinct.removeAll(QString());
    for (QString& value : distinct) {
        QStringList names;
        for (const RunIndex run : view.runs.indexes()) {
            if (fact.values[run] == value) {
                names.append(view.runs[run].name);
            }
        }
        value += !fact.differs || (names.size() == 1 && value.contains(names.first()))
                     ? QString()
                     : " (" + listed(names, 4) + ')';
    }
    return distinct.join("; ");
}

ChartSpec systemTableChart(const View& whole) {
    const View view = withoutPersonalDetails(whole);
    QList<SystemRow> facts = systemRows(view);
    const bool hasComponents = std::ranges::any_of(facts, [](const SystemRow& fact) {
        return fact.section == u"Hardware" || fact.section == u"Software";
    });
    facts.removeIf([&](const SystemRow& fact) {
        return fact.section == u"Run" ||
               (fact.section == u"Notes" && hasComponents && !view.options.detailedSystems);
    });
    if (facts.isEmpty()) {
        return messageChart("The files do not record the systems.");
    }
    constexpr int mostRunsAcross = 3;
    const bool hasColumns =
        view.runs.size() <= mostRunsAcross && std::ranges::any_of(facts, &SystemRow::differs);
    GridPlot plot{.rowHeading = "Component", .columns = QStringList(hasColumns ? 0 : 1), .isText = true};
    for (const ViewRun& run : hasColumns ? view.runs : ByRun<ViewRun>()) {
        plot.columns.append(run.name);
    }
    for (const SystemRow& fact : std::as_const(facts)) {
        GridRow row{.label = fact.name};
        for (const QString& text :
             hasColumns&& fact.differs ? fact.values : QStringList{valuesInOneCell(view, fact)}) {
            row.cells.append({.text = text, .isStrong = fact.differs && hasColumns});
        }
        plot.rows.append(row);
    }
    return {.plot = plot};
}

} // namespace

ChartRef tableChart(const View& view, const QList<RowIndex>& rows) {
    QStringList keys;
    for (const RowIndex row : rows.size() < view.rows.size() ? rows : QList<RowIndex>()) {
        keys.append(keyOfRow(view, row));
    }
    keys.sort();
    return {.kind = &chart_kind::resultTable, .name = keys.join(',')};
}

const ChartKind chart_kind::resultTable = {
    .key = "table",
    .place = ChartKind::Place::OnRequest,
    .list = [](const View&) { return oneChartIf(true); },
    .heading = [](const View&, const ChartRef&) { return ChartHeading{"Results"}; },
    .build = resultTableChart,
};

const ChartKind chart_kind::systemTable = {
    .key = "systems",
    .place = ChartKind::Place::OnRequest,
    .list = [](const View&) { return oneChartIf(true); },
    .heading =
        [](const View& view, const ChartRef&) {
            return ChartHeading{view.runs.size() == 1 ? "Test system" : "Test systems"};
        },
    .build = [](const View& view, const ChartRef&) { return systemTableChart(view); },
};

} // namespace benchloupe
