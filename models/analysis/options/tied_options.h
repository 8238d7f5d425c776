#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/keys.h"

#include <QVariantMap>

namespace benchloupe {

/// Options, which refer to runs by name, together with the keys of those runs (see keys.h). The keys let an
/// option follow a run that is renamed, and apply again when a missing run comes back.
struct TiedOptions {
    ViewOptions options;
    RunDirectory runs; ///< The runs of the set, plus any missing runs that the options still name.

    /// The same options, rewritten to use the run names in `now`. An option of a missing run never passes to
    /// another run, even one that has taken its name.
    TiedOptions following(RunDirectory now) const;
    /// The entries of `runs` that the options mention.
    RunDirectory namedRuns() const;
    /// These options after applying the difference between `before` and `after` to them.
    TiedOptions withChange(const TiedOptions& before, const TiedOptions& after) const;
};

/// Renames the runs that the options mention, all at once, so that two runs can swap names.
ViewOptions withRunsRenamed(ViewOptions options, const QHash<QString, QString>& newNames);
/// The options without any mention of runs that are not in `names`.
ViewOptions withOnlyRuns(ViewOptions options, const QSet<QString>& names);

/// Makes the change from `before` to `after` in `saved`, and keeps all else that `saved` has. Example: if the
/// change adds B to the list [A], then the list [A, C] becomes [A, C, B].
QVariantMap withChange(QVariantMap saved, const QVariantMap& before, const QVariantMap& after);

} // namespace benchloupe
