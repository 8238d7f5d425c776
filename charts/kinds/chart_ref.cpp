#include "charts/kinds/chart_ref.h"

#include "charts/kinds/detail_bars.h"
#include "charts/kinds/own_words.h"
#include "models/wording/view_words.h"

#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

QList<ChartRef> chartsAt(ChartKind::Place place, const View& view) {
    QList<ChartRef> charts;
    for (const ChartKind* kind : chartKindsAt(place)) {
        QList<ChartRef> ofKind = view.rows.isEmpty() ? QList<ChartRef>() : kind->list(view);
        for (ChartRef& chart : ofKind) {
            chart.kind = kind;
        }
        charts.append(std::move(ofKind));
    }
    return charts;
}

/// The fixedValues() that the heading does not already mention, joined for the subtitle.
QString fixedValuesNotIn(const ChartHeading& heading, const View& view) {
    QStringList values = fixedValues(view);
    values.removeIf([&](const QString& value) {
        return QString(heading.title + ' ' + heading.subtitle).remove(':').contains(value);
    });
    return joinedWords(values);
}

bool hasEditedValue(const View& view) {
    const auto isEdited = [&](ResultPosition result) {
        return std::ranges::any_of(view.runs, [&](const ViewRun& run) {
            return !view.set->results[result].measurements[run.position].remarks->replacedValue.isEmpty();
        });
    };
    // Averaging over a factor drops each measurement's remarks, so in that case the view's note is the only
    // evidence.
    return std::ranges::count(view.notes, NoteKind::Edited, &Note::kind) > 0 &&
           (!view.options.repeatBy.isEmpty() || std::ranges::any_of(view.rows, isEdited));
}

/// Adds a legend if runs are coloured by a factor, such as the vendor, that their names do not show.
void explainColours(ChartSpec& spec, const View& view) {
    const auto* bars = std::get_if<BarPlot>(&spec.plot);
    const bool showsRuns = std::holds_alternative<ScatterPlot>(spec.plot) ||
                           (bars != nullptr && !bars->legendNamesBars && bars->bars.value(0).target.run >= 0);
    if (!showsRuns || std::ranges::all_of(view.runs, [](const ViewRun& run) {
            return run.name.contains(run.colourMeaning);
        })) {
        return;
    }
    for (const ViewRun& run : view.runs) {
        if (!run.colourMeaning.isEmpty() &&
            std::ranges::count(spec.legend, run.colourMeaning, &LegendEntry::label) == 0) {
            spec.legend.append({run.colourMeaning, {run.colourSlot, run.colour}});
        }
    }
}

} // namespace

QList<const ChartKind*> chartKindsAt(ChartKind::Place place) {
#define BENCHLOUPE_LIST_CHART_KIND(name) &chart_kind::name,
    QList<const ChartKind*> kinds = {BENCHLOUPE_CHART_KINDS(BENCHLOUPE_LIST_CHART_KIND)};
    kinds.removeIf([place](const ChartKind* kind) { return kind->place != place; });
    return kinds;
}

QList<ChartRef> galleryCharts(const View& view) {
    QList<ChartRef> charts = chartsAt(ChartKind::Place::WithItsResult, view);
    QSet<ResultPosition> drawnElsewhere;
    for (const ChartRef& chart : std::as_const(charts)) {
        for (const RowIndex row : chart.condensedRows) {
            drawnElsewhere.insert(view.rows[row]);
        }
        if (chart.kind == &chart_kind::history) {
            drawnElsewhere.insert(view.rows[chart.row]);
        }
        if (const QList<ResultPosition>& details = view.factsOf(chart.row).details;
            drawsDetailsTogether(view)) {
            drawnElsewhere.unite({details.begin(), details.end()});
        }
    }
    charts.removeIf([&](const ChartRef& chart) {
        return chart.kind == &chart_kind::result && drawnElsewhere.contains(view.rows[chart.row]);
    });
    if (!std::ranges::is_sorted(charts, std::less<int>(), &ChartRef::row)) {
        std::ranges::stable_sort(charts, std::less<int>(), &ChartRef::row);
    }
    return chartsAt(ChartKind::Place::AboveResults, view) + std::move(charts);
}

QList<ChartRef> detailCharts(const View& view) {
    QSet<RowIndex> drawn;
    for (const ChartRef& chart : galleryCharts(view)) {
        if (chart.kind == &chart_kind::result || chart.kind == &chart_kind::condensed) {
            std::ranges::for_each(chartRows(chart), [&](RowIndex row) { drawn.insert(row); });
        }
    }
    QList<ChartRef> charts = chart_kind::result.list(view);
    charts.removeIf([&](const ChartRef& chart) { return drawn.contains(chart.row); });
    return charts;
}

QList<ChartRef> exploreCharts(const View& view) {
    return chartsAt(ChartKind::Place::Explore, view);
}

QList<ChartRef> overviewCharts(const View& view) {
    return view.runs.size() < 2 ? QList<ChartRef>() : chartsAt(ChartKind::Place::Overview, view);
}

ChartSpec buildChart(const View& view, const ChartRef& chart) {
    ChartSpec spec = chart.kind->build(view, chart);
    const ChartHeading heading = chartHeading(view, chart);
    const std::optional<QString> title = ownText(view.options.chartTitles, view, chart);
    // If the user replaced the title, the generated one moves into the subtitle.
    const QString subject =
        title ? (heading.title + ' ' + std::exchange(spec.version, {})).trimmed() : QString();
    spec.title = title.value_or(heading.title);
    // The subtitle names the statistic ("median of the samples"), except for a distribution of raw samples,
    // and for summaries outside Explore, whose footer names it.
    const bool isOfSamples = spec.marksAreMeasurements && std::holds_alternative<ScatterPlot>(spec.plot);
    const QString statistic =
        !isOfSamples && (!isSummary(chart) || chart.kind->place == ChartKind::Place::Explore)
            ? statisticWords(view)
            : QString();
    const QString comparison = isSummary(chart) && !title ? view.set->title : QString();
    spec.subtitle = ownText(view.options.chartSubtitles, view, chart)
                        .value_or(joinedWords({subject, heading.subtitle, fixedValuesNotIn(heading, view),
                                               statistic, comparison}));
    spec.isClean = view.options.style == ChartStyle::Clean;
    if (chart.kind->place != ChartKind::Place::Explore) {
        explainColours(spec, view);
    }
    if (isSummary(chart) && chart.kind != &chart_kind::systemTable && hasEditedValue(view)) {
        spec.footer.append("It includes a value that was edited.");
    }
    addOwnMarks(spec, view, chart);
    return withOwnWords(std::move(spec), view.options.rewrites);
}

QStringList fixedValues(const View& view) {
    QStringList values;
    for (const Factor& factor : view.options.kept.isEmpty() ? QList<Factor>() : view.factors->all) {
        const auto isKept = [&](const QString& pair) { return factor.valueInPair(pair).has_value(); };
        if (const QStringList kept = keptValues(factor, view.options);
            kept.size() == 1 && factor.kind != Factor::Kind::Run &&
            std::ranges::any_of(view.options.kept, isKept)) {
            values.append(factor.isNumeric && factor.isNamed ? factor.name + ' ' + kept.first()
                                                             : kept.first());
        }
    }
    return values;
}

QList<ChartRef> tableCharts(const View& view) {
    return chartsAt(ChartKind::Place::OnRequest, view);
}

ChartHeading chartHeading(const View& view, const ChartRef& chart) {
    return chart.kind->heading(view, chart);
}

bool isSummary(const ChartRef& chart) {
    return chart.kind->place != ChartKind::Place::WithItsResult;
}

QList<RowIndex> chartRows(const ChartRef& chart) {
    return isSummary(chart) || !chart.condensedRows.isEmpty() ? chart.condensedRows : QList{chart.row};
}

bool showsRow(const View& view, const ChartRef& chart, RowIndex row) {
    return chartRows(chart).contains(row) ||
           (row >= 0 && chart.kind == &chart_kind::result && drawsDetailsTogether(view) &&
            view.factsOf(chart.row).details.contains(view.rows[row]));
}

ChartId chartId(const View& view, const ChartRef& chart) {
    const QString key = chart.kind->key;
    if (isSummary(chart)) {
        // The Overview has only one chart of each kind, so its id omits the name and survives a change of
        // compared run.
        return chart.kind->place == ChartKind::Place::Overview || chart.name.isEmpty()
                   ? key
                   : key + '/' + chart.name;
    }
    Result result = view.result(chart.row).beforeRenaming();
    if (chart.condensedOption >= 0) {
        // Filters change which result of a condensed chart comes first, so the id uses only what all its
        // results share.
        result.options = result.options.without(chart.condensedOption)
                             .with({result.options.items()[chart.condensedOption].name, "*"});
        result.arguments.clear();
    }
    const int occurrence = view.factsOf(chartRows(chart).first()).occurrence;
    return key + '/' + result.title + '/' + resultIdentity(result) +
           (occurrence > 0 ? '/' + QString::number(occurrence) : QString());
}

QList<ChartRef> oneChartIf(bool isWanted) {
    return QList<ChartRef>(isWanted ? 1 : 0);
}

QList<ChartRef> chartsNamed(const QStringList& names) {
    const auto named = [](const QString& name) { return ChartRef{.name = name}; };
    return names.isEmpty() ? oneChartIf(true) : listOf(names, named);
}

QList<ChartRef> chartsOfRows(const View& view, bool (*isWanted)(const View&, RowIndex)) {
    QList<ChartRef> charts;
    for (const RowIndex row : view.rows.indexes()) {
        if (isWanted(view, row)) {
            charts.reserve(view.rows.size());
            charts.append(ChartRef{.row = row});
        }
    }
    return charts;
}

ChartHeading headingOfResult(const View& view, const ChartRef& chart, const QString& addition) {
    return {view.result(chart.row).title, joinedWords({view.result(chart.row).options.text(), addition})};
}

} // namespace benchloupe
