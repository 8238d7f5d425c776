#pragma once

#include "models/formats/loading/found_files.h"

namespace benchloupe::loading {

/// Tables with the same headings that are opened together are read alike. Where they measure the same things,
/// as before.csv and after.csv do, the files are the runs, and what would name runs in one of them alone
/// names tests. Returns the choices with which to read again those files whose own reading was another.
QHash<const Attempt*, tables::TableChoices> choicesForLikeTables(const QList<QList<Attempt>>& attempts);

} // namespace benchloupe::loading
