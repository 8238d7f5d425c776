#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/facts/significance.h"

#include "models/analysis/view/view.h"
namespace benchloupe {

/// The costly parts of a view, which the next view of the same set takes over.
struct ViewTables {
    std::shared_ptr<const SetFacts> facts;
    std::shared_ptr<const Figures> allSamples;
    std::shared_ptr<const Figures> trimmed; ///< Made when first wanted.
    const Figures* shown = nullptr;         ///< One of those two.
    /// By position in the set; current for the visible runs that are compared.
    IndexedList<RunPosition, std::shared_ptr<const PairSignificance>> significance;
    double logMargin = 0;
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

/// None where the run has no ratio to its baseline.
inline std::optional<Verdict> verdictOf(const View& view, ResultPosition result, RunIndex run) {
    const ViewRun& one = view.runs[run];
    if (!one.isCompared() || !figureOf(view, result, run).hasRatio ||
        !figureOf(view, result, one.baseline).hasRatio) {
        return std::nullopt;
    }
    return significanceOf(view, result, run).verdict(view.tables->logMargin);
}

std::optional<Comparison> comparisonOf(const View& view, ResultPosition result, RunIndex run);
/// The largest value over the smallest, among two or more positive ones.
std::optional<double> spreadOf(const View& view, ResultPosition result);

/// Tests each compared run against its baseline, unless `tables` already holds that pair.
void testComparedPairs(ViewTables& tables, const View& view);

} // namespace benchloupe
