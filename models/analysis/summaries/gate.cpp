#include "models/analysis/summaries/gate.h"

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/statistics/samples.h"
#include "models/statistics/single_runs.h"
#include "models/statistics/student_t.h"
#include "models/text/phrases.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

constexpr double glaringRatio = 1.8;

bool termMatches(const Result& result, const QString& term) {
    return metricMatches(result, {term}) || result.isOfTest(term) || result.isCalled(term);
}

/// Checks one run against its baseline.
class RunCheck {
public:
    RunCheck(const View& view, RunIndex run, const GateRules& rules)
        : m_view(view), m_run(run), m_rules(rules) {}

    void addTo(Gate& gate) {
        for (const Loss& loss : lossesOf(m_view, m_run)) {
            const Problem problem = loss.isFailure ? Problem::Failed : Problem::Missing;
            gate.entries.append({problem, loss.row, m_run, m_rules.failsOn(problem)});
        }
        countTested(gate);
        for (const RowIndex row : m_view.rows.indexes()) {
            const std::optional<Verdict> verdict = verdictOf(m_view, m_view.rows[row], m_run);
            if (verdict == Verdict::Untested) {
                noteIfMuchWorse(gate, row);
            } else if (verdict) {
                judge(gate, row, *verdict);
                noteBlindSpot(gate, row);
            }
        }
    }

private:
    /// Counts verdicts and finds the median change, including results that a filter hides by their outcome.
    void countTested(Gate& gate) {
        QList<double> changes;
        for (const ResultPosition result : m_view.tables->resultsOfAnyOutcome) {
            const std::optional<Verdict> verdict = verdictOf(m_view, result, m_run);
            if (!verdict) {
                continue;
            }
            ++(verdict == Verdict::Untested ? gate.untested : gate.tested);
            gate.hiddenWorse += verdict == Verdict::Worse ? 1 : 0;
            if (verdict != Verdict::Untested && roleAt(m_view, result) == MetricRole::Performance) {
                changes.append(std::abs(significanceOf(m_view, result, m_run).logRatio));
            }
        }
        gate.testedPerformance += int(changes.size());
        m_medianChange = changes.size() < fewestForMedianChange ? 0 : median(changes);
    }

    void judge(Gate& gate, RowIndex row, Verdict verdict) const {
        const Significance& test = significanceOf(m_view, m_view.rows[row], m_run);
        // A change across zero has no ratio, and is beyond any threshold.
        const std::optional<Comparison> comparison = m_view.comparison(row, m_run);
        const bool isInThreshold = comparison && m_rules.allows(m_view.result(row), comparison->ratio);
        const bool isInMargin = std::abs(test.logRatio) <= m_view.tables->logMargin;
        const bool standsOut =
            !test.isOfSingleRuns() || -test.logRatio > timesTheMedianChange * m_medianChange;
        // With few repeats among many results, q can stay high even for a benchmark that takes twice as long.
        // A very large loss therefore needs only a low p.
        const bool isGlaring = test.p < significanceLevel && -test.logRatio > std::log(glaringRatio);
        const bool isSuspect =
            test.logRatio < 0 && (test.q < significanceLevel || isGlaring) && !isInMargin && !isInThreshold;

        Gate::Entry entry{.row = row, .run = m_run};
        if (verdict == Verdict::Worse && (standsOut || !isSuspect)) {
            entry.problem = Problem::Worse;
        } else if (isSuspect) {
            entry.problem = Problem::Suspect;
        } else if (verdict == Verdict::Unclear && m_rules.failsOn(Problem::Unclear)) {
            entry.problem = Problem::Unclear;
        } else {
            return;
        }
        if (isInThreshold) {
            entry.allowance = Gate::Allowance::Threshold;
            entry.allowedPercent = m_rules.thresholdOf(m_view.result(row));
        } else if (isInMargin && verdict == Verdict::Worse) {
            entry.allowance = Gate::Allowance::Margin;
            entry.allowedPercent = m_view.options.marginPercent;
        }
        entry.fails = m_rules.failsOn(entry.problem) && entry.allowance == Gate::Allowance::None;
        gate.entries.append(entry);
        gate.hiddenWorse -= verdict == Verdict::Worse ? 1 : 0;
    }

    /// Records the smallest loss that this result would reveal if no other result changed. In that case its p
    /// would have to be below the significance level divided by the number of tested results.
    void noteBlindSpot(Gate& gate, RowIndex row) const {
        const ResultPosition result = m_view.rows[row];
        const Figures& figures = *m_view.tables->allSamples;
        const ViewRun& run = m_view.runs[m_run];
        const std::optional<Uncertainty> uncertainty = figures.uncertainty(
            result, figures.at(result, run.position), figures.at(result, m_view.runs[run.baseline].position));
        if (!uncertainty || !std::ranges::binary_search(m_view.voters, result)) {
            return;
        }
        const double level = significanceLevel / m_view.tables->significance[run.position]->testedCount;
        const double reach =
            uncertainty->standardError == 0
                ? 0
                : uncertainty->standardError * tQuantile(1 - level / 2, uncertainty->degreesOfFreedom);
        gate.blindSpots.append(
            {row, std::max(std::expm1(std::clamp(reach, m_view.tables->logMargin,
                                                 std::max(m_view.tables->logMargin, 20.0))),
                           m_rules.thresholdOf(m_view.result(row)) / 100)});
    }

    void noteIfMuchWorse(Gate& gate, RowIndex row) const {
        const std::optional<Comparison> comparison = m_view.comparison(row, m_run);
        const bool isMuchWorse = comparison ? -std::log(comparison->ratio) > leastClearDifference(1, 1) &&
                                                  !m_rules.allows(m_view.result(row), comparison->ratio)
                                            : significanceOf(m_view, m_view.rows[row], m_run).logRatio < 0;
        if (isMuchWorse && m_view.factsOf(row).role != MetricRole::Detail) {
            gate.untestedLosses.append({.row = row, .run = m_run});
        }
    }

    const View& m_view;
    RunIndex m_run;
    const GateRules& m_rules;
    double m_medianChange = 0;
};

} // namespace

bool GateRules::Threshold::appliesTo(const Result& result) const {
    // The whole text is also tried as one name, since a name like "BM_Map<int, 8>" contains commas.
    return terms.isEmpty() || result.isOfTest(terms) || result.isCalled(terms) ||
           std::ranges::any_of(termsOf(terms),
                               [&](const QString& term) { return termMatches(result, term); });
}

QStringList GateRules::Threshold::idleTerms(const ResultSet& set) const {
    const auto matchesAny = [&](const QString& term) {
        return std::ranges::any_of(set.results,
                                   [&](const Result& result) { return termMatches(result, term); });
    };
    QStringList idle = matchesAny(terms) ? QStringList() : termsOf(terms);
    idle.removeIf(matchesAny);
    return idle;
}

bool GateRules::failsOn(Problem problem) const {
    return failOn.contains(problem) || (problem == Problem::Suspect && failOn.contains(Problem::Unclear));
}

double GateRules::thresholdOf(const Result& result) const {
    const auto last = std::find_if(thresholds.rbegin(), thresholds.rend(),
                                   [&](const Threshold& one) { return one.appliesTo(result); });
    return last == thresholds.rend() ? 0 : last->percent;
}

bool GateRules::allows(const Result& result, double ratio) const {
    const double percent = thresholdOf(result);
    return percent > 0 && std::abs(result.metric.ratioOfValues(ratio) - 1) * 100 <= percent * (1 + 1e-9);
}

bool Gate::fails() const {
    return std::ranges::any_of(entries, &Entry::fails);
}

int Gate::count(Problem problem) const {
    return int(std::ranges::count_if(entries, [&](const Entry& entry) {
        return entry.problem == problem && entry.allowance == Allowance::None;
    }));
}

QList<RunIndex> checkedRuns(const View& view) {
    const RunIndex chosen = view.runNamed(view.options.comparedRun);
    QList<RunIndex> runs = view.comparedRuns();
    runs.removeIf([&](RunIndex run) { return chosen >= 0 && run != chosen; });
    return runs;
}

Gate gateOf(const View& view, const GateRules& rules) {
    Gate gate;
    for (const RunIndex run : checkedRuns(view)) {
        RunCheck(view, run, rules).addTo(gate);
    }
    const auto placeOf = [&](const Gate::Entry& entry) {
        const std::optional<Comparison> comparison = view.comparison(entry.row, entry.run);
        return std::tuple(!entry.fails, entry.allowance != Gate::Allowance::None, entry.problem,
                          view.factsOf(entry.row).role == MetricRole::Detail,
                          comparison ? comparison->ratio : 0);
    };
    std::ranges::stable_sort(gate.entries, {}, placeOf);
    std::ranges::stable_sort(gate.untestedLosses, {}, placeOf);
    std::ranges::stable_sort(gate.blindSpots, {}, &Gate::BlindSpot::size);
    gate.wantsRepeats = !gate.fails() && gate.count(Problem::Suspect) > 0 && rules.failsOn(Problem::Worse);
    return gate;
}

} // namespace benchloupe
