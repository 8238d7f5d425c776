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

/// "2%"
QString marginWords(const View& view);
/// " is ", or " measured " where nothing says how sure the ratio is.
QString verbOf(const Ratio& ratio);
/// ", but only because of Boot Time", where leaving one test out undoes the gap of the story's pair.
QString dependenceClause(const View& view, const GeomeanBasis& basis, const Gap& gap, Story& story);

/// The one sentence, for a view that has a mean.
Title titleOf(const View& view, const GeomeanBasis& basis);

/// What an editor who reads nothing else must not miss: a failure, a cost, or a doubt about the figures.
QString caveatOf(const View& view, const GeomeanBasis& basis, const Title& title,
                 const QList<Finding>& findings);

/// For three or more runs with one baseline: the winner, the highlighted run's place, and the last.
Title rankingTitle(const View& view, const GeomeanBasis& basis);

/// The runs by their geometric means, which the view must have: each group for itself, and the best first.
QList<RunIndex> ranked(const View& view, QList<RunIndex> runs);
/// The first of a ranking, and those that cannot be told from it.
QList<RunIndex> leadersOf(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& ranking);

/// For grouped runs, each compared with the baseline of its own group.
QString groupsTitle(const View& view, const GeomeanBasis& basis);
/// How the groups' figures depend on the choice of tests.
QStringList groupWorkings(const View& view, const GeomeanBasis& basis);

} // namespace benchloupe
