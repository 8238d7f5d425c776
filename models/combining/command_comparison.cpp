#include "models/combining/command_comparison.h"

#include "models/results/metric_roles.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {
namespace {

bool isCommandTime(const Result& result) {
    return commandMetricTitles.contains(result.title);
}

bool isCommandRun(const Run& run) {
    return !run.name.isEmpty() && propertyValue(run.details, commandDetail()) == run.name;
}

bool hasCommandsAsRuns(const ResultSet& set) {
    return !set.runs.isEmpty() && set.logs.isEmpty() && std::ranges::all_of(set.runs, isCommandRun) &&
           std::ranges::all_of(set.results, isCommandTime);
}

ResultSet withCommandsAsTests(ResultSet set) {
    QList<Result> results;
    Run whole;
    for (const RunPosition run : set.runs.indexes()) {
        whole.keys += set.runs.at(run).keys;
        for (Result result : std::as_const(set.results)) {
            result.measurements = {result.measurements[run]};
            if (!result.measurements.runs().isEmpty()) {
                result.id = ResultId(results.size());
                result.title = set.runs.at(run).name;
                results.append(std::move(result));
            }
        }
    }
    set.results = std::move(results);
    set.runs = {whole};
    return set;
}

} // namespace

QString commandDetail() {
    return QStringLiteral("Command");
}

void compareCommandFiles(const QList<ResultSet*>& sets) {
    const QList<ResultSet*> files =
        itemsWhere(sets, [](const ResultSet* set) { return hasCommandsAsRuns(*set); });
    if (files.size() < 2) {
        return;
    }
    QStringList commands;
    for (const ResultSet* set : files) {
        commands += set->runNames();
    }
    const bool shareCommand = distinctCount(commands) < commands.size();
    for (ResultSet* set : files) {
        if (commands.size() == files.size()) {
            set->runs.first().name.clear();
        } else if (shareCommand) {
            *set = withCommandsAsTests(std::move(*set));
        }
    }
}

ResultSet commandsArrangedLike(const ResultSet& open, ResultSet added) {
    if (!hasCommandsAsRuns(added) || hasCommandsAsRuns(open)) {
        return added;
    }
    if (std::ranges::any_of(open.results,
                            [&](const Result& result) { return added.positionOfRun(result.title) >= 0; })) {
        added = withCommandsAsTests(std::move(added));
    }
    if (added.runs.size() == 1) {
        added.runs.first().name = added.title;
    }
    return added;
}

} // namespace benchloupe
