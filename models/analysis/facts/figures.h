#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/results/result_set.h"
#include "models/statistics/drift.h"
#include "models/statistics/welch.h"

#include <mutex>
#include <span>
#include <vector>

namespace benchloupe {

/// What the analysis needs of one measurement, packed so that 200,000 are scanned in a millisecond.
struct Figure {
    double value = 0; ///< A series counts as its mean.
    double score = 0; ///< ln(value), negated where lower is better, so that a higher score is always better.
    double variance = 0;  ///< The variance of the score: (SE / value)².
    double deviation = 0; ///< The standard deviation, where there are three or more samples.
    int count = 0;
    RunPosition run;
    int ordinal = 0; ///< This figure's index among all the figures of its run.
    bool succeeded : 1 = false;
    bool hasFailure : 1 = false; ///< All or some of its samples failed.
    bool hasValue : 1 = false;
    bool hasRatio : 1 = false; ///< A positive value of a result that gets verdicts: `score` is set.
    bool isTested : 1 = false; ///< It has a ratio, an SE and two or more samples: `variance` is set.
    bool isTrimmed : 1 = false;
    bool hasRepeats : 1 = false;
    /// A cost or rate of zero. It has no ratio, but still gets a verdict against a positive value.
    bool isZero : 1 = false;

    bool isAttempted() const { return run >= 0; }
    MeanError error() const { return {variance, count}; }
};

/// The figures of a whole set, stored sparsely: a result that a run did not attempt takes no room.
class Figures {
public:
    Figures(const ResultSet& set, const SetFacts& facts, bool removeOutliers);

    const Figure& at(ResultPosition result, RunPosition run) const {
        const size_t place = m_starts[result] + size_t(run);
        return place < m_starts[result + 1] && m_figures[place].run == run ? m_figures[place]
                                                                           : search(result, run);
    }
    /// The figures of the runs that attempted the result.
    std::span<const Figure> of(ResultPosition result) const {
        return {m_figures.data() + m_starts[result], m_figures.data() + m_starts[result + 1]};
    }
    /// The uncertainty of one.score - other.score. Nothing if there is no error data for the pair.
    std::optional<Uncertainty> uncertainty(ResultPosition result, const Figure& one,
                                           const Figure& other) const;
    /// Whether the rules of single_runs.h apply, because neither repeats nor other runs show how much whole
    /// runs differ. Exact counts, such as allocations whose samples are all equal, are exempt.
    bool areSingleRuns(ResultPosition result, const Figure& one, const Figure& other) const;
    bool hasOtherRuns(ResultPosition result) const { return m_results[result].otherRuns.count > 0; }
    bool hasRatioInEveryRun(ResultPosition result) const { return m_results[result].hasEveryRatio; }
    int resultCount() const { return int(m_starts.size()) - 1; }
    int countOf(RunPosition run) const { return m_counts[run]; }
    /// The runs whose samples of this result rise or fall steadily. Finding them is slow, so it is done once,
    /// at the first call. `set` must be the one that the figures were made from.
    const QList<RunPosition>& driftingRuns(const ResultSet& set, ResultPosition result) const;

private:
    struct OfResult {
        MeanError otherRuns; ///< The variance of the logarithms of Result::otherRuns, and their number.
        bool hasEveryRatio = false;
        bool mayBeExact = false;
    };

    const Figure& search(ResultPosition result, RunPosition run) const;

    std::vector<Figure> m_figures;
    std::vector<size_t> m_starts; ///< Where each result begins in m_figures, plus a final entry for the end.
    std::vector<int> m_counts;
    std::vector<OfResult> m_results;
    mutable std::once_flag m_hasDrifts;
    mutable std::vector<QList<RunPosition>> m_drifts;
};

/// In order of severity. Partial means that some samples or repeats failed, and the rest gave a value.
enum class Failure : std::uint8_t { None, Partial, Whole };

Failure failureOf(const Measurement& measurement);
/// Whether `own` failed in a way that `before` does not excuse: wholly rather than in part, in more repeats,
/// or in a far larger share of its requests. So 95% of requests is worse than 2%, but 3% is not.
bool failsWorse(const Measurement& own, const Measurement& before);

/// The drift within the first repeat that has one, or else the drift of the measurement's samples.
std::optional<Drift> driftIn(const Measured& measured);

/// Whether a value is positive, and small enough that no ratio of two can overflow.
bool canFormRatio(double value);
/// How many times better `value` is than `reference`.
inline double performanceRatio(double value, double reference, Direction direction) {
    return direction == Direction::Lower ? reference / value : value / reference;
}

/// Whether one figure is a cost or rate of zero and the other is positive.
inline bool isAcrossZero(const Figure& one, const Figure& other) {
    return (one.isZero && other.hasRatio) || (other.isZero && one.hasRatio);
}

} // namespace benchloupe
