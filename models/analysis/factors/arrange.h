#pragma once

#include "models/analysis/factors/factors.h"
#include "models/analysis/options/view_options.h"

#include <QHash>

#include <memory>

namespace benchloupe {

/// The set that arrange() made, with the mapping from its runs and results back to the source's.
struct Arranged {
    std::shared_ptr<const ResultSet> set;
    /// True if the runs were newly made from values of factors. If false, all ids are those of the source.
    bool hasOwnRuns = false;
    bool isGrouped = false;
    bool hasTakenMatch = false;  ///< See Selection::hasTakenMatch.
    QList<Factor> designOptions; ///< Run factors that were appended to each result's options.
    QHash<ResultId, QList<ResultId>> resultSources;
    QHash<RunId, QList<RunId>> runSources;
    QList<RunPosition> droppedRuns; ///< Source runs that --keep removed, or that were hidden.
    QStringList droppedValues;
    QString problem; ///< A message if the arrangement could not be made as asked.
};

/// Regroups the measurements by the factors that the options choose. README.md has the steps. If the options
/// choose none, the result points to `source` itself.
Arranged arrange(const std::shared_ptr<const ResultSet>& source, const Factors& factors,
                 const ViewOptions& options);

/// The factor's values that ViewOptions::kept selects, or all of them if it selects none.
QStringList keptValues(const Factor& factor, const ViewOptions& options);

} // namespace benchloupe
