#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

struct Filtered {
    QList<ResultPosition> shown;        ///< Positions, in file order.
    QList<ResultPosition> unselected;   ///< As `shown`, without the filters that select by outcome.
    QList<ResultPosition> ofAnyVerdict; ///< As `shown`, without the verdict filter.
    FilterCounts counts;
};

/// Finds which results are noisy, incomplete and so on, unless `tables` holds that for these runs and
/// thresholds.
void judgeResults(ViewTables& tables, const View& view);

/// Needs the view's runs and tables, with the results judged.
Filtered applyFilters(const View& view);

bool isNoisy(const View& view, ResultPosition result);
bool isIncomplete(const View& view, ResultPosition result);
/// Whether a filter picks results by how they came out, which biases any mean of them.
bool selectsByOutcome(const View& view);
/// What the active filters hide: "noisy", "under 3% change".
QStringList hiddenKinds(const View& view);

} // namespace benchloupe
