#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// Joins files into one set, whose path is their common folder. Runs of the same name become one run. If
/// several files have the same result for a run, those measurements are repeats. Throws FileError past a
/// limit.
LoadedFile joinedParts(const QList<LoadedFile>& parts);

/// Readers keep a benchmark's package in `arguments`, which is never shown. If results from different
/// packages have the same label, this adds the package as an option named `word`: "Sort (Package: a/b)".
void showPackagesOfNamesakes(const QList<ResultSet*>& sets, const QString& word);

} // namespace benchloupe
