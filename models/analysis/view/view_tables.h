#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/facts/significance.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

struct ResultTraits;

/// The costly parts of a view, which the next view of the same set takes over.
struct ViewTables {
    std::shared_ptr<const SetFacts> facts;
    std::shared_ptr<const Figures> allSamples;
    std::shared_ptr<const Figures> trimmed; ///< Made when first wanted.
    const Figures* shown = nullptr;         ///< One of those two.
    /// By position in the set; current for the visible runs that are compared.
    IndexedList<RunPosition, std::shared_ptr<const PairSignificance>> significance;
    /// What those come to under the margin, in the same order. They are read far more often, and fit in the
    /// processor's cache.
    IndexedList<RunPosition, QList<Verdict>> verdicts;
    double logMargin = 0;
    /// For each result, whether a visible run was compared by ranks. All its runs then show their medians,
    /// as they share one figure of the baseline.
    IndexedList<ResultPosition, bool> showsMedians;
    std::shared_ptr<const ResultTraits> traits;

    /// The results that would be shown if no filter selected by outcome.
    QList<ResultPosition> unselectedResults;
};

inline const Figure& figureOf(const View& view, ResultPosition result, RunIndex run) {
    return view.tables->shown->at(result, view.runs[run].position);
}

/// Of a compared run that attempted the result.
inline const Significance& significanceOf(const View& view, ResultPosition result, RunIndex run) {
    return view.tables->significance[view.runs[run].position]->ofFigures[figureOf(view, result, run).ordinal];
}

/// None where the run has no ratio to its baseline, unless a cost rises from zero or falls to it.
inline std::optional<Verdict> verdictOf(const View& view, ResultPosition result, RunIndex run) {
    const ViewRun& one = view.runs[run];
    if (!one.isCompared()) {
        return std::nullopt;
    }
    const QList<Verdict>& verdicts = view.tables->verdicts[one.position];
    // Most sets are complete, and then the figures need not be fetched from memory.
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

/// The median of the samples, or the value where they give none that can be compared.
double medianOf(const Measured& measured);

/// Those of the results that a mean is taken over.
QList<ResultPosition> votersAmong(const View& view, const QList<ResultPosition>& results);
inline MetricRole roleAt(const View& view, ResultPosition result) {
    return view.tables->facts->results[result].role;
}
/// The largest value over the smallest, among two or more positive ones.
std::optional<double> spreadOf(const View& view, ResultPosition result);

/// Tests each compared run against its baseline, unless `tables` already holds that pair.
void testComparedPairs(ViewTables& tables, const View& view);

} // namespace benchloupe
