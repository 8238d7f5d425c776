#include "models/analysis/view/option_availability.h"

#include "models/analysis/facts/run_groups.h"
#include "models/analysis/facts/suites.h"
#include "models/analysis/history/history.h"
#include "models/analysis/values/values.h"
#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/run_colours.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/frames.h"
#include "models/text/phrases.h"

#include <cmath>

namespace benchloupe {
namespace {

/// Whether the view meets the need, and the message to show if it does not.
std::pair<bool, const char*> stateOfNeed(Need need, const View& view) {
    const SetFacts& facts = *view.tables->facts;
    switch (need) {
    case Need::TwoRuns:
        return {view.runs.size() > 1, "This needs two or more visible runs."};
    case Need::TwoRunsInFile:
        return {view.allRuns.size() > 1, "There is only one run."};
    case Need::Spread:
        return {facts.hasSpread, "No measurement has samples or a standard error."};
    case Need::ThreeSamples:
        return {facts.hasThreeSamples, "No measurement has three or more recorded samples."};
    case Need::Suites:
        return {!view.suites.isEmpty(), "No suite has two of these tests."};
    case Need::SetsOrSuites:
        return {!view.suites.isEmpty() || !view.options.sets.isEmpty(),
                "There is no set, and no suite has two of these tests."};
    case Need::RunFactors:
        return {!colourFactors(view).isEmpty(), "The runs fall into no groups by name or system."};
    case Need::Relative:
        return {!view.options.relativeTo.isEmpty(), "Choose Relative to first."};
    case Need::History:
        return {view.history != nullptr,
                "It takes six or more runs of one machine with dates, commits or versions."};
    case Need::Metrics:
        return {facts.metrics.size() > 1, "All results have the same metric."};
    case Need::Rates:
        return {facts.hasRates, "No result is a rate, such as MB/s or frames per second."};
    case Need::Power:
        return {facts.hasPower, "No result has power readings."};
    case Need::Series:
        return {facts.hasSeries, "No result is a series, such as sensor readings or frame times."};
    case Need::Frames:
        return {facts.hasSeries && std::ranges::any_of(view.set->results, isFrameTimes),
                "No result has frame times."};
    case Need::SeveralOptions:
        return {facts.workloadCount > facts.testTitles.size(), "No test has several options."};
    case Need::Factors:
        return {!comparableFactors(view).isEmpty(),
                "Nothing but their names tells these runs and results apart."};
    case Need::NumericFactor:
        return {!axisFactors(view).isEmpty(), "No factor is a number, such as a size or a count of threads."};
    case Need::TwoPartNames:
        return {view.runs.size() > 1 &&
                    std::ranges::all_of(view.runs,
                                        [](const ViewRun& run) { return sidesOf(run.name).has_value(); }),
                "Not every run has a name like “A: B”."};
    }
    return {true, ""};
}

QString quotedList(const QStringList& names) {
    return listed(listOf(names, [](const QString& name) { return quoted(name); }), 60);
}

QString unknownLookProblem(const View& view) {
    const ViewOptions& options = view.options;
    if (const Factor* factor = view.factors->named(options.colourBy);
        !options.colourBy.isEmpty() && (factor == nullptr || !factor->isOfRuns())) {
        const QStringList names = QStringList{"run"} + listOf(colourFactors(view), &Factor::name);
        return "The runs have no factor named " + quoted(options.colourBy) + ". They can be coloured by " +
               quotedList(names) + '.';
    }
    const QString names = view.set->runNames().join('\n').toCaseFolded();
    for (const QString& pair : options.colours) {
        if (std::ranges::none_of(termsOf(keyOfPair(pair)),
                                 [&](const QString& term) { return term == u"*" || names.contains(term); })) {
            return "No run has " + quoted(keyOfPair(pair)) + " in its name.";
        }
    }

    for (const NamedSet& set : namedSets(options)) {
        if (membersAmong(view, set, view.set->results.allIndexes()).isEmpty()) {
            return "The set " + quoted(set.name) + " is empty: no result has " + quoted(set.terms) +
                   " in its title or options.";
        }
    }
    return {};
}

QString unknownHistoryProblem(const View& view) {
    const ViewOptions& options = view.options;
    const Timeline timeline = view.history ? view.history->timeline : Timeline();
    if (!options.machine.isEmpty() && options.machine != timeline.machine) {
        return "There is no history of a machine named " + quoted(options.machine) + '.' +
               (timeline.machines.isEmpty() ? QString()
                                            : " The machines are " + quotedList(timeline.machines) + '.');
    }
    if (!options.along.isEmpty() && view.history &&
        !timeline.orders.contains(options.along, Qt::CaseInsensitive)) {
        return "The runs cannot be put in order by " + quoted(options.along) + ". They can by " +
               quotedList(timeline.orders) + '.';
    }
    if (const QDateTime since = Timestamp::parse(options.since).moment();
        since.isValid() && view.history &&
        timeline.moments.value(timeline.moments.size() - 1, -HUGE_VAL) < double(since.toSecsSinceEpoch())) {
        return timeline.moments.isEmpty()
                   ? "The runs are not in order of date, so --since cannot choose among them. Use --last."
                   : "No run is from " + options.since + " or later.";
    }
    for (const QString& mark :
         options.addedSteps + options.dismissedSteps + options.stepNotes + options.callouts) {
        if (std::ranges::none_of(view.set->runs,
                                 [&](const Run& run) { return mark.startsWith(run.name + '='); })) {
            return "There is no run named " + quoted(keyOfPair(mark)) + '.';
        }
    }
    return unknownLookProblem(view);
}

} // namespace

QString whyUnavailable(const View& view, const ViewOption& option) {
    if (!view.tables || view.set->results.isEmpty()) {
        return "No results are open.";
    }
    for (const Need need : option.needs) {
        if (const auto [isMet, otherwise] = stateOfNeed(need, view); !isMet) {
            return otherwise;
        }
    }
    return {};
}

QString whyUnavailable(const View& view, BarLabel label) {
    if (label == BarLabel::Price) {
        return std::ranges::any_of(view.runs, [](const ViewRun& run) { return run.price.has_value(); })
                   ? ""
                   : "No run has a price. Edit runs gives them one.";
    }
    return whyUnavailable(
        view, ViewOption{.needs = {label == BarLabel::Change || label == BarLabel::Percent ? Need::TwoRuns
                                                                                           : Need::Spread}});
}

QString unknownNameProblem(const View& view, const QList<NamedSet>& sets) {
    const ViewOptions& options = view.options;
    if (!arrangeAlike(options, {}) && !view.arranged->problem.isEmpty()) {
        return view.arranged->problem;
    }
    if (!revalueAlike(options, {}) && !view.valuesProblem.isEmpty()) {
        return view.valuesProblem;
    }
    QStringList mustBeVisible = {options.comparedRun, options.winner, options.loser, options.sortRun};
    if (!view.isGrouped() || view.baselineName() != options.baseline) {
        mustBeVisible.prepend(options.baseline);
    }
    mustBeVisible.removeAll(QString());
    QStringList named = options.hiddenRuns + options.highlightedRuns + options.prices.keys();
    named += options.capture.isEmpty() ? QStringList() : QStringList{options.capture};
    for (const QString& name : mustBeVisible + named) {
        if (view.set->positionOfRun(name) < 0 &&
            (view.source->positionOfRun(name) < 0 || mustBeVisible.contains(name))) {
            return "There is no run named " + quoted(name) + ". The runs are " +
                   quotedList(view.set->runNames()) + '.';
        }
    }
    for (const QString& name : std::as_const(mustBeVisible)) {
        if (view.runNamed(name) < 0) {
            return "The run " + quoted(name) + " is hidden, so nothing can be compared with it.";
        }
    }
    for (const QString& name : options.suites) {
        if (view.tables->facts->suiteNamed(name) < 0 &&
            std::ranges::count(sets, name, &NamedSet::name) == 0) {
            const QStringList titles = listOf(view.suites, &SuiteCount::title);
            return "There is no suite named " + quoted(name) + ". " +
                   (titles.isEmpty() ? "No suite has two of these tests."
                                     : "These tests belong to " + quotedList(titles) + '.');
        }
    }
    return unknownHistoryProblem(view);
}

} // namespace benchloupe
