#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

struct LoadedFile {
    QString path;
    ResultSet set;
};

/// Merges the runs of all files into one set. An unnamed run or an untitled set is named after its file, and
/// colliding names are made distinct. With `pool`, runs of the same name are pooled as repeats; if each file
/// has one run and all the names differ, all are pooled. Throws FileError past a limit.
ResultSet mergeFiles(QList<LoadedFile> files, bool pool);

/// Joins documents that were concatenated in one file. Runs of the same name are pooled as repeats. Throws
/// FileError past a limit.
ResultSet joinedDocuments(const QList<ResultSet>& documents, const QString& file);

/// Adds runs to the open set, which keeps its title, ids, names, colours and edits. Throws FileError past a
/// limit.
ResultSet withRunsAdded(const ResultSet& open, const ResultSet& added);

/// Joins the runs, as repeats, into the first of them.
ResultSet withRunsPooled(ResultSet set, const QList<RunId>& runs);

/// Whether some results differ only in the version of the program or test profile, with no run in common.
bool hasVersionsToMatch(const ResultSet& set);
/// Joins the results that differ only in version. Each measurement's footnote gives its own version.
ResultSet withVersionsMatched(ResultSet set);
/// Adds a note that lists the results that withVersionsMatched() would join. If there are none, and the runs
/// share no result, the note says that instead. Earlier notes of either kind are removed.
void noteWhatStaysApart(ResultSet& set);

/// Whether the set came from several files. The second asks if it still has the title that merging made up.
bool isMerged(const ResultSet& set);
bool hasMergedTitle(const ResultSet& set);

/// Removes the runs, and what merging wrote about them: their part of the title and description, and notes.
ResultSet withRunsForgotten(const ResultSet& whole, const QList<RunId>& runs);

} // namespace benchloupe
