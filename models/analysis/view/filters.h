#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// One way to hide results. Its row in filters.cpp is all that the view, the side panel, Clear filters and
/// the exports know of it.
struct Filter {
    /// What the filter looks at. ByOutcome and ByVerdict select by how a result came out, which biases means.
    enum class Stage : std::uint8_t { ByName, ByQuality, ByOutcome, ByVerdict };
    /// Returns true to hide `result`. `owner` is the parent result of a series, or else `result` itself.
    using Test = std::function<bool(ResultPosition result, ResultPosition owner)>;

    QStringList options; ///< The rows of the option table that switch it on.
    Stage stage;
    /// Describes what the filter hides, such as "noisy", for exports. An empty string means that it is off.
    QString (*words)(const View& view);
    Test (*hides)(const View& view);
    QString panelLabel; ///< Set if the side panel shows the filter as a switch with a count.
};

const QList<Filter>& filterTable();

struct Filtered {
    QList<ResultPosition> shown;        ///< Positions, in file order.
    QList<ResultPosition> ofAnyOutcome; ///< As `shown`, without the filters that select by outcome.
    QList<ResultPosition> ofAnyVerdict; ///< As `shown`, without the verdict filter.
    QHash<QString, int> counts;         ///< See View::filterCounts.
};

/// Works out which results are noisy, incomplete and so on, and stores that in `tables`. Does nothing if it
/// is already there for the same runs and thresholds.
void judgeResults(ViewTables& tables, const View& view);

/// Needs the view's runs and tables, and judgeResults() to have been called.
Filtered applyFilters(const View& view);
/// The options with every filter reset. Hidden runs stay hidden.
ViewOptions withoutFilters(ViewOptions options);

bool isNoisy(const View& view, ResultPosition result);
bool isIncomplete(const View& view, ResultPosition result);
bool usesFilterOf(const View& view, Filter::Stage stage);
bool selectsByOutcome(const View& view);
/// What the active filters hide: "noisy", "under 3% change".
QStringList hiddenKinds(const View& view);

} // namespace benchloupe
