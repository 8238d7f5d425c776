#pragma once

#include "models/analysis/view/geomean.h"
#include "models/wording/findings.h"

namespace benchloupe {

/// The mean of one run against another, and whether it says anything.
struct Gap : Ratio {
    bool isLevel = false; ///< Its whole interval lies within the margin.
    bool isClear = false; ///< It is not level, and cannot be put down to noise as far as that is known.
};

Gap gapOf(const View& view, const GeomeanBasis& basis, RunPair pair);

/// " overall, though 2 results are worse": a mean of nothing may hide results that moved a long way.
QString mixedClause(const View& view, const QList<RunIndex>& runs);

struct Title {
    QString text;
    Story story;
    bool isAboutRun = false; ///< Its subject is the first run of the story's pair.
};

/// The one sentence, for a view that has a mean.
Title titleOf(const View& view, const GeomeanBasis& basis);

/// What an editor who reads nothing else must not miss: a failure, a cost, or a doubt about the figures.
QString caveatOf(const View& view, const GeomeanBasis& basis, const Title& title,
                 const QList<Finding>& findings);

/// For grouped runs, each compared with the baseline of its own group: each compared value's range over the
/// groups.
QString groupsTitle(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared);

/// Each group's figure, and how it depends on the choice of tests.
QStringList groupDetails(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared);

} // namespace benchloupe
