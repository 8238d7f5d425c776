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

/// Decides which side of "A: B" run names is the group: Prefix, Suffix, or Off if the runs are not grouped.
/// Auto prefers the side that goes with different hardware, then the side without a baseline's name, then a
/// side of resolutions, then the side with more values.
Grouping groupSideOf(const QList<const Run*>& runs, Grouping wanted);

enum class BaselineReason : std::uint8_t { Chosen, WholeName, MainBranch, WordInName, First };

/// The words that mark a baseline even in the name of a file or a branch. "default" and "stock" are missing,
/// since "new-default" is the change.
inline const QStringList surestBaselineWords = {"baseline", "base",  "old",  "before",
                                                "vorher",   "avant", "antes"};
inline const QStringList mainBranchNames = {"main", "master", "trunk"};

struct BaselineCandidate {
    QString name;
    bool isNamedByPath = false;
};

/// The index of the name that sounds most like a baseline, such as "stock" or "main", and the reason. Needs
/// at least one candidate.
std::pair<qsizetype, BaselineReason> likeliestBaseline(const QList<BaselineCandidate>& candidates);

} // namespace benchloupe
