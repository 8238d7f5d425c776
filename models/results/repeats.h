#pragma once

#include "models/results/measurement.h"

namespace benchloupe {

struct Pooled {
    Measurement measurement;
    QString explanation; ///< What was done, as a clause for a note.
};

/// Joins one or more repeats of a run. Samples are joined, a bare value counting as one, and the value is
/// their mean. A failure yields to a success.
Pooled poolRepeats(const QList<Measurement>& repeats);

/// As poolRepeats, after dropping exact repeats: within one file those are copies, not measurements.
Pooled poolEntries(const QList<Measurement>& entries);

} // namespace benchloupe
