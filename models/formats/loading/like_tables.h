#pragma once

#include "models/formats/loading/found_files.h"

namespace benchloupe::loading {

/// Makes table files with the same headings use the same column roles. If they measure the same things, as
/// before.csv and after.csv do, each file is a run, and any column that seemed to hold runs holds tests.
/// Returns new choices for each file that must be read again.
QHash<const Attempt*, tables::TableChoices> choicesForLikeTables(const QList<QList<Attempt>>& attempts);

} // namespace benchloupe::loading
