#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// Removes each run whose figures are a copy of a run in another file, as when a result was saved twice or
/// exported into its own folder. Returns a note that lists them. A file may be left without runs.
///
/// In a history, files with different digits in their names are never copies. Dropping the newest would make
/// `check` judge an older run in its place.
QList<Note> dropCopiedRuns(QList<LoadedFile>& files, bool isHistory);

} // namespace benchloupe
