#pragma once

#include "app/commands/command.h"

/// Help in three forms, all made from the tables of commands and options.
namespace benchloupe {

/// The --help text for one command, or for the whole program if `command` is null. `isComplete` is for
/// --help-all.
QString helpText(const Command* command, bool isComplete);
QString manualPage();
QString bashCompletion();

} // namespace benchloupe
