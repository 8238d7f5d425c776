#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Runs that are repeats of each other. The first gives the id and the system.
struct RunPool {
    QString name;
    QList<RunPosition> positions;
};

/// Adds to a run what it has to know of a further file or repeat: its keys, its load and its duration.
void absorb(Run& run, const Run& other);

/// The set with one run for each pool, and a note for each pool of several.
ResultSet withPools(ResultSet set, const QList<RunPool>& pools);

} // namespace benchloupe
