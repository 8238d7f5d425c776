#pragma once

#include "models/results/result_set.h"

/// A file of timed commands, as hyperfine writes, has one run for each command. When several such files are
/// compared, each file becomes a run and its commands become tests.
namespace benchloupe {

/// The name of the detail that holds a run's command.
QString commandDetail();

/// Turns each file of timed commands into one unnamed run. If every file has one command, the commands are
/// compared directly. Otherwise they become tests, but only if some command is in more than one file.
void compareCommandFiles(const QList<ResultSet*>& sets);

/// Turns the commands of `added` into tests or into one run, if that is needed to match the open comparison.
ResultSet commandsArrangedLike(const ResultSet& open, ResultSet added);

} // namespace benchloupe
