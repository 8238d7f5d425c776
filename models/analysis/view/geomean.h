#pragma once

#include "models/analysis/view/view.h"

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
    Geomean againstBaselines() const;
    /// The mean logarithm of a run's performance: only differences between runs mean anything.
    double score(RunIndex run) const;
    /// How many of the results have a spread on both sides.
    int testedCount(RunIndex run, RunIndex reference) const;

    struct Influence {
        QString test;
        double ratioWithout = 1;
    };
    /// The test whose removal moves the ratio most; none unless there are two.
    std::optional<Influence> mostInfluentialTest(RunIndex run, RunIndex reference) const;

private:
    struct Vote {
        ResultPosition result = 0;
        int test = 0;
        int workload = 0;
        double weight = 1;
    };

    const View& m_view;
    QList<ResultPosition> m_used;
    std::vector<Vote> m_votes; ///< Sorted by test and workload. The weights add up to 1.
    int m_testCount = 0;
};

} // namespace benchloupe
