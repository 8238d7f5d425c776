#pragma once

#include "models/formats/tables/mapping.h"

namespace benchloupe::tables {

struct Guess {
    Mapping mapping;
    QString problem;                  ///< Why the table is not to be read in this way without asking, if so.
    QList<PlausibleReading> readings; ///< Where several are plausible.
};

/// Keeps to the choices, and guesses the rest to fit them.
Guess guessMapping(const Section& table, const TableChoices& choices);

} // namespace benchloupe::tables
