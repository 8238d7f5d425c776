#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/result_set.h"

namespace benchloupe {

struct NameSides {
    QString prefix;
    QString suffix;
};

/// The two sides of a name that reads "A: B".
std::optional<NameSides> sidesOf(const QString& name);

/// Prefix or Suffix for the side that names the groups, or Off. Auto asks whether the names form groups.
Grouping groupSideOf(const QList<const Run*>& runs, Grouping wanted);

/// Which of these names reads most like a baseline's, as an index. There must be one at least.
int likeliestBaseline(const QStringList& names);

} // namespace benchloupe
