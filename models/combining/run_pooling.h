#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Runs that are repeats of each other. The first gives the id and the system.
struct RunPool {
    QString name;
    QList<RunPosition> positions;
};

/// The set with one run for each pool, and a note for each pool of several.
ResultSet withPools(ResultSet set, const QList<RunPool>& pools);

} // namespace benchloupe
