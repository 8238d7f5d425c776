#pragma once

#include "models/analysis/facts/set_facts.h"
#include "models/analysis/facts/significance.h"

namespace benchloupe {

/// The costly parts of a view, which the next view of the same set takes over.
struct ViewTables {
    std::shared_ptr<const SetFacts> facts;
    std::shared_ptr<const Figures> allSamples;
    std::shared_ptr<const Figures> trimmed; ///< Made when first wanted.
    const Figures* shown = nullptr;         ///< One of those two.
    /// By position in the set; current for the visible runs that are compared.
    QList<std::shared_ptr<const PairTests>> tests;
    double logMargin = 0;
    /// The results that would be shown if no filter selected by outcome.
    QList<int> unselectedResults;
};

/// These take a position in ResultSet::results and an index into View::runs.
inline const Figure& figureOf(const View& view, int result, int run) {
    return view.tables->shown->at(result, view.runs[run].position);
}

/// None where the run has no ratio to its baseline.
inline std::optional<Verdict> verdictOf(const View& view, int result, int run) {
    const ViewRun& one = view.runs[run];
    if (!one.isCompared() || !figureOf(view, result, run).hasRatio ||
        !figureOf(view, result, one.baseline).hasRatio) {
        return std::nullopt;
    }
    return view.tables->tests[one.position]->results[size_t(result)].verdict(view.tables->logMargin);
}

std::optional<Comparison> comparisonOf(const View& view, int result, int run);
/// The largest value over the smallest, among two or more positive ones.
std::optional<double> spreadOf(const View& view, int result);

/// Tests each compared run against its baseline, unless `tables` already holds that pair.
void prepareTests(ViewTables& tables, const View& view);

} // namespace benchloupe
