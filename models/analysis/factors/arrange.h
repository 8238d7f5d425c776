#pragma once

#include "models/analysis/factors/factors.h"
#include "models/analysis/options/view_options.h"

#include <QHash>

#include <memory>

namespace benchloupe {

/// A set with other runs or results than were read, and where they came from.
struct Arranged {
    std::shared_ptr<const ResultSet> set;
    /// Its runs are values of factors. Otherwise they, and all ids, are those of the source.
    bool hasOwnRuns = false;
    bool isGrouped = false;
    QList<Factor> designOptions; ///< The factors of runs that became the last options of each result.
    QHash<ResultId, QList<ResultId>> resultSources;
    QHash<RunId, QList<RunId>> runSources;
    QList<RunPosition> droppedRuns; ///< Of the source: not kept, or hidden before they were arranged.
    QStringList droppedValues;
    QString problem; ///< What could not be done as asked.
};

/// docs/factors.md gives the rules. Without an arrangement, the set is the source itself.
Arranged arrange(const std::shared_ptr<const ResultSet>& source, const Factors& factors,
                 const ViewOptions& options);

/// The values of the factor that the options keep.
QStringList keptValues(const Factor& factor, const ViewOptions& options);

} // namespace benchloupe
