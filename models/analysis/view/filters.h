#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// One way to hide results. Its row in filters.cpp is all that the view, the side panel, Clear filters and
/// the exports know of it.
struct Filter {
    /// What it goes by. A filter of a later stage picks by how a result came out, which biases any mean.
    enum class Stage : std::uint8_t { ByName, ByQuality, ByOutcome, ByVerdict };
    /// Given a result and, for a series, the result that it belongs to; otherwise the same result again.
    using Test = std::function<bool(ResultPosition result, ResultPosition owner)>;

    QStringList options; ///< The rows of the option table that switch it on.
    Stage stage;
    /// What it hides, such as "noisy", or nothing while it is off. Exports print this.
    QString (*words)(const View& view);
    Test (*hides)(const View& view);
    QString panelLabel; ///< For a switch that the side panel shows with a count.
};

const QList<Filter>& filterTable();

struct Filtered {
    QList<ResultPosition> shown;        ///< Positions, in file order.
    QList<ResultPosition> unselected;   ///< As `shown`, without the filters that select by outcome.
    QList<ResultPosition> ofAnyVerdict; ///< As `shown`, without the verdict filter.
    QHash<QString, int> counts;         ///< See View::filterCounts.
};

/// Finds which results are noisy, incomplete and so on, unless `tables` holds that for these runs and
/// thresholds.
void judgeResults(ViewTables& tables, const View& view);

/// Needs the view's runs and tables, with the results judged.
Filtered applyFilters(const View& view);
/// Without anything that hides results. Hidden runs stay hidden.
ViewOptions withoutFilters(ViewOptions options);

bool isNoisy(const View& view, ResultPosition result);
bool isIncomplete(const View& view, ResultPosition result);
bool usesFilterOf(const View& view, Filter::Stage stage);
bool selectsByOutcome(const View& view);
/// What the active filters hide: "noisy", "under 3% change".
QStringList hiddenKinds(const View& view);

} // namespace benchloupe
