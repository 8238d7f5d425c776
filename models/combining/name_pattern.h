#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// What is wrong with a pattern such as "{machine}/{compiler}-{opt}", if anything.
QString patternProblem(const QString& pattern);

/// Sets the runs' factors by matching the pattern against the end of the file's path, or against each run's
/// name. Example: "{compiler}-{opt}" and out/gcc-O2.json give compiler = gcc and opt = O2.
void takeFactors(LoadedFile& file, const QString& pattern);

/// Adds a note that lists the runs that the pattern did not match. Throws FileError if it matched none.
void checkFactors(ResultSet& set, const QString& pattern);

/// Replaces text in the runs' names and factors. Throws FileError if no name has it, or if two would be
/// alike.
ResultSet withNamesReplaced(ResultSet set, const QString& from, const QString& to);

} // namespace benchloupe
