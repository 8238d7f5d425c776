#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/facts/significance.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

struct ResultTraits;

/// The parts of a view that are costly to compute. The next view of the same set reuses them.
struct ViewTables {
    std::shared_ptr<const SetFacts> facts;
    std::shared_ptr<const Figures> allSamples;
    std::shared_ptr<const Figures> trimmed; ///< Without outliers. Made when first needed.
    const Figures* shown = nullptr;         ///< Points to `allSamples` or `trimmed`.
    /// Each run's tests against its baseline. Only the entries of visible, compared runs are up to date.
    IndexedList<RunPosition, std::shared_ptr<const PairSignificance>> significance;
    /// The verdicts of `significance` under the current margin, indexed alike. They are stored separately
    /// because they are read far more often, and so fit in the processor's cache.
    IndexedList<RunPosition, QList<Verdict>> verdicts;
    double logMargin = 0;
    /// For each result, whether any visible run was compared by ranks. All runs of that result then show
    /// medians, because they are all compared with the one value shown for the baseline.
    IndexedList<ResultPosition, bool> showsMedians;
    std::shared_ptr<const ResultTraits> traits;

    /// The results that would be shown if no filter selected by outcome, in the order of the set.
    QList<ResultPosition> resultsOfAnyOutcome;
};

inline const Figure& figureOf(const View& view, ResultPosition result, RunIndex run) {
    return view.tables->shown->at(result, view.runs[run].position);
}

/// Visits only the figures that exist. With 200 suites of 30 runs each, a loop over all runs would spend its
/// time on the 5,970 that never attempted a result.
class VisibleFigures {
public:
    explicit VisibleFigures(const View& view);

    /// Calls `visit(RunIndex, const Figure&)` for each visible run that attempted the result, in file order.
    template <typename Visit>
    void forEach(ResultPosition result, const Visit& visit) const {
        for (const Figure& figure : m_figures.of(result)) {
            if (const RunIndex run = m_indexes[figure.run]; run >= 0) {
                visit(run, figure);
            }
        }
    }

private:
    const Figures& m_figures;
    IndexedList<RunPosition, RunIndex> m_indexes; ///< -1 for a hidden run.
};

/// The test of a run against its baseline. The run must be compared, and must have attempted the result.
inline const Significance& significanceOf(const View& view, ResultPosition result, RunIndex run) {
    return view.tables->significance[view.runs[run].position]->ofFigures[figureOf(view, result, run).ordinal];
}

/// The run's verdict against its baseline. Nothing if they have neither a ratio nor a change across zero.
inline std::optional<Verdict> verdictOf(const View& view, ResultPosition result, RunIndex run) {
    const ViewRun& one = view.runs[run];
    if (!one.isCompared()) {
        return std::nullopt;
    }
    const QList<Verdict>& verdicts = view.tables->verdicts[one.position];
    // Fast path: if the run attempted every result, a figure's ordinal equals the result's position.
    if (const Figures& figures = *view.tables->shown;
        figures.hasRatioInEveryRun(result) && figures.countOf(one.position) == figures.resultCount()) {
        return verdicts[result];
    }
    const Figure& own = figureOf(view, result, run);
    if (const Figure& baseline = figureOf(view, result, one.baseline);
        !(own.hasRatio && baseline.hasRatio) && !isAcrossZero(own, baseline)) {
        return std::nullopt;
    }
    return verdicts[own.ordinal];
}

std::optional<Comparison> comparisonOf(const View& view, ResultPosition result, RunIndex run);

/// The median of the samples. Falls back to the value if there are no samples or the median is not positive.
double medianOf(const Measured& measured);

/// The figure's value, or the median where that is shown.
double shownValueOf(const View& view, ResultPosition result, RunIndex run);
/// The shown value, signed so that more is better. Unlike a ratio, it ranks zeros and negative values too.
std::optional<double> shownMeritOf(const View& view, ResultPosition result, RunIndex run);

/// The results that a mean is taken over: the performance results, or else secondary metrics and resources.
QList<ResultPosition> votersAmong(const View& view, const QList<ResultPosition>& results);
inline MetricRole roleAt(const View& view, ResultPosition result) {
    return view.tables->facts->results[result].role;
}
/// The largest value divided by the smallest. Nothing unless two or more runs have a ratio.
std::optional<double> spreadOf(const View& view, ResultPosition result);

/// Tests each compared run against its baseline, unless `tables` already holds that pair.
void testComparedPairs(ViewTables& tables, const View& view);

} // namespace benchloupe
