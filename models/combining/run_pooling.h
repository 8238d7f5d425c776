#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Runs that are repeats of each other. The first gives the id and the system.
struct RunPool {
    QString name;
    QList<RunPosition> positions;
};

/// Merges into `run` the details of another part or repeat of it: the keys, the higher load average, and the
/// sum of the durations.
void absorb(Run& run, const Run& other);

/// The set with one run for each pool, and a note for each pool of several.
ResultSet withPools(ResultSet set, const QList<RunPool>& pools);

} // namespace benchloupe
