#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// What is wrong with a pattern such as "{machine}/{compiler}-{opt}", if anything.
QString patternProblem(const QString& pattern);

/// Gives the runs the factors that the pattern finds at the end of the file's path less its extension, or
/// else in their names.
void takeFactors(LoadedFile& file, const QString& pattern);

/// Says which runs the pattern gave no factors. Throws FileError if that is all.
void checkFactors(ResultSet& set, const QString& pattern);

/// Replaces text in the runs' names and factors. Throws FileError if no name has it, or if two would be
/// alike.
ResultSet withNamesReplaced(ResultSet set, const QString& from, const QString& to);

} // namespace benchloupe
