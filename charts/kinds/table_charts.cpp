#include "charts/kinds/table_charts.h"

#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/systems.h"
#include "models/analysis/view/personal_details.h"
#include "models/output/result_table.h"
#include "models/text/phrases.h"

#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

/// A key for the row that stays valid in other views, so that a saved export finds the same rows.
QString keyOfRow(const View& view, RowIndex row) {
    return shortDigest(chartId(view, {.row = row}), 10);
}

GridCell gridCellOf(const TextTable::Entry& entry, const TextTable::Row& row) {
    const bool isReal = isRealDifference(entry.verdict);
    return {.text = entry.text,
            .tone = !isReal                            ? 0
                    : entry.verdict == Verdict::Better ? 0.25
                                                       : -0.25,
            .isStrong = isReal || row.isSummary,
            .isPlain = true};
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
    // With over four runs, change columns are left out unless labels were chosen, as they would double the
    // width.
    const bool hasChanges =
        hasLabel(view.options, BarLabel::Change) && (view.runs.size() <= 4 || !view.options.labels.isEmpty());
    QString runHeading;
    for (qsizetype column = 2; column < table.columns.size(); ++column) {
        const QString& heading = table.columns[column].heading;
        const bool isValue = table.columns[column].run != table.columns[column - 1].run;
        runHeading = isValue ? heading : runHeading;
        if (isValue || view.options.detailedTable || hasChanges) {
            columns.append(column);
            // A run's columns may be split across images, so with more than a pair of runs each heading names
            // its run.
            plot.columns.append(isValue || view.runs.size() == 2 ? heading : runHeading + ": " + heading);
        }
    }
    for (const TextTable::Row& row : table.rows) {
        GridRow line{.label = row.entries[0].text, .detail = row.entries[1].text};
        for (const qsizetype column : std::as_const(columns)) {
            const TextTable::Entry entry = row.entries.value(column);
            const bool keepsTail = entry.verdict || (hasChanges && hasLabel(view.options, BarLabel::Spread));
            line.cells.append(gridCellOf(entry, row));
            line.cells.last().text.chop(keepsTail ? 0 : entry.tailLength);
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

/// Each distinct value once, followed by the runs that have it. Run names are omitted if all runs agree, or
/// if the value contains its one run's name.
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
    GridPlot plot{.rowHeading = "Component", .isText = true};
    plot.columns = hasColumns ? listOf(view.runs, &ViewRun::name) : QStringList(1);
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

ChartSpec ruledChart(const TextTable& table) {
    // The unit column joins the row's label, so that it is repeated in each block of a wide table.
    const qsizetype first = table.columns.value(1).run < 0 && table.columns.last().run >= 0 ? 2 : 1;
    GridPlot plot;
    for (qsizetype at = first; at < table.columns.size(); ++at) {
        using enum RuledColumn::Shares;
        const TextTable::Column& column = table.columns[at];
        const TextTable::Column& before = table.columns[at - 1];
        plot.columns.append(column.heading);
        plot.ruled.append({column.run == before.run                                  ? Run
                           : !column.group.isEmpty() && column.group == before.group ? Group
                                                                                     : Nothing,
                           column.isNumeric});
    }
    for (const TextTable::Row& row : table.rows) {
        GridRow line{.label = row.entries[0].text,
                     .detail =
                         first > 1 ? QString(row.entries[1].text).replace(' ', QChar::Nbsp) : QString()};
        for (qsizetype at = first; at < table.columns.size(); ++at) {
            line.cells.append(gridCellOf(row.entries.value(at), row));
        }
        // Pages break only between rows, so a very long text continues in further rows.
        constexpr qsizetype mostLetters = 400;
        while (std::ranges::any_of(line.cells,
                                   [](const GridCell& cell) { return cell.text.size() > mostLetters; })) {
            GridRow& start = plot.rows.emplace_back(line);
            for (qsizetype at = 0; at < line.cells.size(); ++at) {
                QString& rest = line.cells[at].text;
                const qsizetype space =
                    rest.size() > mostLetters ? rest.lastIndexOf(' ', mostLetters) : rest.size();
                start.cells[at].text.truncate(space > 0 ? space : mostLetters);
                rest = rest.mid(start.cells[at].text.size()).trimmed();
            }
            line.label = line.detail = {};
        }
        plot.rows.append(line);
    }
    return {.plot = plot};
}

ChartRef tableChart(const View& view, const QList<RowIndex>& rows) {
    QStringList keys = listOf(rows.size() < view.rows.size() ? rows : QList<RowIndex>(),
                              [&](RowIndex row) { return keyOfRow(view, row); });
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
