#pragma once

#include "models/results/result_set.h"

#include <QHash>

namespace benchloupe {

/// Which id each run and result of a set has, by what they are called. Edits name ids, and reading the files
/// again may number everything anew.
class Identities {
public:
    explicit Identities(const ResultSet& set);

    /// Keeps the ids that are given to what is new clear of the other's too.
    void keepClearOf(const Identities& other);
    /// The set with the ids that its runs and results had here.
    ResultSet appliedTo(ResultSet set) const;

private:
    QHash<QString, int> m_runs;
    QHash<QString, int> m_results;
    int m_freeRun = 0;
    int m_freeResult = 0;
};

} // namespace benchloupe
