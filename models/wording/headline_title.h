#pragma once

#include "models/analysis/view/geomean.h"
#include "models/wording/findings.h"

namespace benchloupe {

/// The geometric mean of one run against another, and whether that difference is clear.
struct Gap : Ratio {
    bool isLevel = false; ///< Its whole interval lies within the margin.
    bool isClear = false; ///< It is not level, and its interval, if it has one, excludes 1.
};

Gap gapOf(const View& view, const GeomeanBasis& basis, RunPair pair);

/// " overall, though 2 results are worse". A mean near zero change may hide results that moved a long way.
QString mixedClause(const View& view, const QList<RunIndex>& runs);

struct Title {
    QString text;
    Story story;
    bool isAboutRun = false; ///< The sentence's subject is story.pair->run.
};

/// " is ", or " measured " where nothing says how sure the ratio is.
QString verbOf(const Ratio& ratio);
/// ", but only because of Boot Time", if leaving one test out removes over half of the gap of the story's
/// pair. It then also sets story.dependsOn. Otherwise it returns an empty string.
QString dependenceClause(const View& view, const GeomeanBasis& basis, const Gap& gap, Story& story);

/// The headline's title. The view must have a geometric mean.
Title titleOf(const View& view, const GeomeanBasis& basis);

/// A clause to append to the title, for those who read nothing else: a failure, a change in a resource, or a
/// doubt about the figures. Example: ", but failed 2 results".
QString caveatOf(const View& view, const GeomeanBasis& basis, const Title& title,
                 const QList<Finding>& findings);

/// The title for three or more runs with one baseline: the highlighted run's place, the winner, and the last.
Title rankingTitle(const View& view, const GeomeanBasis& basis);

/// Sorts the runs by group, and within each by geometric mean, best first. The view must have a mean.
QList<RunIndex> ranked(const View& view, QList<RunIndex> runs);
/// The first run of a ranking, and the runs that are not clearly behind it.
QList<RunIndex> leadersOf(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& ranking);

/// The title for grouped runs, each of which is compared with the baseline of its own group.
QString groupsTitle(const View& view, const GeomeanBasis& basis);
/// Headline::workings for grouped runs: the figures with another weighting, and without the most influential
/// test.
QStringList groupWorkings(const View& view, const GeomeanBasis& basis);

} // namespace benchloupe
