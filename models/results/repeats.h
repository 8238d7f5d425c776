#pragma once

#include "models/results/measurement.h"

#include <QSet>

namespace benchloupe {

struct Pooled {
    Measurement measurement;
    QString explanation; ///< What was done, as a clause for a note.
};

/// Combines one or more repeats of a run into one measurement, which still records each repeat. Each repeat's
/// value is one sample. Failed repeats are left out and reported in Remarks::partialFailure, unless all
/// failed.
Pooled poolRepeats(const QList<Measurement>& repeats);

/// As poolRepeats(), for samples taken back to back, such as the rows of a table. They become one flat list
/// of samples, with no repeats.
Pooled joinSamples(const QList<Measurement>& samples);

/// As poolRepeats(), after dropping identical entries: within one file those are copies, not measurements. A
/// lone figure is kept if it is at one of `newPlaces`, where the caller knows that something was measured
/// anew.
Pooled poolEntries(const QList<Measurement>& entries, const QSet<qsizetype>& newPlaces = {});
/// The places of the entries that equal no earlier one.
QSet<qsizetype> placesOfNewEntries(const QList<Measurement>& entries);

} // namespace benchloupe
