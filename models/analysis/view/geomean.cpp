#include "models/analysis/view/geomean.h"

#include "models/analysis/view/view_tables.h"

#include <limits>
#include <span>

namespace benchloupe {
namespace {

/// Calls `visit` with each stretch of items that have the same key.
template <typename Item, typename Key, typename Visit>
void forEachStretch(std::span<Item> items, Key key, Visit visit) {
    for (size_t start = 0, end = 0; start < items.size(); start = end) {
        while (end < items.size() && items[end].*key == items[start].*key) {
            ++end;
        }
        visit(items.subspan(start, end - start));
    }
}

bool isSharedByAllRuns(const View& view, ResultPosition result) {
    for (const RunIndex run : view.runs.indexes()) {
        if (!figureOf(view, result, run).hasRatio) {
            return false;
        }
    }
    return !view.runs.isEmpty();
}

} // namespace

GeomeanBasis::GeomeanBasis(const View& view, const QList<ResultPosition>& positions, Weight weight)
    : m_view(view) {
    for (const ResultPosition result : positions) {
        if (isSharedByAllRuns(view, result)) {
            const SetFacts::OfResult& facts = view.tables->facts->results[result];
            m_used.append(result);
            m_votes.push_back({result, facts.test, facts.workload});
        }
    }
    std::sort(m_votes.begin(), m_votes.end(), [](const Vote& left, const Vote& right) {
        return std::tie(left.test, left.workload, left.result) <
               std::tie(right.test, right.workload, right.result);
    });
    double total = 0;
    forEachStretch(std::span(m_votes), &Vote::test, [&](std::span<Vote> test) {
        ++m_testCount;
        int workloads = 0;
        forEachStretch(test, &Vote::workload, [&](std::span<Vote> twins) {
            ++workloads;
            for (Vote& vote : twins) {
                vote.weight = weight == Weight::Result ? 1 : 1 / double(twins.size());
            }
        });
        for (Vote& vote : test) {
            vote.weight /= weight == Weight::Test ? workloads : 1;
            total += vote.weight;
        }
    });
    for (Vote& vote : m_votes) {
        vote.weight /= total;
    }
}

Ratio GeomeanBasis::ratio(RunIndex run, RunIndex reference) const {
    if (run == reference) {
        return {};
    }
    double logRatio = 0;
    double variance = 0;
    double satterthwaite = 0;
    int tested = 0;
    bool isTrimmed = false;
    forEachStretch(std::span(m_votes), &Vote::workload, [&](std::span<const Vote> twins) {
        // A workload's results come from the same executions, so their errors add up in full.
        double error = 0;
        double degreesOfFreedom = std::numeric_limits<double>::infinity();
        for (const Vote& vote : twins) {
            const Figure& one = figureOf(m_view, vote.result, run);
            const Figure& other = figureOf(m_view, vote.result, reference);
            logRatio += vote.weight * (one.score - other.score);
            isTrimmed = isTrimmed || one.isTrimmed || other.isTrimmed;
            if (one.isTested && other.isTested) {
                const Uncertainty uncertainty = uncertaintyOfDifference(one.error(), other.error());
                error += vote.weight * uncertainty.standardError;
                degreesOfFreedom = std::min(degreesOfFreedom, uncertainty.degreesOfFreedom);
                ++tested;
            }
        }
        variance += error * error;
        satterthwaite += error * error * error * error / degreesOfFreedom;
    });
    Ratio mean{std::exp(logRatio)};
    if (2 * tested > size() && !isTrimmed) {
        const Uncertainty uncertainty{std::sqrt(variance),
                                      satterthwaite > 0 ? variance * variance / satterthwaite : 1};
        mean.interval = intervalAround(mean.ratio, uncertainty.reach());
    }
    return mean;
}

Geomean GeomeanBasis::againstBaselines() const {
    Geomean geomean{m_used};
    for (const RunIndex run : m_view.runs.indexes()) {
        const RunIndex baseline = m_view.runs[run].baseline;
        geomean.ratios.append(baseline < 0 ? std::nullopt : std::optional(ratio(run, baseline)));
    }
    return geomean;
}

double GeomeanBasis::score(RunIndex run) const {
    double total = 0;
    for (const Vote& vote : m_votes) {
        total += vote.weight * figureOf(m_view, vote.result, run).score;
    }
    return total;
}

int GeomeanBasis::testedCount(RunIndex run, RunIndex reference) const {
    return int(std::count_if(m_used.begin(), m_used.end(), [&](ResultPosition result) {
        const Figures& figures = *m_view.tables->allSamples;
        return figures.at(result, m_view.runs[run].position).isTested &&
               figures.at(result, m_view.runs[reference].position).isTested;
    }));
}

std::optional<GeomeanBasis::Influence> GeomeanBasis::mostInfluentialTest(RunIndex run,
                                                                         RunIndex reference) const {
    if (m_testCount < 2) {
        return std::nullopt;
    }
    const double whole = score(run) - score(reference);
    Influence most;
    double largestMove = -1;
    forEachStretch(std::span(m_votes), &Vote::test, [&](std::span<const Vote> test) {
        double weight = 0;
        double share = 0;
        for (const Vote& vote : test) {
            weight += vote.weight;
            share += vote.weight * (figureOf(m_view, vote.result, run).score -
                                    figureOf(m_view, vote.result, reference).score);
        }
        const double without = (whole - share) / (1 - weight);
        if (std::abs(without - whole) > largestMove) {
            largestMove = std::abs(without - whole);
            most = {m_view.tables->facts->testTitles[test.front().test], std::exp(without)};
        }
    });
    return most;
}

} // namespace benchloupe
