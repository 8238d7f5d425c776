#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/welch.h"

#include <functional>
#include <span>
#include <vector>

namespace benchloupe {

/// The weight of each of these results: 1, or its share of its workload or test.
QList<double> weightsOf(const View& view, const QList<ResultPosition>& results, Weight weight);

/// The results that go into a geometric mean, with their weights. Runs are indexes into View::runs.
class GeomeanBasis {
public:
    /// Uses those of the results at these positions in which every visible run has a ratio. With a `group`,
    /// only its runs count, and the figures of other runs mean nothing.
    GeomeanBasis(const View& view, const QList<ResultPosition>& positions, Weight weight,
                 const QString& group = {});

    const QList<ResultPosition>& used() const { return m_used; }
    bool isEmpty() const { return m_used.isEmpty(); }
    int size() const { return int(m_used.size()); }
    int testCount() const { return m_testCount; }

    /// The functions below need at least one result.
    Ratio ratio(RunIndex run, RunIndex reference) const;
    /// The mean of each run against its baseline, or of `only` if that is given.
    Geomean againstBaselines(RunIndex only = -1) const;

    /// Each run's weighted mean of Figure::score. Only differences between runs are meaningful.
    ByRun<double> scores() const;
    /// The weighted arithmetic mean of `figure` over the results.
    double meanOf(const std::function<double(ResultPosition)>& figure) const;
    /// How many of the results have error data for this pair of runs.
    int testedCount(RunIndex run, RunIndex reference) const;

    /// A test or an option, and what the mean ratio would be without its results.
    struct Influence {
        QString name;
        double ratioWithout = 1;
        ResultPosition example; ///< Its result that contributes most to the mean.
    };
    /// The test whose removal moves the ratio most. Nothing if there is only one test.
    std::optional<Influence> mostInfluentialTest(RunIndex run, RunIndex reference) const;

    /// The option whose removal moves the ratio furthest towards 1, among options that at least two and at
    /// most half of the results have.
    std::optional<Influence> mostInfluentialOption(RunIndex run, RunIndex reference) const;

private:
    struct Vote {
        ResultPosition result = 0;
        int test = 0;
        int workload = 0;
        double weight = 1;
    };

    /// Running totals over the workloads, for one run against another.
    struct Sums;

    void addWorkload(Sums& sums, std::span<const Vote> twins) const;
    Ratio ratioOf(const Sums& sums) const;
    double shareOf(const Vote& vote, RunIndex run, RunIndex reference) const;
    /// The mean's logarithm in each repeat, or in each of Result::otherRuns, as `valuesOf` selects. Empty
    /// unless all results have the same number of values, at least two.
    QList<double> scoresOfWholeRuns(const std::function<QList<double>(const Result&)>& valuesOf) const;
    /// Chooses the mean's uncertainty. A slow boot moves all results at once, so the error is taken from
    /// repeats or from Result::otherRuns. If the results have unequal numbers of these, it is `correlated`.
    /// If some result has no repeats, and there are no other runs, it is `independent`.
    Uncertainty allowingForWholeRuns(Uncertainty independent, Uncertainty correlated, RunIndex run,
                                     RunIndex reference) const;

    const View& m_view;
    QList<ResultPosition> m_used;
    std::vector<Vote> m_votes; ///< Sorted by test and workload. The weights add up to 1.
    int m_testCount = 0;
};

} // namespace benchloupe
