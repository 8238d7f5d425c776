#pragma once

#include "models/results/measurement.h"

namespace benchloupe {

struct Pooled {
    Measurement measurement;
    QString explanation; ///< What was done, as a clause for a note.
};

/// Makes one measurement of one or more repeats of a run, and keeps each of them in it. Each repeat's value
/// is one sample. A failure yields to a success, whose remarks tell of it.
Pooled poolRepeats(const QList<Measurement>& repeats);

/// As poolRepeats, for what was measured back to back, such as the rows of a table. Nothing is kept apart.
Pooled joinSamples(const QList<Measurement>& samples);

/// As poolRepeats, after dropping exact repeats: within one file those are copies, not measurements.
Pooled poolEntries(const QList<Measurement>& entries);

} // namespace benchloupe
