#pragma once

#include "models/formats/tables/mapping.h"

namespace benchloupe::tables {

struct Guess {
    Mapping mapping;
    QString problem; ///< Why the user must be asked before this mapping is used. Empty if there is no need.
    /// The best reading and the next best with different runs, to offer the user. Empty if there is no such
    /// rival.
    QList<PlausibleReading> readings;
    bool looksLikeResults = false; ///< Some heading, unit or title speaks of benchmarks.
    bool areRunsGuessed = false; ///< Neither the user nor a heading listed in the manual determined the runs.
};

/// Guesses the roles that the user's choices leave open. `filesAreRuns` says that the table is opened with
/// other files of the same results, so no runs are guessed within it.
Guess guessMapping(const Section& table, const TableChoices& choices, bool filesAreRuns = false);

} // namespace benchloupe::tables
