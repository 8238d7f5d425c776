#include "models/analysis/facts/run_groups.h"
#include "models/analysis/facts/suites.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"

#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/option_availability.h"
namespace benchloupe {
namespace {

/// Whether the view has it, and what to say if it has not.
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
    case Need::Metrics:
        return {facts.metrics.size() > 1, "All results have the same metric."};
    case Need::Rates:
        return {facts.hasRates, "No result is a rate, such as MB/s or frames per second."};
    case Need::Power:
        return {facts.hasPower, "No result has power readings."};
    case Need::Series:
        return {facts.hasSeries, "No result is a series, such as sensor readings or frame times."};
    case Need::SeveralOptions:
        return {facts.workloadCount > facts.testTitles.size(), "No test has several options."};
    case Need::Durations:
        return {facts.hasDurations, "The time that each result took is not recorded."};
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

QString quotedList(QStringList names) {
    std::transform(names.begin(), names.end(), names.begin(),
                   [](const QString& name) { return quoted(name); });
    return listed(names, 60);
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

QString unknownNameProblem(const View& view) {
    const ViewOptions& options = view.options;
    if (!arrangeAlike(options, {}) && !view.arranged->problem.isEmpty()) {
        return view.arranged->problem;
    }
    QStringList mustBeVisible = {options.comparedRun, options.winner, options.loser, options.sortRun};
    if (!view.isGrouped() || view.baselineName() != options.baseline) {
        mustBeVisible.prepend(options.baseline);
    }
    mustBeVisible.removeAll(QString());
    for (const QString& name :
         mustBeVisible + options.hiddenRuns + options.highlightedRuns + options.prices.keys()) {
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
        if (suiteNamed(name) < 0) {
            QStringList titles;
            for (const SuiteCount& suite : view.suites) {
                titles.append(suite.title);
            }
            return "There is no suite named " + quoted(name) + ". " +
                   (titles.isEmpty() ? "No suite has two of these tests."
                                     : "These tests belong to " + quotedList(titles) + '.');
        }
    }
    return {};
}

} // namespace benchloupe
