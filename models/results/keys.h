#pragma once

#include "models/results/result_set.h"

#include <QMap>

/// Keys say which run or result is meant, also after the files were read again and names and positions have
/// changed. They are digests, so that a saved edit does not tell the name of what it removed.
///
/// A run's key is made of its file's place among the sources and its name in that file. A run of several
/// files has a key for each, and is the same run while it keeps any of them.
namespace benchloupe {

/// The keys of each run, by its present name. A run without keys has one made of its name.
using RunDirectory = QMap<QString, QStringList>;
RunDirectory directoryOf(const ResultSet& set);

/// Gives every run keys. `origin` makes them differ from those of any other files that are opened with
/// these. Without one, the keys that runs have stay as they are.
ResultSet withRunKeys(ResultSet set, const QString& origin = {});

/// Finds the runs of a directory by their keys.
class RunFinder {
public:
    explicit RunFinder(const RunDirectory& runs);
    /// Several only if the files of one run have since become several runs.
    QStringList namesWith(const QStringList& keys) const;

private:
    QHash<QString, QString> m_nameOfKey;
};

/// A result's key is made of its test, options, version, arguments and metric. Results that share all that
/// are numbered, as in "2 of 3", so that a further namesake makes each key a new one and moves no edit.
IndexedList<ResultPosition, QString> resultKeys(const ResultSet& set);

/// The id that each key has had. Reading files numbers everything anew, but colours and selections go by id.
class KnownIds {
public:
    void learn(const ResultSet& set);
    /// The set with the ids that its runs and results had before. What is new gets an id that none has had.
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
