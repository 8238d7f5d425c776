#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// One set of all the files' results, with their folder as its path. Runs of one name are one run, and what
/// several files measured of it are repeats. Throws FileError past a limit.
LoadedFile joinedParts(const QList<LoadedFile>& parts);

/// A tool's results keep their package in `arguments`, which is never shown. Where nothing else tells two of
/// these sets' results apart, it joins their options under that word.
void showPackagesOfNamesakes(const QList<ResultSet*>& sets, const QString& word);

} // namespace benchloupe
