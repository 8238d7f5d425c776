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

enum class BaselineReason : std::uint8_t { Chosen, WholeName, MainBranch, WordInName, First };

struct BaselineCandidate {
    QString name;
    bool isNamedByPath = false;
};

/// Which of these names reads most like a baseline's, as an index, and why. There must be one at least.
std::pair<qsizetype, BaselineReason> likeliestBaseline(const QList<BaselineCandidate>& candidates);

} // namespace benchloupe
