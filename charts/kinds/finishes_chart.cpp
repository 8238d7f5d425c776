#include "charts/kinds/chart_ref.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/summaries.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <algorithm>

namespace benchloupe {
namespace {

ChartSpec finishesChart(const View& view, bool ofWins) {
    const Finishes places = finishes(view);
    if (places.contests == 0) {
        return messageChart("No shown result has a direction and values from two runs that compete.");
    }
    ChartSpec spec;
    PiePlot plot;
    const qsizetype count = places.competitors.size();
    constexpr qsizetype mostListedAtZero = 8;
    int unplaced = 0;
    for (qsizetype index = 0; index < count; ++index) {
        const Finishes::Competitor& competitor = places.competitors[index];
        Slice slice{.label = competitor.name,
                    .ink = ownInkOf(view.runs[competitor.run]),
                    .target = {-1, competitor.run},
                    .count = ofWins ? competitor.wins : competitor.losses};
        if (count == 2 && slice.count > 0) {
            const int real = places.competitors[ofWins ? index : 1 - index].realWins;
            slice.detail = u'(' + counted(real, "clear difference") + u')';
        }
        if (slice.count > 0 || count <= mostListedAtZero) {
            plot.slices.append(slice);
        } else {
            ++unplaced;
        }
    }
    std::ranges::stable_sort(plot.slices, std::greater(), &Slice::count);
    if (const int ties = ofWins ? places.tiedWins : places.tiedLosses; ties > 0) {
        plot.slices.append({.label = "Tied", .count = ties});
    }
    addToFooter(spec, "Any difference counts, however small.");
    if (view.isGrouped()) {
        addToFooter(spec, counted(places.contests, "contest") + ": one per result in each group.");
    }
    const int contested = view.isGrouped() ? shownBarCount(view) : places.contests;
    addToFooter(spec, view.isGrouped() && contested == barCount(*view.set)
                          ? QString()
                          : disclosureSentence(view, contested));
    if (places.walkovers > 0) {
        addToFooter(spec, counted(places.walkovers, "walkover") + " left out.");
    }
    if (unplaced > 0) {
        addToFooter(spec, counted(unplaced, "other") + " never came " + (ofWins ? "first." : "last."));
    }
    spec.plot = plot;
    return spec;
}

} // namespace

const ChartKind chart_kind::wins = {
    .key = "wins",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return oneChartIf(view.options.wins); },
    .heading =
        [](const View&, const ChartRef&) {
            return ChartHeading{"Wins", "First places"};
        },
    .build = [](const View& view, const ChartRef&) { return finishesChart(view, true); },
};

const ChartKind chart_kind::losses = {
    .key = "losses",
    .place = ChartKind::Place::AboveResults,
    .list = [](const View& view) { return oneChartIf(view.options.wins); },
    .heading =
        [](const View&, const ChartRef&) {
            return ChartHeading{"Losses", "Last places"};
        },
    .build = [](const View& view, const ChartRef&) { return finishesChart(view, false); },
};

} // namespace benchloupe
