#pragma once

#include "models/results/result_set.h"

/// A file of timed commands, as hyperfine writes, has one run for each command. When several such files are
/// compared, each file becomes a run and its commands become tests.
namespace benchloupe {

/// The name of the detail that holds a run's command.
QString commandDetail();

/// Prepares two or more files of timed commands for merging. If each has one command, its run loses its name
/// and so takes the file's. Otherwise, if the files share a command, each file becomes one run with its
/// commands as tests. Files that share none stay as they are.
void compareCommandFiles(const QList<ResultSet*>& sets);

/// Turns the commands of `added` into tests or into one run, if that is needed to match the open comparison.
ResultSet commandsArrangedLike(const ResultSet& open, ResultSet added);

} // namespace benchloupe
