#pragma once

#include "models/results/result_set.h"

#include <QMap>

/// A key identifies a run or a result even after a reload has changed names and positions. Keys are hashes,
/// so that a saved edit does not reveal the name of what it removed.
///
/// A run's key is made from its file's place among the sources and its name in that file. A run that was
/// joined from several files has one key per file, and counts as the same run while it keeps any of them.
namespace benchloupe {

/// The keys of each run, by its present name. A run without keys has one made of its name.
using RunDirectory = QMap<QString, QStringList>;
RunDirectory directoryOf(const ResultSet& set);

/// Gives keys to the runs that have none. A non-empty `origin` (see SourceBatch::origin) is then hashed into
/// every key, so that the same file added twice yields different keys.
ResultSet withRunKeys(ResultSet set, const QString& origin = {});

/// Finds the runs of a directory by their keys.
class RunFinder {
public:
    explicit RunFinder(const RunDirectory& runs);
    /// The present names of the runs that have any of the keys. There are several only if files that once
    /// formed one run have become separate runs.
    QStringList namesWith(const QStringList& keys) const;

private:
    QHash<QString, QString> m_nameOfKey;
};

/// The key of each result: a hash of its test, options, version, arguments and metric. Results that share all
/// of those are also numbered, as in "2 of 3". If a fourth appears, all their keys change, so that no edit
/// lands on the wrong one.
IndexedList<ResultPosition, QString> resultKeys(const ResultSet& set);

/// Remembers the id that each key had. A reload numbers runs and results afresh, but colours and selections
/// refer to ids and must survive it.
class KnownIds {
public:
    void learn(const ResultSet& set);
    /// Restores the remembered ids. A new run or result gets an id that was never used.
    ResultSet appliedTo(ResultSet set) const;

private:
    struct Ids {
        QHash<QString, int> ofKey;
        int firstFree = 0;
    };
    Ids m_runs;
    Ids m_results;
};

} // namespace benchloupe
