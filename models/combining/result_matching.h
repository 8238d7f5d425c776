#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Which results of several sets are the same result.
struct ResultMatches {
    /// For each set and each of its results, a position in `descriptions`. No set uses one twice.
    QList<QList<int>> groups;
    /// For each group, the member that says most about itself.
    QList<const Result*> descriptions;
    /// Labels of the results that were left apart because they could be any of several.
    QStringList ambiguous;
};

/// Results match when their identities are equal, or when they agree in all that both state (an export has
/// no identifier, arguments or version), their units convert, and neither has another candidate.
ResultMatches matchResults(const QList<ResultSet>& sets);

} // namespace benchloupe
