#pragma once

#include "models/results/result_set.h"

#include <QHash>

namespace benchloupe {

/// Folds results into the ones that they were matched with, and gathers what to tell the user about that.
class ResultJoiner {
public:
    /// Moves the measurements of `part` into `whole`, in its unit, from run position `firstRun` on. A stated
    /// direction wins over an inferred one, and otherwise the earlier.
    void join(Result& whole, const Result& part, qsizetype firstRun);
    QList<Note> notes() const;

private:
    void joinDirection(Result& whole, const Result& part);

    QStringList m_conversions;
    QStringList m_conflicts;
    QStringList m_unitless;
};

/// Takes out the results that were joined into others. Their series and logs go to those.
ResultSet withResultsJoined(ResultSet set, const QHash<ResultId, ResultId>& successors);

} // namespace benchloupe
