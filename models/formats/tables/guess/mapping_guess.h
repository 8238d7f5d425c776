#pragma once

#include "models/formats/tables/mapping.h"

namespace benchloupe::tables {

struct Guess {
    Mapping mapping;
    QString problem; ///< Why the table is not to be read in this way without asking, if so.
    /// This reading and the next best, where another one compares something too.
    QList<PlausibleReading> readings;
    bool looksLikeResults = false; ///< Some heading, unit or title speaks of benchmarks.
    bool areRunsGuessed = false;   ///< Neither the user nor a heading of the manual says what the runs are.
};

/// Keeps to the choices, and guesses the rest to fit them. `filesAreRuns` says that the table is opened with
/// others that measure the same things.
Guess guessMapping(const Section& table, const TableChoices& choices, bool filesAreRuns = false);

} // namespace benchloupe::tables
