#include "models/analysis/view/geomean.h"

#include "models/analysis/view/view_tables.h"
#include "models/statistics/samples.h"
#include "models/statistics/single_runs.h"
#include "models/threads/in_parallel.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace benchloupe {
namespace {

/// Calls `visit` with each span of consecutive items that have the same key.
template <typename Item, typename Key, typename Visit>
void forEachStretch(std::span<Item> items, Key key, Visit visit) {
    for (size_t start = 0, end = 0; start < items.size(); start = end) {
        while (end < items.size() && items[end].*key == items[start].*key) {
            ++end;
        }
        visit(items.subspan(start, end - start));
    }
}

bool isSharedByAllRuns(const View& view, ResultPosition result, const QString& group) {
    const Figures& figures = *view.tables->shown;
    const auto hasRatio = [&](const ViewRun& run) {
        return (!group.isEmpty() && run.group != group) || figures.at(result, run.position).hasRatio;
    };
    return !view.runs.isEmpty() &&
           (figures.hasRatioInEveryRun(result) || std::ranges::all_of(view.runs, hasRatio));
}

} // namespace

QList<double> weightsOf(const View& view, const QList<ResultPosition>& results, Weight weight) {
    const SetFacts& facts = *view.tables->facts;
    QHash<std::pair<int, int>, int> twins; // By test and workload.
    QHash<int, int> workloads;             // By test.
    for (const ResultPosition result : weight == Weight::Result ? QList<ResultPosition>() : results) {
        const SetFacts::OfResult& own = facts.results[result];
        workloads[own.test] += ++twins[{own.test, own.workload}] == 1 ? 1 : 0;
    }
    return listOf(results, [&](ResultPosition result) {
        const SetFacts::OfResult& own = facts.results[result];
        return 1.0 / twins.value({own.test, own.workload}, 1) /
               (weight == Weight::Test ? workloads.value(own.test) : 1);
    });
}

GeomeanBasis::GeomeanBasis(const View& view, const QList<ResultPosition>& positions, Weight weight,
                           const QString& group)
    : m_view(view), m_used(itemsWhere(positions, [&](ResultPosition result) {
          return isSharedByAllRuns(view, result, group);
      })) {
    const QList<double> weights = weightsOf(view, m_used, weight);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (qsizetype at = 0; at < m_used.size(); ++at) {
        const SetFacts::OfResult& facts = view.tables->facts->results[m_used[at]];
        m_votes.push_back({m_used[at], facts.test, facts.workload, weights[at] / total});
    }
    std::ranges::sort(m_votes, {},
                      [](const Vote& vote) { return std::tie(vote.test, vote.workload, vote.result); });
    forEachStretch(std::span(m_votes), &Vote::test, [&](std::span<Vote>) { ++m_testCount; });
}

double GeomeanBasis::shareOf(const Vote& vote, RunIndex run, RunIndex reference) const {
    return vote.weight *
           (figureOf(m_view, vote.result, run).score - figureOf(m_view, vote.result, reference).score);
}

QList<double>
GeomeanBasis::scoresOfWholeRuns(const std::function<QList<double>(const Result&)>& valuesOf) const {
    QList<double> scores;
    for (const Vote& vote : m_votes) {
        // A published view has no values for the results that a filter hides.
        const Result& result = m_view.whole().set->results[vote.result];
        const QList<double> values = valuesOf(result);
        if (values.size() < 2 || (!scores.isEmpty() && values.size() != scores.size()) ||
            !std::ranges::all_of(values, canFormRatio)) {
            return {};
        }
        scores.resize(values.size());
        for (qsizetype at = 0; at < values.size(); ++at) {
            scores[at] += vote.weight * std::log(performanceRatio(values[at], 1, result.metric.direction));
        }
    }
    return scores;
}

Uncertainty GeomeanBasis::allowingForWholeRuns(Uncertainty independent, Uncertainty correlated, RunIndex run,
                                               RunIndex reference) const {
    if (std::ranges::any_of(
            m_used, [&](ResultPosition result) { return m_view.tables->shown->hasOtherRuns(result); })) {
        const QList<double> others = scoresOfWholeRuns([](const Result& result) { return result.otherRuns; });
        return others.isEmpty() ? correlated
                                : Uncertainty{std::max(independent.standardError,
                                                       std::numbers::sqrt2 * sampleDeviation(others)),
                                              double(others.size() - 1)};
    }
    if (!std::ranges::all_of(m_used, [&](ResultPosition result) {
            return figureOf(m_view, result, run).hasRepeats && figureOf(m_view, result, reference).hasRepeats;
        })) {
        return independent;
    }
    const auto errorOf = [&](RunIndex side) {
        const QList<double> scores = scoresOfWholeRuns([&](const Result& result) {
            return result.measurements[m_view.runs[side].position].measured()->samples;
        });
        return scores.isEmpty() ? MeanError()
                                : MeanError{std::pow(sampleDeviation(scores), 2) / double(scores.size()),
                                            int(scores.size())};
    };
    const MeanError one = errorOf(run);
    const MeanError other = errorOf(reference);
    return one.count > 0 && other.count > 0 ? uncertaintyOfDifference(one, other) : correlated;
}

struct GeomeanBasis::Sums {
    RunIndex run;
    RunIndex reference;
    double logRatio = 0;
    double untested = 0;
    IndependentErrors independent;
    Uncertainty correlated = noUncertainty; ///< The uncertainty if all results erred in the same direction.
    int tested = 0;
    bool isTrimmed = false;
    bool hasSingleRuns = false;
};

void GeomeanBasis::addWorkload(Sums& sums, std::span<const Vote> twins) const {
    // A workload's results come from the same executions, so their errors add linearly, not as squares.
    Uncertainty error = noUncertainty;
    for (const Vote& vote : twins) {
        const Figure& one = figureOf(m_view, vote.result, sums.run);
        const Figure& other = figureOf(m_view, vote.result, sums.reference);
        const double share = vote.weight * (one.score - other.score);
        sums.logRatio += share;
        sums.isTrimmed = sums.isTrimmed || one.isTrimmed || other.isTrimmed;
        if (const auto uncertainty = m_view.tables->shown->uncertainty(vote.result, one, other)) {
            error =
                error.togetherWith({vote.weight * uncertainty->standardError, uncertainty->degreesOfFreedom});
            ++sums.tested;
            sums.hasSingleRuns =
                sums.hasSingleRuns || m_view.tables->shown->areSingleRuns(vote.result, one, other);
        } else {
            sums.untested += share;
        }
    }
    sums.independent.add(error);
    sums.correlated = sums.correlated.togetherWith(error);
}

Ratio GeomeanBasis::ratioOf(const Sums& sums) const {
    if (sums.run == sums.reference) {
        return {};
    }
    Ratio mean{std::exp(sums.logRatio)};
    if (2 * sums.tested > size() && 2 * std::abs(sums.untested) <= std::abs(sums.logRatio) &&
        !sums.isTrimmed) {
        const double reach =
            allowingForWholeRuns(sums.independent.total(), sums.correlated, sums.run, sums.reference).reach();
        mean.interval = intervalAround(mean.ratio, sums.hasSingleRuns ? reachOfSingleRuns(reach) : reach);
    }
    return mean;
}

Ratio GeomeanBasis::ratio(RunIndex run, RunIndex reference) const {
    Sums sums{run, reference};
    forEachStretch(std::span(m_votes), &Vote::workload,
                   [&](std::span<const Vote> twins) { addWorkload(sums, twins); });
    return ratioOf(sums);
}

Geomean GeomeanBasis::againstBaselines(RunIndex only) const {
    // A result's figures lie side by side in memory, so many runs are summed in one pass.
    const Effort effort{m_used.size() * (only >= 0 ? 1 : m_view.runs.size())};
    std::vector<std::vector<Sums>> passes(std::max<size_t>(effort.threads(), 1));
    for (const RunIndex run : m_view.runs.indexes()) {
        if (const RunIndex baseline = m_view.runs[run].baseline; baseline >= 0 && (only < 0 || only == run)) {
            passes[size_t(run) * passes.size() / size_t(m_view.runs.size())].push_back({run, baseline});
        }
    }
    Geomean geomean{m_used, ByRun<std::optional<Ratio>>(m_view.runs.size())};
    const auto addUp = [&](std::vector<Sums>& pass) {
        forEachStretch(std::span(m_votes), &Vote::workload, [&](std::span<const Vote> twins) {
            for (Sums& sums : pass) {
                addWorkload(sums, twins);
            }
        });
        for (const Sums& sums : pass) {
            geomean.ratios[sums.run] = ratioOf(sums);
        }
    };
    forEachInParallel(passes, addUp, effort);
    return geomean;
}

ByRun<double> GeomeanBasis::scores() const {
    ByRun<double> totals(m_view.runs.size());
    for (const Vote& vote : m_votes) {
        for (const RunIndex run : m_view.runs.indexes()) {
            totals[run] += vote.weight * figureOf(m_view, vote.result, run).score;
        }
    }
    return totals;
}

double GeomeanBasis::meanOf(const std::function<double(ResultPosition)>& figure) const {
    double total = 0;
    for (const Vote& vote : m_votes) {
        total += vote.weight * figure(vote.result);
    }
    return total;
}

int GeomeanBasis::testedCount(RunIndex run, RunIndex reference) const {
    const Figures& figures = *m_view.tables->allSamples;
    return int(std::ranges::count_if(m_used, [&](ResultPosition result) {
        const auto figureAt = [&](RunIndex side) { return figures.at(result, m_view.runs[side].position); };
        return figures.uncertainty(result, figureAt(run), figureAt(reference)).has_value();
    }));
}

std::optional<GeomeanBasis::Influence> GeomeanBasis::mostInfluentialTest(RunIndex run,
                                                                         RunIndex reference) const {
    if (m_testCount < 2) {
        return std::nullopt;
    }
    const double whole = meanOf([&](ResultPosition result) {
        return figureOf(m_view, result, run).score - figureOf(m_view, result, reference).score;
    });
    Influence most;
    double largestMove = -1;
    forEachStretch(std::span(m_votes), &Vote::test, [&](std::span<const Vote> test) {
        double weight = 0;
        double share = 0;
        for (const Vote& vote : test) {
            weight += vote.weight;
            share += shareOf(vote, run, reference);
        }
        const double without = (whole - share) / (1 - weight);
        if (std::abs(without - whole) > largestMove) {
            largestMove = std::abs(without - whole);
            most = {m_view.tables->facts->testTitles[test.front().test], std::exp(without),
                    std::ranges::max(test, {}, [&](const Vote& vote) {
                        return std::abs(shareOf(vote, run, reference));
                    }).result};
        }
    });
    return most;
}

std::optional<GeomeanBasis::Influence> GeomeanBasis::mostInfluentialOption(RunIndex run,
                                                                           RunIndex reference) const {
    struct Part {
        int count = 0;
        double weight = 0;
        double share = 0;
        double largest = -1;
        ResultPosition example;
    };
    const SetFacts& facts = *m_view.tables->facts;
    QList<Part> parts(facts.optionTexts.size());
    double whole = 0;
    for (const Vote& vote : m_votes) {
        const double share = shareOf(vote, run, reference);
        whole += share;
        for (const int option : facts.results[vote.result].options) {
            Part& part = parts[option];
            part = {part.count + 1, part.weight + vote.weight, part.share + share,
                    std::max(part.largest, std::abs(share)),
                    std::abs(share) > part.largest ? vote.result : part.example};
        }
    }
    std::optional<Influence> most;
    double largestMove = 0;
    for (qsizetype option = 0; option < parts.size(); ++option) {
        if (const Part& part = parts[option]; part.count >= 2 && 2 * part.count <= size()) {
            const double without = (whole - part.share) / (1 - part.weight);
            // An option explains a difference only if removing it moves the ratio towards 1.
            if (const double move = (whole - without) * (whole < 0 ? -1 : 1);
                move > largestMove && std::isfinite(without)) {
                largestMove = move;
                most = {facts.optionTexts[option], std::exp(without), part.example};
            }
        }
    }
    return most;
}

} // namespace benchloupe
