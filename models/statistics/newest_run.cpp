#include "models/statistics/newest_run.h"

#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace benchloupe {
namespace {

using Deviations = std::map<qsizetype, double>; ///< A value minus its level, by run index.

/// The deviations of the last two runs and of the reference, which is up to 60 values before them. The last
/// two are measured from the reference's final level. Empty if the reference has under ten values.
Deviations deviationsOf(const QList<double>& series, const StepRules& rules) {
    QList<qsizetype> runs;
    QList<double> reference;
    for (qsizetype run = series.size() - 3; run >= 0 && runs.size() < 60; --run) {
        if (!std::isnan(series[run])) {
            runs.prepend(run);
            reference.prepend(series[run]);
        }
    }
    if (runs.size() < fewestRunsForGate - 2) {
        return {};
    }
    const QList<Step> steps = findSteps(reference, rules);
    const QList<double> levels = levelsBetween(reference, steps);
    Deviations deviations;
    for (qsizetype at = 0, level = 0; at < runs.size(); ++at) {
        level += level < steps.size() && steps[level].index == at ? 1 : 0;
        deviations[runs[at]] = reference[at] - levels[level];
    }
    for (const qsizetype run : {series.size() - 2, series.size() - 1}) {
        if (!std::isnan(series[run])) {
            deviations[run] = series[run] - levels.last();
        }
    }
    return deviations;
}

/// Each run's median deviation over all results, which estimates how slow or fast the machine was. It is 0
/// for a run with fewer than eight results.
QList<double> shiftsOf(const QList<Deviations>& results, qsizetype runCount) {
    QList<QList<double>> byRun(runCount);
    for (const Deviations& deviations : results) {
        for (const auto& [run, deviation] : deviations) {
            byRun[run].append(deviation);
        }
    }
    QList<double> shifts;
    for (const QList<double>& deviations : std::as_const(byRun)) {
        shifts.append(deviations.size() < 8 ? 0 : median(deviations));
    }
    return shifts;
}

NewestRun judgeDeviations(const Deviations& deviations, const QList<double>& shifts, double margin) {
    const qsizetype newest = shifts.size() - 1;
    if (!deviations.contains(newest)) {
        return {};
    }
    double squares = 0;
    double ownSquares = 0;
    QList<double> sizes;
    for (const auto& [run, deviation] : deviations) {
        if (run < newest - 1) {
            squares += deviation * deviation;
            ownSquares += (deviation - shifts[run]) * (deviation - shifts[run]);
            sizes.append(std::abs(deviation));
        }
    }
    const auto count = double(sizes.size());
    const auto areBeyond = [&](const QList<qsizetype>& runs, double times) {
        const auto each = [&](const auto& holds) {
            return std::ranges::all_of(runs, [&](qsizetype run) {
                return deviations.contains(run) && holds(deviations.at(run), shifts[run]);
            });
        };
        return each([&](double deviation, double) { return deviation > margin; }) &&
               (each([&](double deviation, double) {
                    return deviation > times * std::sqrt(squares / count);
                }) ||
                each([&](double deviation, double shift) {
                    return deviation - shift > std::max(times * std::sqrt(ownSquares / count), margin);
                }));
    };
    // One wild run in the past inflates the root mean square, and would hide even a doubling. The median
    // ignores it.
    const auto isGlaring = [&](qsizetype run) {
        return deviations.contains(run) &&
               deviations.at(run) - shifts[run] > std::max({60 * median(sizes), std::log(1.2), margin});
    };
    const bool isRegression = areBeyond({newest}, 7) || areBeyond({newest - 1, newest}, 3.5) ||
                              (isGlaring(newest) && isGlaring(newest - 1));
    return {isRegression               ? GateVerdict::Regression
            : areBeyond({newest}, 3.5) ? GateVerdict::Suspect
                                       : GateVerdict::Pass,
            deviations.at(newest), isGlaring(newest)};
}

} // namespace

QList<NewestRun> judgeNewestRun(const QList<QList<double>>& series, const StepRules& rules) {
    QList<Deviations> results;
    for (const QList<double>& one : series) {
        results.append(deviationsOf(one, rules));
    }
    const QList<double> shifts = shiftsOf(results, series.value(0).size());
    QList<NewestRun> verdicts;
    for (const Deviations& deviations : std::as_const(results)) {
        verdicts.append(judgeDeviations(deviations, shifts, rules.margin));
    }
    return verdicts;
}

} // namespace benchloupe
