#pragma once

#include "models/results/result_set.h"

/// A file of timed commands, as hyperfine writes, has one run for each command. Next to another such file
/// the question changes: the files are the runs, and the commands are what they are compared on.
namespace benchloupe {

/// The name of the detail that holds a run's command.
QString commandDetail();

/// Gives each file of timed commands one unnamed run, if there are several that can be compared that way:
/// by parameter where each has one command, and otherwise command by command.
void compareCommandFiles(const QList<ResultSet*>& sets);

/// `added` in the arrangement that the open comparison has.
ResultSet commandsArrangedLike(const ResultSet& open, ResultSet added);

} // namespace benchloupe
