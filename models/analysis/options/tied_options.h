#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/keys.h"

#include <QVariantMap>

namespace benchloupe {

/// Options name runs, as people type them. With the keys behind each name they can follow a run that gets
/// another name, and wait for one that is gone.
struct TiedOptions {
    ViewOptions options;
    RunDirectory runs; ///< The runs of a set, and those that the options name and that set lacks.

    /// The same choices, in the names of these runs. What was chosen for a run that is gone passes to no
    /// other, even one that now has its name.
    TiedOptions following(RunDirectory now) const;
    /// With only the runs that the options name.
    RunDirectory namedRuns() const;
    /// With the change from `before` to `after` made to these options too.
    TiedOptions withChange(const TiedOptions& before, const TiedOptions& after) const;
};

/// Renames all at once, so two runs can swap names.
ViewOptions withRunsRenamed(ViewOptions options, const QHash<QString, QString>& newNames);
/// Without what the options say of any other run.
ViewOptions withOnlyRuns(ViewOptions options, const QSet<QString>& names);

/// Makes the change from `before` to `after` in `saved`, and keeps all else that `saved` has. Example: if the
/// change adds B to the list [A], then the list [A, C] becomes [A, C, B].
QVariantMap withChange(QVariantMap saved, const QVariantMap& before, const QVariantMap& after);

} // namespace benchloupe
