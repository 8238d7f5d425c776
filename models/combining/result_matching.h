#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Which results of several sets are the same result.
struct ResultMatches {
    /// groups[set][result] is the result's group, an index into `descriptions`. No set uses a group twice.
    QList<QList<int>> groups;
    /// For each group, its result in the most detailed set. The merged result takes its title and unit from
    /// it.
    QList<const Result*> descriptions;
    /// Labels of the results that were left apart because they could be any of several.
    QStringList ambiguous;
};

/// Results match when their identities are equal, or when they agree in all that both state (an export has
/// no identifier, arguments or version), their units convert, and neither has another candidate.
ResultMatches matchResults(const QList<ResultSet>& sets);

} // namespace benchloupe
