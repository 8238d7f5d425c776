#include "models/analysis/explore/plot_data.h"
#include "models/analysis/summaries/currency.h"
#include "models/analysis/summaries/effects.h"
#include "models/analysis/summaries/efficiency.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/output/text_table.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/wording/gap_words.h"
#include "models/wording/plot_words.h"

namespace benchloupe {
namespace {

TextTable tableByRun(const View& view, const QStringList& leadingHeadings) {
    TextTable table;
    for (const QString& heading : leadingHeadings) {
        table.columns.append({heading});
    }
    for (const RunIndex run : view.runs.indexes()) {
        table.columns.append({view.runs[run].name, true, run});
    }
    return table;
}

/// A row for each point.
TextTable plotTable(const PlotData& plot) {
    const auto headingOf = [](const PlotMetric& one) {
        return one.metric.unit.isEmpty() ? one.name : one.name + " (" + displayUnit(one.metric.unit) + ')';
    };
    const bool isScatter = plot.shape == PlotShape::Scatter;
    const bool hasFrontier = std::ranges::any_of(plot.points, &PlotPoint::isOnFrontier);
    TextTable table{{{"Point"}, {headingOf(plot.y), true}}};
    table.columns +=
        isScatter ? QList<TextTable::Column>{{headingOf(plot.x), true}} : QList<TextTable::Column>();
    for (const PlotPoint& point : plot.points) {
        TextTable::Row& row = table.rows.emplace_back();
        row.entries.append({(point.panel < 0 ? QString() : settingWords(plot.panels, point.panel) + ": ") +
                            pointName(plot, point) + (point.isOnFrontier ? " *" : "")});
        row.entries.append({displayNumber(point.value)});
        if (isScatter) {
            row.entries.append({displayNumber(point.x.value_or(0))});
        }
    }
    table.legend = hasFrontier ? "* No other point is better in both." : "";
    return table;
}

TextTable meansTable(const View& view, const QString& heading, const QList<NamedGeomean>& means) {
    TextTable table = tableByRun(view, {heading, "Of"});
    for (const NamedGeomean& suite : means) {
        TextTable::Row row{{{suite.title}, {counted(suite.geomean.positions.size(), "result")}}};
        for (const std::optional<Ratio>& ratio : shownRatios(view, suite.geomean)) {
            row.entries.append({ratio ? displayRatio(ratio->ratio) : QString()});
        }
        table.rows.append(row);
    }
    table.legend = table.rows.isEmpty()
                       ? "No result that every run has belongs to a " + heading.toLower() + '.'
                       : "Higher is better.";
    return table;
}

TextTable harmonicMeansTable(const View& view) {
    TextTable table = tableByRun(view, {"Unit", "Of"});
    for (const HarmonicMean& mean : harmonicMeans(view)) {
        TextTable::Row row{{{mean.unit}, {counted(mean.results, "result")}}};
        for (const double value : mean.values) {
            row.entries.append({displayNumber(value)});
        }
        table.rows.append(row);
    }
    table.legend = table.rows.isEmpty()
                       ? "No result that every run has is a rate."
                       : "A harmonic mean follows its smallest rate, and suits only equal amounts of work.";
    return table;
}

TextTable effectsTable(const View& view, const QList<Effect>& effects) {
    const GapWords words(view, listOf(effects, [](const Effect& effect) { return effect.ratio.ratio; }));
    TextTable table{{{"Factor"},
                     {"Value"},
                     {"Against"},
                     {"Performance", true},
                     {"95% interval", true},
                     {"Comparisons", true}}};
    for (const Effect& effect : effects) {
        const std::optional<Interval>& interval = effect.ratio.interval;
        table.rows.append({{{effect.isNamed ? effect.factor : "unnamed"},
                            {effect.value},
                            {effect.against},
                            {words.alone(effect.ratio.ratio)},
                            {interval && view.tables->facts->hasSpread ? words.range(*interval) : QString()},
                            {QString::number(effect.pairs)}}});
    }
    table.legend = "Each comparison is one result in two runs that differ in this factor alone. The interval "
                   "is wide where the effect depends on the other factors.";
    return table;
}

TextTable finishesTable(const View& view) {
    const Finishes counts = finishes(view);
    TextTable table{{{"Run"}, {"Wins", true}, {"Losses", true}}};
    for (const Finishes::Competitor& competitor : counts.competitors) {
        table.rows.append(
            {{{competitor.name}, {QString::number(competitor.wins)}, {QString::number(competitor.losses)}}});
    }
    if (counts.tiedWins + counts.tiedLosses > 0) {
        table.rows.append(
            {{{"Ties"}, {QString::number(counts.tiedWins)}, {QString::number(counts.tiedLosses)}}, true});
    }
    table.legend =
        "First and last places in " + counted(counts.contests, "contest") + ", however small the margin.";
    return table;
}

TextTable notableTable(const View& view) {
    TextTable table{{{"Result"}, {"Unit"}, {"Best over worst", true}}};
    for (const Notable& notable : notableResults(view)) {
        const ShownResult result = absoluteResult(view, notable.row);
        table.rows.append({{{rowLabel(result)}, {unitLabel(result)}, {displayRatio(notable.spread) + "×"}}});
    }
    table.legend = "The results in which the runs differ most. Noisy results are left out.";
    return table;
}

TextTable efficiencyTable(const View& view, bool (*has)(const View&, RowIndex),
                          ShownResult (*make)(const View&, RowIndex), const QString& ifEmpty) {
    TextTable table = tableByRun(view, {"Result", "Unit"});
    for (const RowIndex index : view.rows.indexes()) {
        if (has(view, index)) {
            ShownResult result = make(view, index);
            result.shortOptions = view.shortOptions(index);
            TextTable::Row row{{{rowLabel(result)}, {unitLabel(result)}}};
            for (const RunIndex run : view.runs.indexes()) {
                row.entries.append({cellText(result, run)});
            }
            table.rows.append(row);
        }
    }
    table.legend = table.rows.isEmpty() ? ifEmpty : QString();
    return table;
}

} // namespace

QList<TitledTable> summaryTables(const View& view) {
    const ViewOptions& options = view.options;
    QList<TitledTable> tables;
    if (const PlotData plot = options.plot.isEmpty() ? PlotData() : plotOf(view); !plot.points.isEmpty()) {
        tables.append(
            {plotTitle(plot) + (leftOverWords(plot).isEmpty() ? QString() : " (" + leftOverWords(plot) + ')'),
             plotTable(plot)});
    }
    if (const QList<Effect> effects = effectsOf(view); !effects.isEmpty()) {
        tables.append({"Which factor matters", effectsTable(view, effects)});
    }
    if (!options.sets.isEmpty()) {
        tables.append({"Geometric mean per set", meansTable(view, "Set", setGeomeans(view))});
    }
    if (options.suiteGeomeans) {
        tables.append({"Geometric mean per suite", meansTable(view, "Suite", suiteGeomeans(view))});
    }
    if (options.harmonicMeans) {
        tables.append({"Harmonic means", harmonicMeansTable(view)});
    }
    if (options.wins) {
        tables.append({"Wins and losses", finishesTable(view)});
    }
    if (options.notable) {
        tables.append({"Notable results", notableTable(view)});
    }
    if (!options.prices.isEmpty()) {
        tables.append({"Performance per " + Currency(view).name(),
                       efficiencyTable(view, hasPerDollar, perDollar, "No shown result has a price.")});
    }
    if (options.perWatt) {
        tables.append({"Performance per watt",
                       efficiencyTable(view, hasPerWatt, perWatt, "No shown result has power readings.")});
    }
    if (options.detailedSystems) {
        tables.append({"Systems", systemTable(view)});
    }
    return tables;
}

} // namespace benchloupe
