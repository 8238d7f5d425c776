#pragma once

#include "models/results/result_set.h"

#include <vector>

namespace benchloupe {

/// What the analysis needs of one measurement, packed so that 200,000 are scanned in a millisecond.
struct Figure {
    double value = 0;     ///< A series counts as its mean.
    double score = 0;     ///< ln(value), negated where lower is better.
    double variance = 0;  ///< Of the score: (SE / value)².
    double deviation = 0; ///< The standard deviation, where there are three or more samples.
    int count = 0;
    bool isAttempted = false;
    bool succeeded = false;
    bool hasValue = false;
    bool hasRatio = false; ///< A positive value of a bar result with a direction: `score` is set.
    bool isTested = false; ///< It has a ratio, an SE and two or more samples: `variance` is set.
    bool isTrimmed = false;
};

class Figures {
public:
    Figures(const ResultSet& set, bool removeOutliers);

    /// By positions in the result set.
    const Figure& at(int result, int run) const { return m_figures[size_t(result) * m_runs + size_t(run)]; }

private:
    size_t m_runs;
    std::vector<Figure> m_figures;
};

/// Whether a value is positive, and small enough that no ratio of two can overflow.
bool canFormRatio(double value);
/// How many times better `value` is than `reference`.
inline double performanceRatio(double value, double reference, Direction direction) {
    return direction == Direction::Lower ? reference / value : value / reference;
}

} // namespace benchloupe
