#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// Takes out each run whose figures are those of a run in another file, as when a result was saved twice or
/// exported beside itself. Returns a note for each. A file may be left without runs.
/// In a history, files with other dates or numbers in their names are other runs, since the gate must not
/// take an earlier one for the newest.
QList<Note> dropCopiedRuns(QList<LoadedFile>& files, bool isHistory);

} // namespace benchloupe
