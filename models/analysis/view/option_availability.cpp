#include "models/analysis/facts/run_groups.h"
#include "models/analysis/facts/suites.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

struct Requirement {
    QStringList options;
    bool (*isMet)(const View&, const SetFacts&);
    QString otherwise;
};

const QList<Requirement>& requirements() {
    static const QList<Requirement> all = {
        {{"baseline",
          "compare",
          "hide-little-change",
          "change-threshold",
          "hide-unclear",
          "only",
          "where",
          "beats",
          "normalize",
          "normalize-to",
          "geomean",
          "weight",
          "suite-geomeans",
          "harmonic-means",
          "wins",
          "notable",
          "margin",
          "minimum-lead",
          "sort-runs",
          "reverse-runs"},
         [](const View& view, const SetFacts&) { return view.runs.size() > 1; },
         "This needs two or more visible runs."},
        {{"hide-run", "invert-hiding"},
         [](const View& view, const SetFacts&) { return view.allRuns.size() > 1; },
         "There is only one run."},
        {{"hide-noisy", "noise-threshold", "whiskers", "confidence-charts", "margin"},
         [](const View&, const SetFacts& facts) { return facts.hasSpread; },
         "No measurement has samples or a standard error."},
        {{"remove-outliers"},
         [](const View&, const SetFacts& facts) { return facts.hasThreeSamples; },
         "No measurement has three or more recorded samples."},
        {{"suite", "suite-geomeans"},
         [](const View& view, const SetFacts&) { return !view.suites.isEmpty(); },
         "No suite has two of these tests."},
        {{"harmonic-means"},
         [](const View&, const SetFacts& facts) { return facts.hasRates; },
         "No result is a rate, such as MB/s or frames per second."},
        {{"per-watt"},
         [](const View&, const SetFacts& facts) { return facts.hasPower; },
         "No result has power readings."},
        {{"scalar"},
         [](const View&, const SetFacts& facts) { return facts.hasSeries; },
         "No result is a series, such as sensor readings or frame times."},
        {{"condense"},
         [](const View&, const SetFacts& facts) { return facts.workloadCount > facts.testTitles.size(); },
         "No test has several options."},
        {{"hourly-prices"},
         [](const View&, const SetFacts& facts) { return facts.hasDurations; },
         "The time that each result took is not recorded."},
        {{"group"},
         [](const View& view, const SetFacts&) {
             return view.runs.size() > 1 &&
                    std::all_of(view.runs.begin(), view.runs.end(),
                                [](const ViewRun& run) { return sidesOf(run.name).has_value(); });
         },
         "Not every run has a name like “A: B”."},
    };
    return all;
}

QString quotedList(QStringList names) {
    std::transform(names.begin(), names.end(), names.begin(),
                   [](const QString& name) { return quoted(name); });
    return listed(names, 60);
}

} // namespace

QString whyUnavailable(const View& view, const QString& optionName) {
    if (!view.tables || view.set->results.isEmpty()) {
        return "No results are open.";
    }
    for (const Requirement& requirement : requirements()) {
        if (requirement.options.contains(optionName) && !requirement.isMet(view, *view.tables->facts)) {
            return requirement.otherwise;
        }
    }
    return {};
}

QString unknownNameProblem(const View& view) {
    const ViewOptions& options = view.options;
    QStringList mustBeVisible = {options.comparedRun, options.winner, options.loser, options.sortRun};
    if (!view.isGrouped() || view.baselineName() != options.baseline) {
        mustBeVisible.prepend(options.baseline);
    }
    mustBeVisible.removeAll(QString());
    for (const QString& name :
         mustBeVisible + options.hiddenRuns + options.highlightedRuns + options.prices.keys()) {
        if (view.set->indexOfRun(name) < 0) {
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
