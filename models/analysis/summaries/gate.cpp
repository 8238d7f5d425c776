#include "models/analysis/summaries/gate.h"

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

void checkRun(Gate& gate, const View& view, RunIndex run, const GateRules& rules) {
    for (const Loss& loss : lossesOf(view, run)) {
        const Problem problem = loss.isFailure ? Problem::Failed : Problem::Missing;
        gate.entries.append({problem, loss.row, run, rules.failOn.contains(problem)});
    }
    // What a filter hides by its outcome was tested all the same.
    for (const ResultPosition result : view.tables->unselectedResults) {
        if (const std::optional<Verdict> verdict = verdictOf(view, result, run)) {
            ++(verdict == Verdict::Untested ? gate.untested : gate.tested);
            gate.hiddenWorse += verdict == Verdict::Worse ? 1 : 0;
        }
    }
    for (const RowIndex row : view.rows.indexes()) {
        const std::optional<Verdict> verdict = verdictOf(view, view.rows[row], run);
        const Problem problem = verdict == Verdict::Worse ? Problem::Worse : Problem::Unclear;
        if (verdict == Verdict::Worse || (verdict == Verdict::Unclear && rules.failOn.contains(problem))) {
            // A cost that rises from zero has no ratio, and is beyond any threshold.
            const std::optional<Comparison> comparison = view.comparison(row, run);
            const std::optional<double> threshold =
                comparison ? rules.thresholdThatPasses(view.result(row), comparison->change()) : std::nullopt;
            gate.entries.append({problem, row, run, rules.failOn.contains(problem) && !threshold, threshold});
            gate.hiddenWorse -= verdict == Verdict::Worse ? 1 : 0;
        }
    }
}

} // namespace

std::optional<double> GateRules::thresholdThatPasses(const Result& result, double change) const {
    std::optional<double> percent;
    for (const Threshold& threshold : thresholds) {
        if (threshold.terms.isEmpty() || metricMatches(result, threshold.terms)) {
            percent = threshold.percent;
        }
    }
    return percent && std::abs(change) * 100 <= *percent * (1 + 1e-9) ? percent : std::nullopt;
}

bool Gate::fails() const {
    return std::ranges::any_of(entries, &Entry::fails);
}

int Gate::count(Problem problem) const {
    return int(std::ranges::count_if(
        entries, [&](const Entry& entry) { return entry.problem == problem && !entry.threshold; }));
}

Gate gateOf(const View& view, const GateRules& rules) {
    Gate gate;
    const RunIndex chosen = view.runNamed(view.options.comparedRun);
    for (const RunIndex run : view.comparedRuns()) {
        if (chosen < 0 || run == chosen) {
            checkRun(gate, view, run, rules);
        }
    }
    const auto placeOf = [&](const Gate::Entry& entry) {
        const std::optional<Comparison> comparison = view.comparison(entry.row, entry.run);
        return std::tuple(entry.threshold.has_value(), entry.problem, comparison ? comparison->ratio : 0);
    };
    std::ranges::stable_sort(gate.entries, {}, placeOf);
    return gate;
}

} // namespace benchloupe
