#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/currency.h"
#include "models/analysis/summaries/efficiency.h"
#include "models/analysis/view/named_sets.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"
#include "models/wording/headline.h"

#include <algorithm>

namespace benchloupe {
namespace {

void addWorthNotes(ChartSpec& spec, const View& view, const Worth& worth, const ChartRef& chart,
                   Outlay outlay) {
    const QString lacking = outlay == Outlay::Price ? "a price" : "power readings";
    if (const qsizetype others = view.runs.size() - worth.runs.size(); others > 0) {
        addToFooter(spec, counted(others, "run") + " without " + lacking + " left out.");
    }
    const QString ofAll = outlay == Outlay::Price
                              ? meanSentence(view, worth.results)
                              : "Each mean is of " + counted(worth.results, "result") + '.';
    addToFooter(spec, chart.name.isEmpty() && worth.results == view.voters.size()
                          ? ofAll
                          : disclosureSentence(view, worth.results));
    addToFooter(spec, worth.sensors);
    spec.footnotes += warningsForCharts(view);
}

QString priceWords(const View& view) {
    return view.options.pricesAreHourly ? "price per hour" : "price";
}

ChartSpec scatterOfPrices(const View& view, const ChartRef& chart) {
    const Worth worth = worthOf(view, Outlay::Price, chart.name);
    if (worth.runs.isEmpty()) {
        return messageChart("No shown result has a figure from every run.");
    }
    const Currency currency(view);
    ScatterPlot plot{.acrossName = 'P' + priceWords(view).mid(1) + " in " + currency.plural()};
    for (const Worth::OfRun& one : worth.runs) {
        const ViewRun& run = view.runs[one.run];
        plot.points.append({run.name,
                            inkOf(run),
                            {-1, one.run},
                            run.isHighlighted,
                            one.isOnFrontier,
                            one.outlay,
                            one.performance * 100,
                            currency.amountText(one.outlay),
                            displayPercent(one.performance) + " of the fastest"});
    }
    ChartSpec spec{
        .unit = "Percent of the fastest", .unitNote = "up and to the left is better", .plot = plot};
    addToFooter(spec, "The line joins the runs that are faster than every cheaper one.");
    addWorthNotes(spec, view, worth, chart, Outlay::Price);
    return spec;
}

/// The mean in the results' unit, if the view asks for that and higher is better. Otherwise null: a time
/// divided by a price or by watts would be meaningless.
const UnitMean* rateOf(const View& view, const Worth& worth) {
    return view.options.summary == MeanForm::InUnit && worth.mean &&
                   worth.mean->metric.direction == Direction::Higher
               ? &*worth.mean
               : nullptr;
}

ChartHeading worthHeading(const View& view, const ChartRef& chart, Outlay outlay) {
    const Worth worth =
        view.options.summary == MeanForm::InUnit ? worthOf(view, outlay, chart.name) : Worth();
    const UnitMean* rate = rateOf(view, worth);
    const bool isOfFrames =
        rate != nullptr && Unit::of(rate->metric.unit).brief.compare("fps", Qt::CaseInsensitive) == 0;
    if (outlay == Outlay::Power) {
        return {isOfFrames ? "Frames per watt" : "Performance per watt", chart.name};
    }
    return {isOfFrames        ? "Cost per frame"
            : rate != nullptr ? "Cost of performance"
                              : "Performance per " + Currency(view).name(),
            chart.name};
}

/// Replaces the percentages with amounts in the unit: "$5.74" per FPS, or 0.39 FPS per watt.
void showWorthInUnit(ChartSpec& spec, const View& view, const Worth& worth, const UnitMean& rate,
                     Outlay outlay) {
    const Currency currency(view);
    const QString unit = Unit::of(rate.metric.unit).brief;
    QList<Bar>& bars = std::get<BarPlot>(spec.plot).bars;
    for (qsizetype at = 0; at < bars.size(); ++at) {
        const double perOutlay = rate.values[worth.runs[at].run] / worth.runs[at].outlay;
        const double value = outlay == Outlay::Price ? 1 / perOutlay : perOutlay;
        bars[at].value = value;
        bars[at].valueText =
            outlay == Outlay::Price ? currency.amountText(value) : displayNumber(value, value < 100 ? 3 : 0);
    }
    if (outlay == Outlay::Power) {
        evenOutDecimals(bars);
    }
    spec.unit = outlay == Outlay::Price ? currency.plural() + " per " + unit : unit + " per watt";
    spec.unit.replace(0, 1, outlay == Outlay::Price ? spec.unit.left(1).toUpper() : spec.unit.left(1));
    spec.unitNote = directionWords(outlay == Outlay::Price ? Direction::Lower : Direction::Higher);
    spec.footer = {outlay == Outlay::Price
                       ? "The " + priceWords(view) + " divided by the geometric mean of " + unit + '.'
                       : "The geometric mean of " + unit + " divided by that of the power."};
}

ChartSpec worthRanking(const View& view, const ChartRef& chart, Outlay outlay) {
    Worth worth = worthOf(view, outlay, chart.name);
    if (worth.runs.isEmpty()) {
        return messageChart(outlay == Outlay::Price
                                ? "No shown result has a figure from every run."
                                : "No shown result has a figure and power readings from every run.");
    }
    std::ranges::stable_sort(worth.runs, std::greater(), &Worth::OfRun::value);
    BarPlot plot{.isVertical = view.options.vertical};
    for (const Worth::OfRun& one : std::as_const(worth.runs)) {
        Bar bar = runBar(view, -1, one.run);
        bar.label = view.runs[one.run].name;
        bar.group.clear();
        bar.value = one.value * 100;
        bar.valueText = displayPercent(one.value);
        bar.price = outlay == Outlay::Price ? Currency(view).amountText(one.outlay)
                                            : displayNumber(one.outlay, one.outlay < 10 ? 1 : 0) + "\u00a0W";
        plot.bars.append(bar);
    }
    ChartSpec spec{.unit = "Percent of the best", .unitNote = "higher is better", .plot = plot};
    addToFooter(spec, outlay == Outlay::Price ? "Mean performance over " + priceWords(view) + '.'
                                              : "Mean performance over mean power.");
    if (const UnitMean* rate = rateOf(view, worth)) {
        showWorthInUnit(spec, view, worth, *rate, outlay);
    }
    addWorthNotes(spec, view, worth, chart, outlay);
    return spec;
}

QStringList namesOfSets(const View& view) {
    return listOf(namedSets(view.options), &NamedSet::name);
}

/// One chart for all results and one for each named set, leaving out those with no data.
QList<ChartRef> worthCharts(const View& view, Outlay outlay) {
    QStringList names;
    if (outlay == Outlay::Price ? hasPrices(view)
                                : view.options.perWatt || view.options.summary == MeanForm::InUnit) {
        names = QStringList{QString()} + namesOfSets(view);
        names.removeIf([&](const QString& set) { return worthOf(view, outlay, set).runs.isEmpty(); });
    }
    return names.isEmpty() ? QList<ChartRef>() : chartsNamed(names);
}

} // namespace

const ChartKind chart_kind::priceScatter = {
    .key = "performance-against-price",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return worthCharts(view, Outlay::Price); },
    .heading =
        [](const View&, const ChartRef& chart) {
            return ChartHeading{"Performance against price", chart.name};
        },
    .build = scatterOfPrices,
    .possibleNames = namesOfSets,
};

const ChartKind chart_kind::priceRanking = {
    .key = "per-dollar",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return worthCharts(view, Outlay::Price); },
    .heading = [](const View& view,
                  const ChartRef& chart) { return worthHeading(view, chart, Outlay::Price); },
    .build = [](const View& view, const ChartRef& chart) { return worthRanking(view, chart, Outlay::Price); },
    .possibleNames = namesOfSets,
};

const ChartKind chart_kind::powerRanking = {
    .key = "per-watt",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return worthCharts(view, Outlay::Power); },
    .heading = [](const View& view,
                  const ChartRef& chart) { return worthHeading(view, chart, Outlay::Power); },
    .build = [](const View& view, const ChartRef& chart) { return worthRanking(view, chart, Outlay::Power); },
    .possibleNames = namesOfSets,
};

} // namespace benchloupe
