#pragma once

#include "models/results/result_set.h"

#include <QHash>

namespace benchloupe {

/// Joins matched results into one, and collects notes about converted units and conflicting directions.
class ResultJoiner {
public:
    /// Copies the measurements of `part` into `whole`, converted to its unit, starting at run position
    /// `firstRun`. A stated direction wins over an inferred one; otherwise `whole` keeps its direction.
    void join(Result& whole, const Result& part, qsizetype firstRun);
    QList<Note> notes() const;

private:
    void joinDirection(Result& whole, const Result& part);

    QStringList m_conversions;
    QStringList m_conflicts;
    QStringList m_unitless;
};

/// Removes the results whose ids are keys of `successors`. Their series and logs pass to the successors.
ResultSet withResultsJoined(ResultSet set, const QHash<ResultId, ResultId>& successors);

} // namespace benchloupe
