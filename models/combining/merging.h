#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

struct LoadedFile {
    QString path;
    ResultSet set;
};

/// One comparison of all the files' runs. An unnamed run or an untitled set is named after its file, and
/// colliding names are made distinct. With `pool` the files are repeats: runs of one name are joined, as are
/// files of one run each whose names all differ. Throws FileError past a limit.
ResultSet mergeFiles(QList<LoadedFile> files, bool pool);

/// The sets that one file holds in a row. Runs of one name are repeats. Throws FileError past a limit.
ResultSet joinedDocuments(const QList<ResultSet>& documents, const QString& file);

/// The open set keeps its title, ids, names, colours and edits. Throws FileError past a limit.
ResultSet withRunsAdded(const ResultSet& open, const ResultSet& added);

/// Joins the runs, as repeats, into the first of them.
ResultSet withRunsPooled(ResultSet set, const QList<RunId>& runs);

/// Whether some results differ only in the version of the program or test profile, with no run in common.
bool hasVersionsToMatch(const ResultSet& set);
/// Makes one result of each such group. Every measurement's footnote gives its version.
ResultSet withVersionsMatched(ResultSet set);
/// Tells of the results that withVersionsMatched() would join, or else that the runs share no result, in
/// place of any earlier such note.
void noteWhatStaysApart(ResultSet& set);

/// Whether its heading was put together from those of several files, and its title is still that one.
bool isMerged(const ResultSet& set);
bool hasMergedTitle(const ResultSet& set);

} // namespace benchloupe
