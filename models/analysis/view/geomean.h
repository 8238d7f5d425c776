#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/welch.h"

#include <functional>
#include <span>
#include <vector>

namespace benchloupe {

/// The results that go into a geometric mean, with their weights. Runs are indexes into View::runs.
class GeomeanBasis {
public:
    /// Uses those of the results at these positions in which every visible run has a ratio.
    GeomeanBasis(const View& view, const QList<ResultPosition>& positions, Weight weight);

    bool isEmpty() const { return m_used.isEmpty(); }
    int size() const { return int(m_used.size()); }
    int testCount() const { return m_testCount; }

    /// The functions below need at least one result.
    Ratio ratio(RunIndex run, RunIndex reference) const;
    /// Of every run, or only of the one that is given.
    Geomean againstBaselines(RunIndex only = -1) const;

    /// The mean logarithm of each run's performance: only differences between runs mean anything.
    ByRun<double> scores() const;
    /// Of any figure of the results, with their weights.
    double meanOf(const std::function<double(ResultPosition)>& figure) const;
    /// How many of the results have a spread on both sides.
    int testedCount(RunIndex run, RunIndex reference) const;

    /// A test or an option, and the ratio over the other results.
    struct Influence {
        QString name;
        double ratioWithout = 1;
        ResultPosition example; ///< Its result that differs most.
    };
    /// The test whose removal moves the ratio most; none unless there are two.
    std::optional<Influence> mostInfluentialTest(RunIndex run, RunIndex reference) const;

    /// Likewise among the options that at least two and at most half of the results have.
    std::optional<Influence> mostInfluentialOption(RunIndex run, RunIndex reference) const;

private:
    struct Vote {
        ResultPosition result = 0;
        int test = 0;
        int workload = 0;
        double weight = 1;
    };

    /// What the workloads so far add up to, for one run against another.
    struct Sums;

    void addWorkload(Sums& sums, std::span<const Vote> twins) const;
    Ratio ratioOf(const Sums& sums) const;
    double shareOf(const Vote& vote, RunIndex run, RunIndex reference) const;
    /// The mean's logarithm in each repeat, or each other run. Empty unless every result has as many.
    QList<double> scoresOfWholeRuns(const std::function<QList<double>(const Result&)>& valuesOf) const;
    /// A slow boot moves every result at once, so where whole runs are known, they give the error.
    Uncertainty allowingForWholeRuns(Uncertainty apart, Uncertainty together, RunIndex run,
                                     RunIndex reference) const;

    const View& m_view;
    QList<ResultPosition> m_used;
    std::vector<Vote> m_votes; ///< Sorted by test and workload. The weights add up to 1.
    int m_testCount = 0;
};

} // namespace benchloupe
