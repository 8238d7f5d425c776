#pragma once

#include "models/formats/tables/table_columns.h"

namespace benchloupe::tables {

// What the headings of a table's values name: runs, tests, metrics or samples.

/// From -1 where they name workloads to 1 where they name runs.
double runLikeness(const QStringList& names);

/// For headings like "Old 1, Old 2, New 1, New 2", each without its number. Empty unless every name is
/// counted to the same end.
QStringList stemsOfNumberedColumns(const Columns& columns);

/// Takes "Old time, Old memory, New time, New memory" apart, if the columns form such a grid.
bool splitRunsFromMetrics(const Columns& columns);

struct SortedValues {
    Columns measures; ///< Headed by what was measured.
    Columns named;    ///< Headed by a name, which may be a run's or a test's.
};

SortedValues sortValues(const Columns& columns);

/// Whether they have one kind of unit, or none has any.
bool measureOneThing(const Columns& columns);

/// Whether the first column's figures are of the size of the second's, row by row.
bool areOfOneSize(const Column& first, const Column& second);

/// How much speaks for the named columns being runs and `label` naming tests. Below zero, it speaks for the
/// reverse. Each clue adds its weight.
double evidenceForRunColumns(const Section& section, const Columns& named, const Column* label);

} // namespace benchloupe::tables
